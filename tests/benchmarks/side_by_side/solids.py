"""Building, editing and comparing solids."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import mean, median

import peer
from harness import PROGRAMS, Inputs, Row, in_process, tessera, timed, write_records

PLATE = "80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"
EXACT_PAIRS = 12
RUNS = 9


def perforated(columns: int, rows: int) -> str:
    size = f"{columns * 10 + 10} x {rows * 10 + 10} x 5 mm"
    return f"{size} plate with a {columns} x {rows} grid of 4 mm holes at 10 mm pitch"


def metrics(inputs: Inputs) -> Iterator[Row]:
    pairs = inputs.pairs[:: max(1, len(inputs.pairs) // EXACT_PAIRS)]
    ours = in_process("metrics", write_records(inputs.folder / "pairs.jsonl", pairs))
    theirs = [timed(peer.exact_scores, peer.load(pair["file"]), peer.load(pair["reference"])) for pair in pairs]
    yield Row(f"IoU, CD and ECD over 96 poses, mean of {len(pairs)} pairs", mean(ours), mean(theirs))


def compare_batch(inputs: Inputs) -> Iterator[Row]:
    pairs = write_records(inputs.folder / "pairs.jsonl", inputs.pairs)
    ours = tessera("compare", "--batch", pairs, "--out", inputs.folder / "compared")
    theirs = sum(timed(peer.sampled_iou, pair["file"], pair["reference"]) for pair in inputs.pairs)
    yield Row(f"`compare --batch`, {len(inputs.pairs)} pairs of STEP files", ours, theirs)


def generate_batch(inputs: Inputs) -> Iterator[Row]:
    ours = tessera("generate", "--batch", inputs.cases, "--out", inputs.folder / "generated")
    theirs = sum(timed(peer.build_to_step, script, str(inputs.folder / "peer.step")) for script in inputs.scripts)
    yield Row(f"`generate --batch`, {len(inputs.records)} texts to STEP", ours, theirs)


def scripts(inputs: Inputs) -> Iterator[Row]:
    chosen = inputs.scripts[::3]
    path = write_records(inputs.folder / "scripts.jsonl", ({"cadquery": code} for code in chosen))
    peer.run(peer.PLATE)
    theirs = [timed(peer.run, code) for code in chosen]
    for when, pause in (("after a pause", 200), ("straight after another", 0)):
        ours = in_process("scripts", path, pause)
        extra = [seconds - own for seconds, own in zip(ours, theirs, strict=True) if seconds]
        yield Row(f"A warm script {when}, over its own run time, median of {len(extra)}", median(extra))


def edits(_: Inputs) -> Iterator[Row]:
    ours = in_process("edits", PLATE)
    theirs = median(timed(lambda: peer.check_and_mesh(peer.run(peer.PLATE))) for _ in range(5 * RUNS))
    yield Row("A loop edit, to the meshed solid", median(ours["edits"]), theirs)
    yield Row("A slider step, to the meshed solid", median(ours["steps"]), theirs)


def perforated_plate(_: Inputs) -> Iterator[Row]:
    theirs = timed(lambda: peer.check_and_mesh(peer.perforated_plate(50, 40)))
    yield Row("A plate with 2,000 holes, built, checked and meshed", in_process("part", perforated(50, 40)), theirs)


def first_frame() -> float:
    """Until Qt logs that it has put the window on the screen."""
    start = time.perf_counter()
    logging = {"QT_LOGGING_RULES": "qt.widgets.painting=true", "QT_FORCE_STDERR_LOGGING": "1"}
    with subprocess.Popen([PROGRAMS / "tessera"], stderr=subprocess.PIPE, env=os.environ | logging) as process:
        assert process.stderr and any(b"Flushing" in line for line in process.stderr)
        seconds = time.perf_counter() - start
        process.kill()
    return seconds


def window(_: Inputs) -> Iterator[Row]:
    yield Row("The window, to its first frame", median(first_frame() for _ in range(RUNS)))


def stalls(_: Inputs) -> Iterator[Row]:
    patient = os.environ | {"QTEST_FUNCTION_TIMEOUT": "3600000"}
    command = [str(PROGRAMS / "window-tests"), "stalls"]
    printed = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, env=patient)
    for work, figure in (line.split("|")[1:3] for line in printed.splitlines() if line.startswith("|")):
        yield Row(f"The window: {work.strip()}", None, remark=figure.strip())


def plate_process(inputs: Inputs) -> Iterator[Row]:
    path = inputs.folder / "plate.step"
    script = [sys.executable, "-c", f"{peer.PLATE}cq.exporters.export(result, {str(path)!r})"]
    ours = median(tessera("generate", PLATE, "-o", path) for _ in range(RUNS))
    theirs = median(timed(subprocess.check_call, script) for _ in range(RUNS))
    yield Row("`generate` of a plate, whole process", ours, theirs)
