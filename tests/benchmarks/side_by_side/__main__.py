"""Prints the table of speeds in docs/figures.md."""

import argparse
import os
import tempfile
from pathlib import Path

import growth
import selection
import solids
from harness import Inputs

WORKS = {
    "dst": selection.library_as_given,
    "large": selection.library_of_the_paper,
    "metrics": solids.metrics,
    "compare": solids.compare_batch,
    "batch": solids.generate_batch,
    "scripts": solids.scripts,
    "edits": solids.edits,
    "holes": solids.perforated_plate,
    "window": solids.window,
    "plate": solids.plate_process,
    "growth": growth.tenfold,
    "stalls": solids.stalls,
}

parser = argparse.ArgumentParser("tests/benchmarks/speed", description=__doc__)
parser.add_argument("cases", type=Path, help="records with a text and its true program")
parser.add_argument("library", type=Path, help="records to use as exemplars")
parser.add_argument("--only", nargs="+", choices=WORKS, default=list(WORKS))
parser.add_argument("--limit", type=int, default=300, help="how many cases to take, evenly spaced")
arguments = parser.parse_args()

with tempfile.TemporaryDirectory(prefix="tessera-speed-") as folder:
    for name in ("CONFIG", "DATA", "CACHE"):
        os.environ[f"XDG_{name}_HOME"] = folder
    os.environ["TESSERA_LOCAL_SERVERS"] = "http://127.0.0.1:1"
    inputs = Inputs(arguments.cases, arguments.library, arguments.limit, Path(folder))
    print("| Work | Tessera | Baseline | Faster by |\n|---|---|---|---|", flush=True)
    for work in arguments.only:
        for row in WORKS[work](inputs):
            print(row, flush=True)
