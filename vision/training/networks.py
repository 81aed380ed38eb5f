"""The two networks. Both take RGB from 0 to 1 and even out the light themselves."""

import torch
from torch import Tensor, nn


def layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)
    )


class Finder(nn.Module):
    """For each 4-pixel cell: the logit that a die is centred there, its offset, and its log size."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2), layer(16, 32, 2))
        self.middle = nn.Sequential(layer(32, 48, 2), layer(48, 48))
        self.coarse = nn.Sequential(layer(48, 48, 2), layer(48, 48), layer(48, 48), nn.Upsample(scale_factor=2))
        self.merge = nn.Sequential(layer(48, 32), nn.Conv2d(32, 16, 1))
        self.spread = nn.PixelShuffle(2)
        nn.init.constant_(self.merge[-1].bias[:4], -4)

    def forward(self, pixels: Tensor) -> Tensor:
        light = torch.log(pixels + 0.06)
        middle = self.middle(self.fine(light - light.mean((1, 2, 3), keepdim=True)))
        return self.spread(self.merge(middle + self.coarse(middle)))


class Faces(nn.Module):
    """For a 40-pixel crop: logits for "no die" and the faces 1 to 6."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(3, 16), layer(16, 32, 2), layer(32, 48), layer(48, 64, 2), layer(64, 64), layer(64, 96, 2), layer(96, 96)
        )
        self.verdict = nn.Linear(96, 7)

    def forward(self, pixels: Tensor) -> Tensor:
        light = torch.sqrt(pixels + 0.02)
        light = light - light.mean((2, 3), keepdim=True)
        light = light / (torch.sqrt((light * light).mean((1, 2, 3), keepdim=True)) + 0.01)
        return self.verdict(self.layers(light).mean((2, 3)))
