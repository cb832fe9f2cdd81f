"""Runs script.py of a folder, and leaves report.json and solid.brep beside it."""

import ctypes
import errno
import io
import json
import os
import resource
import select
import sys
import traceback
from pathlib import Path
from typing import Any

import cadquery as cq
from OCP.OSD import OSD_Parallel, OSD_ThreadPool

from handover import SCRIPT, Handover, NoSolidError

confine = ctypes.CDLL(str(Path(__file__).with_name("confine.so"))).tesseraConfine
confine.argtypes = [ctypes.c_char_p, ctypes.c_char_p, ctypes.c_uint64, ctypes.c_uint64]
confine.restype = ctypes.c_char_p


IDLE_SECONDS = 0.05


def rehearse() -> None:
    """Pays for first calls, and in a fork for copying the pages that a script would write to."""
    plate = cq.Workplane().box(4, 4, 1).edges("|Z").fillet(1).faces(">Z").workplane().hole(1)
    plate.union(cq.Workplane().rect(1, 1).extrude(2)).findSolid().exportBrep(io.BytesIO())


def prepare() -> None:
    """Threads do not survive a fork, so OCCT gets none."""
    OSD_Parallel.SetUseOcctThreads_s(True)
    OSD_ThreadPool.DefaultPool_s().Init(1)
    rehearse()


def describe(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == SCRIPT:
        return {"error": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == SCRIPT]
    report = {"error": f"{type(error).__name__}: {error}"[:1000], "line": lines[-1] if lines else 0}
    if isinstance(error, MemoryError) or "OutOfMemory" in type(error).__name__:
        return report | {"cause": "memory"}
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return report | {"cause": "output"}
    if isinstance(error, PermissionError) or "File could not be loaded" in str(error):
        return report | {"cause": "denied"}
    return report


def execute(folder: Path) -> dict[str, Any]:
    handover = Handover((folder / SCRIPT).read_text(encoding="utf-8"))
    try:
        handover.run()
        solid, standalone = handover.finish()
        if not solid.exportBrep(str(folder / "solid.brep")):
            raise OSError(errno.EFBIG, "the solid could not be saved")
    except NoSolidError:
        return {"cause": "no solid"}
    except BaseException as error:
        handover.forget()  # After a MemoryError, there must be room to write the report.
        return describe(error)
    return {"standalone": standalone}


def run(folder: str, memory: int, files: int, started: int, finisher: int) -> None:
    """Waits for a byte from one pipe, and ends with one to the other. It closes every other descriptor, for good."""
    os.chdir(folder)
    os.environ["HOME"] = os.environ["TMPDIR"] = folder
    for descriptor in {int(name) for name in os.listdir("/proc/self/fd")} - {0, 1, 2, started, finisher}:
        os.closerange(descriptor, descriptor + 1)
    output = os.open("output.txt", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    sys.argv = [SCRIPT]

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    missing = confine(os.fsencode(folder), os.fsencode(sys.prefix), in_use + memory, files)
    pause = select.poll()
    pause.register(started)
    if not pause.poll(IDLE_SECONDS * 1000):
        rehearse()
    if not os.read(started, 1):
        return
    os.close(started)
    report = {"cause": "no sandbox", "error": missing.decode()} if missing else execute(Path(folder))
    Path(folder, "report.json").write_text(json.dumps(report))
    os.write(finisher, b"!")
