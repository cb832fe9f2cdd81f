"""The cases, the clock and the ways to call Tessera."""

import json
import subprocess
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parents[3] / "build" / "bin"
Record = dict[str, Any]


@dataclass
class Row:
    work: str
    ours: float | None
    baseline: float | None = None
    remark: str = ""

    def __str__(self) -> str:
        ours = duration(self.ours) if self.ours else ""
        peer = f"{duration(self.baseline)} | {self.baseline / self.ours:.1f}×" if self.baseline and self.ours else " | "
        return f"| {self.work} | {ours}{self.remark} | {peer} |"


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def timed(work: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def tessera(*arguments: object) -> float:
    """Runs the command line, and returns its seconds."""
    start = time.perf_counter()
    done = subprocess.run([PROGRAMS / "tessera", *map(str, arguments)], capture_output=True, text=True)
    if done.returncode not in (0, 3):
        raise RuntimeError(done.stdout + done.stderr)
    return time.perf_counter() - start


def in_process(*arguments: object) -> Any:
    """What only a warm Tessera can time. See timing.cpp."""
    return json.loads(subprocess.check_output([PROGRAMS / "tessera-benchmark", "time", *map(str, arguments)]))


def read_records(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def write_records(path: Path, records: Iterable[Record]) -> Path:
    with path.open("w", encoding="utf-8") as lines:
        lines.writelines(json.dumps(record) + "\n" for record in records)
    return path


class Inputs:
    def __init__(self, cases: Path, library: Path, limit: int, folder: Path) -> None:
        records = read_records(cases)
        self.records = records[:: max(1, len(records) // limit)][:limit]
        for record in self.records:
            if "file" in record:
                record["file"] = str(cases.resolve().parent / record["file"])
        self.cases = write_records(folder / "cases.jsonl", self.records)
        self.library = library
        self.folder = folder

    @cached_property
    def scripts(self) -> list[str]:
        """The true programs, as CadQuery."""
        return list(in_process("programs", self.cases))

    @cached_property
    def pairs(self) -> list[Record]:
        """STEP files of the reader's part and of the true one."""
        tessera("generate", "--batch", self.cases, "--out", self.folder / "read")
        tessera("build", "--batch", self.cases, "--out", self.folder / "true")
        return [
            {"id": file.stem, "file": str(file), "reference": str(reference)}
            for file in sorted((self.folder / "read").glob("*.step"))
            if (reference := self.folder / "true" / file.name).exists()
        ]
