"""Loopback ports that stay free until a test listens on them, and while its companion is stopped."""

import itertools
import socket

BLOCK = 400
# Below the companion's default port, and below the ranges from which systems hand out ports at random.
BLOCK_STARTS = range(11_000, 27_000, BLOCK)


def _listener(port):
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        return None


def _own_ports():
    """A process claims a block by holding its first port, so no other test process draws from it."""
    with next(filter(None, map(_listener, BLOCK_STARTS))) as claim:
        start = claim.getsockname()[1]
        for port in itertools.cycle(range(start + 1, start + BLOCK)):
            if probe := _listener(port):
                probe.close()
                yield port


_ports = _own_ports()


def free_port():
    return next(_ports)
