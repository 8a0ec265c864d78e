"""What the gateway allows a phone. Past one of these, that phone alone is turned away."""

MESSAGE_BYTES = 2048
HELLO_SECONDS = 10.0
"""How long a phone has to send an HTTP request, and again to say hello on a channel."""
PING_SECONDS = 1.5
SILENCE_SECONDS = 5.0
"""How long a phone may go without sending a message, or without taking one."""
FAREWELL_SECONDS = 1.0
FINAL_BILL_SECONDS = 600.0
"""How long the final bill is kept for phones that were away at the end."""
MESSAGES_A_SECOND = 20
BURST = 60
PHONES_REMEMBERED = 32
CONNECTIONS = 128
CONNECTIONS_AN_ADDRESS = 32
"""How many connections one address may have. A browser opens up to six, and several browsers may share an address."""
