"""Trains LoRA on the sets of `tessera tuning-sets`, and writes a model that llama-server loads.

Run it with python on one device, or with `accelerate launch` on several, or on several machines.
"""

import argparse
import json
import math
import random
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, get_cosine_schedule_with_warmup

from llama_gguf import is_writable, write_gguf

# A prompt's tokens, then its answer's.
Example = tuple[list[int], list[int]]

CHECK_STEPS = 500
HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class Stage:
    file: str
    epochs: int
    rate: float
    batch: int
    warmup: float
    longest: int


# The papers' settings. CADLLM's gives no rank, so it has its trainer's default.
STAGES = {
    "cadllm": [Stage("cadllm.jsonl", 3, 1e-4, 8, 0.1, 4096)],
    "geocad": [Stage("geocad-1.jsonl", 10, 5e-4, 32, 0, 1024), Stage("geocad-2.jsonl", 30, 5e-4, 32, 0, 1024)],
}
RANK = 8
ALPHAS = {"cadllm": 16, "geocad": 32}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=STAGES)
    parser.add_argument("sets", type=Path, help="the folder that `tessera tuning-sets` wrote")
    parser.add_argument("--model", required=True, help="a chat model's name at Hugging Face, or its folder")
    parser.add_argument("-o", "--out", type=Path, required=True, help="a folder for the model and report.json")
    parser.add_argument("--no-first-stage", action="store_true", help="GeoCAD without training on loops alone")
    parser.add_argument("--no-augmentation", action="store_true", help="GeoCAD without the augmented loops")
    parser.add_argument("--epochs", type=int, help="in place of the paper's, as are the next two")
    parser.add_argument("--rate", type=float)
    parser.add_argument("--batch", type=int, help="conversations to a step, over all processes")
    parser.add_argument("--limit", type=int, help="at most so many conversations to train on in each stage")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def load(stage: Stage, tokenizer: Any, arguments: argparse.Namespace) -> tuple[list[Example], list[Example]]:
    """For training and held out. They are parted by record, so that no part is in both."""
    lines = (arguments.sets / stage.file).read_text(encoding="utf-8-sig").split("\n")
    rows = [json.loads(line) for line in lines if line.strip()]
    random.Random(arguments.seed).shuffle(rows)
    limit = arguments.limit or len(rows)
    training: list[Example] = []
    held_out: list[Example] = []
    for row in rows:
        is_held_out = zlib.crc32(row["id"].encode()) % 100 < 100 * HELD_OUT_SHARE
        examples, most = (held_out, math.ceil(limit * HELD_OUT_SHARE)) if is_held_out else (training, limit)
        if len(examples) == most or (row.get("augmented") and (is_held_out or arguments.no_augmentation)):
            continue
        *prompt, answer = row["messages"]
        asked = tokenizer.apply_chat_template(prompt, add_generation_prompt=True, return_dict=False)
        answered = tokenizer.encode(answer["content"], add_special_tokens=False) + [tokenizer.eos_token_id]
        if len(asked) + len(answered) <= stage.longest:
            examples.append((asked, answered))
    if not training or not held_out:
        raise SystemExit(f"{stage.file} has too few conversations of at most {stage.longest} tokens to hold some out.")
    return training, held_out


def score(model: Any, example: Example, device: torch.device) -> tuple[torch.Tensor, torch.Tensor]:
    """The loss on the answer alone, and for each of its tokens whether it is the likeliest."""
    asked, answered = example
    # What follows the answer cannot change it, and few lengths mean few kernels to compile.
    padding = [0] * (-len(asked + answered) % 64)
    tokens = torch.tensor([asked + answered + padding], device=device)
    kept = 64 * math.ceil((len(answered) + len(padding) + 1) / 64)
    with torch.autocast(device.type, torch.bfloat16):
        logits = model(input_ids=tokens, logits_to_keep=kept, use_cache=False).logits[0]
    logits = logits[-len(answered) - len(padding) - 1 : -len(padding) - 1].float()
    wanted = torch.tensor(answered, device=device)
    return torch.nn.functional.cross_entropy(logits, wanted), logits.argmax(1) == wanted


