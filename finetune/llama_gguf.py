"""Writes a model of the Llama architecture, as transformers saves it, as a GGUF file for llama-server."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float32]
Settings = dict[str, Any]


def read_json(path: Path) -> Settings:
    settings: Settings = json.loads(path.read_text(encoding="utf-8"))
    return settings


def tensors(path: Path) -> Iterator[tuple[str, Weights]]:
    """The bfloat16 tensors of a safetensors file, as float32."""
    data = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(bytes(data[:8]), "little")
    for name, entry in json.loads(bytes(data[8:start])).items():
        if name != "__metadata__":
            begin, end = entry["data_offsets"]
            halves = data[start + begin : start + end].view("<u2")
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleaved(weights: Weights, heads: int) -> Weights:
    """llama.cpp rotates neighbouring rows of a head, where transformers rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def rope_stretches(rope: Settings, size: int) -> Weights:
    """Llama 3 slows its long waves down, leaves its short ones, and blends those between."""
    waves = 2 * np.pi * rope["rope_theta"] ** (np.arange(0, size, 2) / size)
    turns = rope["original_max_position_embeddings"] / waves
    low, high = rope["low_freq_factor"], rope["high_freq_factor"]
    blend = np.clip((turns - low) / (high - low), 0, 1)
    return np.asarray(1 / ((1 - blend) / rope["factor"] + blend), np.float32)


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: Settings) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    is_llama_3 = "<|begin_of_text|>" in special
    settings = read_json(folder / "tokenizer_config.json")
    template = folder / "chat_template.jinja"
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe" if is_llama_3 else "smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(vocabulary[settings["eos_token"]])
    writer.add_add_bos_token(is_llama_3)
    writer.add_chat_template(settings.get("chat_template") or template.read_text(encoding="utf-8"))


def is_writable(folder: Path) -> bool:
    """True for the families of Llama 3 and SmolLM2, whose tokenizers work on bytes."""
    splitting = read_json(folder / "tokenizer.json")["pre_tokenizer"]
    return read_json(folder / "config.json")["model_type"] == "llama" and "ByteLevel" in json.dumps(splitting)


def write_gguf(folder: Path, target: Path) -> None:
    """Matrices are rounded to 8 bits. The target is whole or is not there."""
    config = read_json(folder / "config.json")
    rope = config.get("rope_parameters") or {"rope_theta": config["rope_theta"]} | (config["rope_scaling"] or {})
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_suffix(f".{os.getpid()}")
    writer = gguf.GGUFWriter(partial, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(rope["rope_theta"])
    add_tokenizer(writer, folder, config)
    if rope.get("rope_type") == "llama3":
        size = config["hidden_size"] // config["num_attention_heads"]
        writer.add_tensor("rope_freqs.weight", rope_stretches(rope, size))

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for path in sorted(folder.glob("*.safetensors")):
        for name, weights in tensors(path):
            if "q_proj" in name or "k_proj" in name:
                heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
                weights = interleaved(weights, heads)
            kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
            own_name = str(names.get_name(name, (".weight",)))
            writer.add_tensor(own_name, gguf.quants.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.rename(target)
