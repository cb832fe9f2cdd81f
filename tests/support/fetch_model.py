"""Downloads SmolLM2-135M-Instruct (Hugging Face, Apache-2.0) and writes it as GGUF for llama-server."""

import sys
import tempfile
import urllib.request
from pathlib import Path

from llama_gguf import write_gguf

SOURCE = "https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/main/"

with tempfile.TemporaryDirectory() as folder:
    for name in ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]:
        with urllib.request.urlopen(SOURCE + name, timeout=300) as response:
            Path(folder, name).write_bytes(response.read())
    write_gguf(Path(folder), Path(sys.argv[1]))
