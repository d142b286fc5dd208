"""Tuning a network on one processor core, and saving it for ONNX Runtime."""

import logging
import random
import warnings
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Encoding
from torch import Tensor, nn
from transformers.utils import logging as hub_logging

Item = TypeVar("Item")
Progress = Callable[[str], None]

WARM_UP = 0.04
# Dropout takes a third of the time on a processor, and these networks see each passage only a few times.
PRETRAINED: dict[str, Any] = {
    "hidden_dropout_prob": 0.0,
    "attention_probs_dropout_prob": 0.0,
    "attn_implementation": "eager",
}


def prepare(seed: int) -> random.Random:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    hub_logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    hub_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    return random.Random(seed)


def batches(
    items: Sequence[Item], length: Callable[[Item], int], tokens: int, chance: random.Random
) -> list[list[Item]]:
    """Of like length, so that little is padding and few shapes recur, and in random order."""
    alike: dict[int, list[Item]] = defaultdict(list)
    for item in chance.sample(items, len(items)):
        alike[_width(length(item))].append(item)
    sizes = {width: tokens // max(width, 32) for width in alike}
    made = [own[at : at + sizes[width]] for width, own in alike.items() for at in range(0, len(own), sizes[width])]
    return chance.sample(made, len(made))


def _width(length: int) -> int:
    """The matrix library builds a kernel for each shape that it meets, and keeps only so many."""
    step = 8 if length <= 64 else 16 if length <= 160 else 32
    return -(-length // step) * step


def padded(encodings: Sequence[Encoding], field: str) -> Tensor:
    width = _width(max(map(len, encodings)))
    return torch.tensor([getattr(each, field) + [0] * (width - len(each)) for each in encodings])


def tune(
    network: nn.Module,
    steps: Sequence[Item],
    loss: Callable[[Item], Tensor],
    rate: Callable[[str], float],
    say: Progress,
) -> None:
    """In 16 bits, which is three times as fast, with the optimiser working on a 32-bit copy. A rate of 0 freezes."""
    exact = {name: each.detach().clone() for name, each in network.named_parameters()}
    network.bfloat16()
    for name, each in network.named_parameters():
        each.requires_grad = rate(name) > 0
    live = {name: each for name, each in network.named_parameters() if each.requires_grad}
    copies = [exact[name] for name in live]
    groups = [{"params": [exact[n] for n in live if rate(n) == lr], "lr": lr} for lr in sorted(set(map(rate, live)))]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * len(steps)), 1 - step / len(steps))
    )
    for copy in copies:
        copy.grad = torch.zeros_like(copy)
    recent, stride = 0.0, max(len(steps) // 20, 1)
    for number, step in enumerate(steps, 1):
        (lost := loss(step)).backward()  # type: ignore[no-untyped-call]
        for copy, each in zip(copies, live.values(), strict=True):
            assert copy.grad is not None
            copy.grad.zero_() if each.grad is None else copy.grad.copy_(each.grad)
            each.grad = None
        nn.utils.clip_grad_norm_(copies, 1.0)
        optimiser.step()
        schedule.step()
        with torch.no_grad():
            for copy, each in zip(copies, live.values(), strict=True):
                each.copy_(copy)
        recent += lost.item() / stride
        if number % stride == 0:
            say(f"step {number} of {len(steps)}, loss {recent:.3f}")
            recent = 0.0
    network.float().load_state_dict(exact, strict=False)


def export(network: nn.Module, inputs: Mapping[str, Tensor], path: Path) -> None:
    """At a byte a weight. Seven bits of it are used, since older processors overflow on eight."""
    axes: dict[str, Any] = {name: {1: "tokens"} for name in inputs}
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        exact = Path(folder) / "exact.onnx"
        given = tuple(inputs.values())
        torch.onnx.export(network.eval(), given, exact, input_names=list(inputs), dynamic_axes=axes, dynamo=False)
        _share_weights(exact)
        logging.disable(logging.WARNING)
        quantize_dynamic(
            exact, path, ["MatMul", "Gather"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
        logging.disable(logging.NOTSET)


def _share_weights(path: Path) -> None:
    """The exporter reaches a weight's second use through a copying node, which the quantiser would leave in 32 bits."""
    model = onnx.load(path)
    weights = {each.name for each in model.graph.initializer}
    copies = [node for node in model.graph.node if node.op_type == "Identity" and node.input[0] in weights]
    originals = {node.output[0]: node.input[0] for node in copies}
    for node in copies:
        model.graph.node.remove(node)
    for node in model.graph.node:
        node.input[:] = [originals.get(name, name) for name in node.input]
    onnx.save(model, path)
