"""DST, against the same greedy choice on SciPy's sparse matrices."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from scipy import sparse

from harness import Inputs, Record, Row, in_process, read_records, timed, write_records

PAPER_SIZE = 150_000
WORD = re.compile(r"-?[0-9]+(?:\.[0-9]+)?|[^\W\d_]+")
NUMBER = re.compile(r"[0-9]+\.[0-9]+")


def grams_of(text: str) -> dict[int, Any]:
    """The hashes of the text's n-grams, by n."""
    hashes = np.array([hash(word) for word in WORD.findall(text.lower())], dtype=np.int64).view(np.uint64)
    grams = {}
    for half in (1, 2, 4, 8, 16):
        mixed = hashes[:-half] * np.uint64(0x9E3779B97F4A7C15) + hashes[half:]
        grams[2 * half] = hashes = mixed ^ (mixed >> np.uint64(29))
    return grams


class SparseTiler:
    """It keeps only the columns that the queries will ask for, which favours it."""

    def __init__(self, texts: list[str], queries: list[str]) -> None:
        self.known = np.unique(np.concatenate([grams for query in queries for grams in grams_of(query).values()]))
        rows = []
        for text in texts:
            grams = np.unique(np.concatenate(list(grams_of(text).values())))
            columns = np.searchsorted(self.known, grams).clip(max=len(self.known) - 1)
            rows.append(columns[self.known[columns] == grams].astype(np.int32))
        starts = np.cumsum([0, *map(len, rows)])
        entries = (np.ones(starts[-1], np.float32), np.concatenate(rows), starts)
        self.holds = sparse.csr_array(entries, shape=(len(texts), len(self.known))).tocsc()

    def select(self, query: str) -> list[int]:
        grams = {size: np.unique(hashes) for size, hashes in grams_of(query).items()}
        weights = np.concatenate([np.full(len(hashes), size, np.float32) for size, hashes in grams.items()])
        holds = self.holds[:, np.searchsorted(self.known, np.concatenate(list(grams.values())))]
        picks: list[int] = []
        while len(picks) < 5 and (gains := holds @ weights).max() > 0:
            picks.append(int(gains.argmax()))
            weights[covered(holds, picks[-1])] = 0
            holds, weights = holds[:, weights > 0], weights[weights > 0]
        return picks


def covered(holds: Any, row: int) -> Any:
    return np.searchsorted(holds.indptr, np.flatnonzero(holds.indices == row), side="right") - 1


def varied(records: list[Record], count: int) -> Iterator[Record]:
    """The records, and then copies in which every other number is another of the library's."""
    dice = random.Random(1)
    numbers = [number for record in records for number in NUMBER.findall(record["spec"])] or ["1.5"]
    for index in range(count):
        record = records[index % len(records)]
        text = NUMBER.sub(lambda old: dice.choice((old[0], dice.choice(numbers))), record["spec"])
        yield record if index < len(records) else record | {"id": f"copy-{index}", "spec": text}


def measure(inputs: Inputs, source: Path) -> Iterator[Row]:
    library = inputs.folder / "library.sqlite"
    indexing = in_process("index", source, library)
    ours = in_process("select", inputs.cases, library)
    records = read_records(source)
    size = f"{len(records):,} exemplars"
    sizes = f", {indexing['peak'] >> 20} MB of memory, {library.stat().st_size >> 20} MB on disk"
    yield Row(f"Indexing {size}", indexing["seconds"], remark=sizes)
    yield Row("Opening them, with the first query", ours["first"])
    library.unlink()

    queries = [record["spec"] for record in inputs.records]
    tiler = SparseTiler([record["spec"] for record in records], queries)
    baseline = mean(timed(tiler.select, query) for query in queries)
    theirs = [[records[pick]["id"] for pick in tiler.select(query)] for query in queries[:30]]
    if theirs != ours["picks"][:30]:
        raise RuntimeError("The baseline chose other exemplars.")
    yield Row(f"DST, k = 5, {size}, mean", mean(ours["times"]), baseline)


def library_as_given(inputs: Inputs) -> Iterator[Row]:
    return measure(inputs, inputs.library)


def library_of_the_paper(inputs: Inputs) -> Iterator[Row]:
    records = varied(read_records(inputs.library), PAPER_SIZE)
    return measure(inputs, write_records(inputs.folder / "large.jsonl", records))
