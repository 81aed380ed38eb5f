"""Usage: train.py finder|faces WORK STEPS RATE. Goes on from WORK/<name>.pt and writes WORK/<name>.onnx."""

import sys
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from networks import Faces, Finder


def finder_loss(output: Tensor, target: Tensor) -> Tensor:
    """The focal loss of CenterNet (Zhou and others, 2019), with offset and size learnt near each centre."""
    logit, heat = output[:, 0], target[:, 0]
    chance, centre = logit.sigmoid(), heat == 1
    missed = -functional.logsigmoid(logit) * (1 - chance) ** 2
    invented = -functional.logsigmoid(-logit) * chance**2 * (1 - heat) ** 4
    near = heat * (heat > 0.4)
    error = (output[:, 1:] - target[:, 1:]).abs()
    placing = ((error[:, 0] + error[:, 1] + 4 * error[:, 2]) * near).sum() / (near.sum() + 1)
    return torch.where(centre, missed, invented).sum() / (centre.sum() + 1) + 0.5 * placing


def varied(pixels: Tensor, answers: Tensor) -> tuple[Tensor, Tensor]:
    """Mirrors a batch, and now and then swaps its colours."""
    is_map = answers.dim() == 4
    for axis, offset in ((3, 1), (2, 2)):
        if torch.rand(1) < 0.5:
            pixels = pixels.flip(axis)
            if is_map:
                answers = answers.flip(axis)
                answers[:, offset] *= -1
    if torch.rand(1) < 0.5:
        pixels = pixels.transpose(2, 3)
        answers = answers.transpose(2, 3)[:, [0, 2, 1, 3]] if is_map else answers
    pixels = pixels / 255
    third = len(pixels) // 3
    pixels[:third] = pixels[:third, torch.randperm(3)]
    return pixels.contiguous(memory_format=torch.channels_last), answers


def save(network: nn.Module, stem: Path, side: int) -> None:
    torch.save(network.state_dict(), stem.with_suffix(".pt"))
    free = {0: "count"} if isinstance(network, Faces) else {2: "height", 3: "width"}
    torch.onnx.export(
        network.eval(), (torch.zeros(1, 3, side, side),), stem.with_suffix(".onnx"), dynamo=False,
        input_names=["pixels"], output_names=["answer"], dynamic_axes={"pixels": free, "answer": free},
    )
    network.train()


def main(name: str, work: Path, steps: int, rate: float) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(steps)
    finding = name == "finder"
    files = [np.load(file) for file in sorted(work.glob("examples-*.npz"))]
    keys = ("tiles", "targets") if finding else ("crops", "faces")
    pixels, answers = (torch.from_numpy(np.concatenate([file[key] for file in files])) for key in keys)
    network = (Finder() if finding else Faces()).to(memory_format=torch.channels_last)
    if (work / f"{name}.pt").exists():
        network.load_state_dict(torch.load(work / f"{name}.pt"))
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.08, final_div_factor=30)
    losses = []
    for step in range(1, steps + 1):
        chosen = torch.randint(len(pixels), (16 if finding else 64,))
        batch, answer = varied(pixels[chosen].permute(0, 3, 1, 2), answers[chosen])
        with torch.autocast("cpu", torch.bfloat16):
            output = network(batch).float()
        loss = finder_loss(output, answer.float()) if finding else functional.cross_entropy(output, answer, label_smoothing=0.005)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            print(f"{name} step {step} loss {np.mean(losses[-500:]):.4f} cpu {time.process_time():.0f} s", flush=True)
            save(network, work / name, pixels.shape[1])


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4]))