def evaluate(accelerator: Accelerator, model: Any, examples: list[Example]) -> dict[str, float]:
    totals = torch.zeros(3, device=accelerator.device)
    with torch.no_grad():
        for example in examples[accelerator.process_index :: accelerator.num_processes]:
            loss, right = score(accelerator.unwrap_model(model), example, accelerator.device)
            totals += torch.stack([loss, right.float().mean(), right.all()])
    means = (accelerator.reduce(totals) / len(examples)).tolist()
    return dict(zip(["loss", "token_accuracy", "whole_answers"], means, strict=True))


def train(accelerator: Accelerator, model: Any, stage: Stage, training: list[Example], held_out: list[Example]) -> None:
    """Ends with the weights that did best on the held-out conversations."""
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    share = math.ceil(stage.batch / accelerator.num_processes)
    batch = share * accelerator.num_processes
    order = [example for _ in range(stage.epochs) for example in random.sample(training, len(training))]
    steps = math.ceil(len(order) / batch)
    optimizer = torch.optim.AdamW(weights, stage.rate)
    schedule = get_cosine_schedule_with_warmup(optimizer, round(stage.warmup * steps), steps)
    best: tuple[float, list[torch.Tensor]] = (math.inf, weights)
    for step in range(1, steps + 1):
        first = (step - 1) * batch + accelerator.process_index * share
        for index in range(first, first + share):
            loss, _ = score(model, order[index % len(order)], accelerator.device)
            accelerator.backward(loss / share)
        accelerator.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 10 == 0:
            accelerator.print(f"{stage.file}: step {step} of {steps}, loss {loss.item():.3f}", flush=True)
        if steps > CHECK_STEPS and (step % CHECK_STEPS == 0 or step == steps):
            now = (evaluate(accelerator, model, held_out)["loss"], [weight.detach().clone() for weight in weights])
            best = min(best, now, key=lambda kept: kept[0])
    for weight, kept in zip(weights, best[1], strict=True):
        weight.data.copy_(kept)


def main() -> None:
    arguments = parse_arguments()
    accelerator = Accelerator()
    set_seed(arguments.seed)
    changes = {name: value for name in ["epochs", "rate", "batch"] if (value := getattr(arguments, name))}
    stages = [replace(stage, **changes) for stage in STAGES[arguments.task][-1 if arguments.no_first_stage else 0 :]]
    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    sets = [load(stage, tokenizer, arguments) for stage in stages]
    arguments.out.mkdir(parents=True, exist_ok=True)
    base = AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.bfloat16)
    lora = LoraConfig(r=RANK, lora_alpha=ALPHAS[arguments.task], target_modules="all-linear", task_type="CAUSAL_LM")
    model = accelerator.prepare(get_peft_model(base, lora))

    report: dict[str, Any] = {"trained_on": [len(training) for training, _ in sets], "held_out": len(sets[-1][1])}
    report["before"] = evaluate(accelerator, model, sets[-1][1])
    for stage, (training, held_out) in zip(stages, sets, strict=True):
        train(accelerator, model, stage, training, held_out)
    report["after"] = evaluate(accelerator, model, sets[-1][1])
    if accelerator.is_main_process:
        tuned = accelerator.unwrap_model(model)
        tuned.save_pretrained(arguments.out / "adapter")
        merged = arguments.out / "merged"
        tuned.merge_and_unload().save_pretrained(merged)
        tokenizer.save_pretrained(merged)
        (arguments.out / "report.json").write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
        print(json.dumps(report))
        if not is_writable(merged):
            raise SystemExit(f"This model is not a Llama. Give {merged} to llama.cpp's convert_hf_to_gguf.py.")
        write_gguf(merged, arguments.out / "model.gguf")
    accelerator.end_training()


if __name__ == "__main__":
    main()
