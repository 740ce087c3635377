"""Ports that stay ours while their server is down."""

import socket

_held = []


def reserved_port():
    """It is held to the end of the run by a socket that never listens.

    The system then gives it to nobody else, while a server that asks for it by number gets it.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    # macOS lets a server share the port only if the two addresses differ.
    holder.bind(("", 0))
    _held.append(holder)
    return holder.getsockname()[1]
