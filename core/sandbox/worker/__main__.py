"""Keeps CadQuery imported and runs each script in a confined fork, which is made ahead of its script.

Tessera sends JSON. A message with a folder has a fork wait there. "run" starts the waiting fork, and is
answered with its exit code. An empty message kills the one that runs.
"""

import contextlib
import ctypes
import gc
import json
import os
import select
import shutil
import signal
import socket
import struct
from typing import Any

import job

CHANNEL = 3
PIDFD_OPEN = 434  # The same on every architecture. This Python was built without os.pidfd_open.
LENGTH = struct.Struct("<q")


def receive(channel: socket.socket) -> dict[str, Any] | None:
    header = channel.recv(LENGTH.size, socket.MSG_WAITALL)
    if len(header) < LENGTH.size:
        return None
    message: dict[str, Any] = json.loads(channel.recv(LENGTH.unpack(header)[0], socket.MSG_WAITALL))
    return message


def send(channel: socket.socket, message: dict[str, Any]) -> None:
    body = json.dumps(message).encode()
    channel.sendall(LENGTH.pack(len(body)) + body)


class Fork:
    def __init__(self, request: dict[str, Any]) -> None:
        self.folder: str = request["folder"]
        started, self.starter = os.pipe()
        self.done, finisher = os.pipe()
        self.process = os.fork()
        if self.process == 0:
            try:
                job.run(self.folder, request["memory"], request["files"], started, finisher)
            finally:
                os._exit(0)
        os.close(started)
        os.close(finisher)
        self.ended: int = ctypes.CDLL(None).syscall(PIDFD_OPEN, self.process, 0)
        self.signals = [self.done, self.ended]

    def start(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            os.write(self.starter, b"!")

    def kill(self) -> None:
        os.kill(self.process, signal.SIGKILL)

    def exit_code(self, ready: list[Any]) -> int | None:
        """A fork that says it is done is killed and not awaited, since freeing its memory takes long."""
        if self.done in ready and os.read(self.done, 1):
            self.kill()
            return 0
        if self.done in ready:
            self.signals.remove(self.done)
        if self.ended not in ready:
            return None
        ending = os.waitid(os.P_PID, self.process, os.WEXITED | os.WNOWAIT)
        assert ending
        return ending.si_status if ending.si_code == os.CLD_EXITED else -ending.si_status

    def release(self) -> None:
        os.waitpid(self.process, 0)
        for descriptor in (self.starter, self.done, self.ended):
            os.close(descriptor)


def main() -> None:
    channel = socket.socket(fileno=CHANNEL)
    job.prepare()
    gc.freeze()  # A collection in a fork would copy every page that CadQuery filled.
    send(channel, {"ready": True})
    waiting: Fork | None = None
    running: Fork | None = None
    finished: Fork | None = None
    while True:
        ready = select.select([channel, *(running.signals if running else [])], [], [])[0]
        if running and (code := running.exit_code(ready)) is not None:
            send(channel, {"exit": code})
            if finished:
                finished.release()
            finished, running = running, None
        elif channel not in ready:
            continue
        elif (request := receive(channel)) is None:
            break
        elif "folder" in request:
            waiting = Fork(request)
        elif "run" in request and waiting:
            waiting.start()
            running, waiting = waiting, None
        elif running:
            running.kill()
    if waiting:
        shutil.rmtree(waiting.folder, ignore_errors=True)


try:
    main()
finally:
    os._exit(0)
