"""A real outage: a loopback proxy in front of the server, which a test can cut and mend."""

import select
import socket
import socketserver
import threading
from contextlib import suppress

_REPLY = (
    b"HTTP/1.1 %d Away\r\nContent-Type: text/html\r\nContent-Length: 16\r\n"
    b"Connection: close\r\n\r\nTunnel not found"
)


class Cable(socketserver.ThreadingTCPServer):
    """It keeps its port while it is cut, and drops every connection, old or new."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self._far_end = ("127.0.0.1", server.port)
        self._whole = True
        self._stand_in = None
        self._connections = set()
        self._unanswered, self._answered = set(), threading.Condition()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def cut(self):
        self._whole = False
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self._whole, self._stand_in = True, None

    def answer(self, status, *, only=""):
        """Stand in for the server, as a tunnel does. With no status, requests hang."""
        self._whole, self._stand_in = True, (status, f"{only} HTTP/1.1\r\n".encode())

    def wait_for_answers(self):
        """Until the server is done with each request, even one whose sender has gone."""
        with self._answered:
            assert self._answered.wait_for(lambda: not self._unanswered, timeout=60)

    def finish_request(self, near, _):
        self._connections.add(near)
        with suppress(OSError), socket.create_connection(self._far_end) as far:
            with suppress(OSError):
                self._carry(near, far)
            with suppress(OSError):
                near.shutdown(socket.SHUT_RDWR)
            if far in self._unanswered:
                # No answer comes to a request that was cut in half.
                select.select([far], [], [], 5)
                self._note_answer(far)
        self._connections.discard(near)

    def _carry(self, near, far):
        while self._whole:
            source = select.select([near, far], [], [])[0][0]
            if not (data := source.recv(65_536)):
                return
            status, asked = self._stand_in or (None, None)
            if asked and source is near and asked in data:
                near.sendall(_REPLY % status if status else b"")
                # Closing with a request's body unread would reset the connection.
                while near.recv(65_536):
                    pass
                return
            if source is far:
                self._note_answer(far)
            elif b" HTTP/1.1\r\n" in data:
                self._unanswered.add(far)
            (far if source is near else near).sendall(data)

    def _note_answer(self, far):
        with self._answered:
            self._unanswered.discard(far)
            self._answered.notify_all()

    def server_close(self):
        self.cut()
        self.shutdown()
        super().server_close()
