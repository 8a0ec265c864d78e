"""A computer player in one page: python example_player.py HOST PORT"""

import secrets
import socket
import ssl
import sys

import thirtyone_protocol as wire


def choose(view: wire.View) -> wire.Move:
    """Knock on 26 or more, else take the best hand in sight, else draw."""
    assert view.value is not None
    plain = {offer.move.kind: offer.move for offer in view.offers}
    if "knock" in plain and (view.value.ranked or view.value.points >= 26):
        return plain["knock"]
    best = max(view.offers, key=lambda offer: offer.value.strength if offer.value else -1)
    improves = best.value is not None and best.value.strength > view.value.strength
    return best.move if improves else plain.get("draw", best.move)


def play(host: str, port: int) -> str:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE  # self-signed; pin it if you ever reconnect
    decoder = wire.ReplyDecoder()
    with tls.wrap_socket(socket.create_connection((host, port), timeout=10)) as table:
        table.sendall(wire.encode(wire.Hello(wire.PROTOCOL_VERSION, "Sam", secrets.token_bytes(32), robot="example")))
        while data := table.recv(65536):
            for reply in decoder.feed(data):
                match reply:
                    case wire.Ping():
                        table.sendall(wire.encode(wire.Pong()))
                    case wire.Update(view=wire.View() as view) if view.offers:
                        table.sendall(wire.encode(wire.Play(view.number, choose(view))))
                    case wire.Update(view=wire.View() as view) if view.showdown:
                        table.sendall(wire.encode(wire.Ready(view.number)))
                    case wire.Goodbye():
                        return reply.reason
    return "The connection was lost."


if __name__ == "__main__":
    print(play(sys.argv[1], int(sys.argv[2])))
