"""Keeps CadQuery imported and runs each script in a confined fork.

Tessera sends a job as JSON and gets the fork's exit code back. Any message
that arrives while the fork runs means: kill it.
"""

import ctypes
import gc
import json
import os
import select
import signal
import socket
import struct
from typing import Any

import job

CHANNEL = 3
PIDFD_OPEN = 434  # The same on every architecture. This Python was built without os.pidfd_open.
LENGTH = struct.Struct("<q")


def receive(channel: socket.socket) -> dict[str, Any]:
    header = channel.recv(LENGTH.size, socket.MSG_WAITALL)
    if len(header) < LENGTH.size:
        os._exit(0)
    message: dict[str, Any] = json.loads(channel.recv(LENGTH.unpack(header)[0], socket.MSG_WAITALL))
    return message


def send(channel: socket.socket, message: dict[str, Any]) -> None:
    body = json.dumps(message).encode()
    channel.sendall(LENGTH.pack(len(body)) + body)


def supervise(channel: socket.socket, request: dict[str, Any]) -> int:
    child = os.fork()
    if child == 0:
        try:
            job.run(request["folder"], request["memory"], request["files"])
        finally:
            os._exit(0)
    ended = ctypes.CDLL(None).syscall(PIDFD_OPEN, child, 0)
    if channel in select.select([channel, ended], [], [])[0]:
        os.kill(child, signal.SIGKILL)
    os.close(ended)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def main() -> None:
    channel = socket.socket(fileno=CHANNEL)
    job.warm_up()
    gc.freeze()  # A collection in a fork would copy every page that CadQuery filled.
    send(channel, {"ready": True})
    while True:
        request = receive(channel)
        if "folder" in request:
            send(channel, {"exit": supervise(channel, request)})


main()
