"""Writes the first inputs of each parser, from the project's own examples, into the folder that it is given."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REPLIES = (
    b'0data: {"choices":[{"delta":{"content":"<think>a</think>b"},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n',
    b'1event: x\r\ndata: {"type":"content_block_delta","delta":{"type":"text_delta","text":"a"}}\r\n\r\n'
    b'data: {"type":"message_delta","delta":{"stop_reason":"end_turn"}}\n\ndata: {"error":{"message":"a"}}\n\n',
    b'2{"message":{"content":"a"},"done":false}\n{"message":{"content":""},"done":true,"done_reason":"stop"}\n',
)


def texts_of(pattern: str, field: str) -> list[str]:
    lines = (line for file in sorted(ROOT.glob(pattern)) for line in file.read_text(encoding="utf-8").splitlines())
    return [json.loads(line)[field] for line in lines]


folder = Path(sys.argv[1])
specifications = texts_of("resources/starter/*.jsonl", "spec")
seeds = {
    "specification": [text.encode() for text in specifications],
    "instruction": [text.encode() for text in texts_of("tests/fixtures/instructions.jsonl", "say")],
    "reply": list(REPLIES),
    "project": [file.read_bytes() for file in ROOT.glob("tests/fixtures/*.tessera")],
}
for parser, extension in (("ccs", "ccs"), ("flexcad", "flexcad"), ("project", "tessera")):
    for number, text in enumerate(specifications[::20]):
        path = folder / parser / f"{number}.{extension}"
        subprocess.run(
            [ROOT / "build/bin/tessera", "generate", text, "--engine=reader", "-o", path], capture_output=True
        )
for parser, inputs in seeds.items():
    (folder / parser).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(inputs):
        (folder / parser / str(number)).write_bytes(seed)
