"""The process from which workers are forked, and a worker's own loop.

To import the genres and the rules takes longer than a hundred usual jobs. So this process imports them once,
and runs no job itself. It has no threads, which makes it safe to fork. It ends when the server does.
"""

import gc
import math
import os
import pickle
import select
import signal
import socket
import struct
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

NUMBER = struct.Struct("!Q")
"""A worker's process id, or the length of the answer that follows."""
BEGUN = b"!"
STOP = pickle.dumps(None)
"""Says that the running job is no longer wanted."""
NAME_BYTES = 256
"""A request for a worker is its socket, and the name of its jobs' module padded to this length."""
_LOW_PRIORITY = 10
_IDLE_S = 300
_NEW_OBJECTS_TO_COLLECT = 50_000
_FROM_SERVER = select.poll()


def is_wanted() -> bool:
    """For a job in a lane that gives way. One that returns once this is false saves its worker's life."""
    return not _FROM_SERVER.poll(0)


def fork_workers() -> None:
    # Races come first.
    os.nice(max(0, _LOW_PRIORITY - os.nice(0)))
    signal.signal(signal.SIGCHLD, _reap)
    requests = socket.socket(fileno=sys.stdin.fileno())
    while True:
        module, descriptors, _, _ = socket.recv_fds(requests, NAME_BYTES, 1)
        if not descriptors:
            os._exit(0)
        # What is imported stays, so to collect it would only take time, and copy pages that are shared.
        gc.disable()
        # The worker meets the same error, and reports it.
        with suppress(Exception):
            import_module(module.decode().strip())
        gc.freeze()
        gc.enable()
        with socket.socket(fileno=descriptors[0]) as server, suppress(OSError):
            if os.fork() == 0:
                _become_worker(server)


def _reap(*_: object) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _become_worker(server: socket.socket) -> NoReturn:
    try:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        # Reasoning remembers many small objects, which the collector would look through again and again.
        gc.set_threshold(_NEW_OBJECTS_TO_COLLECT)
        os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
        _work(server)
    finally:
        os._exit(0)


def _work(server: socket.socket) -> None:
    """Until the server has gone, or has had no job for long."""
    server.setblocking(True)
    server.sendall(NUMBER.pack(os.getpid()))
    incoming = server.makefile("rb")
    _FROM_SERVER.register(server, select.POLLIN)
    while True:
        signal.alarm(_IDLE_S)
        if (request := pickle.load(incoming)) is None:
            continue
        time_limit_s, call = request
        # If the server is killed, nobody is left to enforce the limit but the worker itself.
        signal.alarm(math.ceil(time_limit_s) + 5)
        server.sendall(BEGUN)
        answer = _answer_to(call)
        server.sendall(NUMBER.pack(len(answer)) + answer)


def _answer_to(call: bytes) -> bytes:
    try:
        job, arguments = pickle.loads(call)
        return pickle.dumps((None, job(*arguments)))
    except Exception as error:
        return pickle.dumps((error, None))
