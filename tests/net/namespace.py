"""A loopback for each test worker alone. On a shared one, tests hear each other's tables and guests by mDNS."""

import ctypes
import os
import subprocess
from contextlib import contextmanager
from functools import cache

_CLONE_NEWNET = 0x40000000


@contextmanager
def private_loopback():
    """For this thread, and for the threads and processes that it starts. Needs the right to make namespaces."""
    shared, private = _namespaces()
    _call_libc("setns", private, _CLONE_NEWNET)
    try:
        yield
    finally:
        _call_libc("setns", shared, _CLONE_NEWNET)


@cache
def _namespaces():
    shared = _open_current()
    _call_libc("unshare", _CLONE_NEWNET)
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    return shared, _open_current()


def _open_current():
    return os.open("/proc/thread-self/ns/net", os.O_RDONLY)


def _call_libc(function, *arguments):
    """`os` has these two only from Python 3.12."""
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments):
        raise OSError(ctypes.get_errno(), function)
