"""Sockets, the handshake, and the loop and thread that run a table."""
