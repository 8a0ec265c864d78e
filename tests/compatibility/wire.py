"""A guest that a test steers, written against the public names of `thirtyone_protocol` alone."""

import socket
import ssl
from collections import deque

import thirtyone_protocol as wire


class WireGuest:
    def __init__(self, port, name, *, watch=False):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        self._socket = tls.wrap_socket(socket.create_connection(("127.0.0.1", port), timeout=60))
        self._decoder, self._replies = wire.ReplyDecoder(), deque()
        self.room = self.view = None
        self.send(wire.Hello(wire.PROTOCOL_VERSION, name, name.encode().ljust(32), watch=watch))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._socket.close()

    def send(self, request):
        self._socket.sendall(wire.encode(request))

    def until(self, condition):
        while not condition():
            while not self._replies:
                data = self._socket.recv(65536)
                assert data, "The host hung up."
                self._replies.extend(self._decoder.feed(data))
            match self._replies.popleft():
                case wire.Ping():
                    self.send(wire.Pong())
                case wire.Update() as update:
                    self.room, self.view = update.room or self.room, update.view or self.view
                case wire.Refused(reason=reason) | wire.Goodbye(reason=reason):
                    raise AssertionError(reason)

    def play(self, kind):
        """Waits for its turn, makes the first move of that kind, and waits to see it made."""
        self.until(lambda: self.view and self.view.offers)
        before = self.view
        self.send(wire.Play(before.number, next(offer.move for offer in before.offers if offer.move.kind == kind)))
        self.until(lambda: self.view.number > before.number)
