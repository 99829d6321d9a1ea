"""Listening sockets, with a plain message when there is none to be had."""

import errno
import socket

from hoodwink.errors import CannotRun


def listen(host: str, port: int, *, shared: bool = False) -> socket.socket:
    """Port 0 takes any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, reuse_port=shared, backlog=512)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotRun(
                f"port {port} is in use on {host}: stop what is using it, or set HOODWINK_PORT"
            ) from None
        raise CannotRun(
            f"cannot listen on {host}:{port} ({error.strerror}): check HOODWINK_HOST and HOODWINK_PORT"
        ) from None
