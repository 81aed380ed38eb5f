export type Point = readonly [x: number, y: number];

/** The outline of a pip, about 1 in radius. No two are alike when turned, since dice land at any angle. */
export type Mark = readonly Point[];

function outline(corners: number, radius: (angle: number, corner: number) => number): Mark {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners) * 2 * Math.PI;
    return [Math.sin(angle) * radius(angle, corner), -Math.cos(angle) * radius(angle, corner)];
  });
}

/** Repeats a quarter of an outline all the way round. */
function fourfold(quarter: Mark): Mark {
  return [0, 1, 2, 3].flatMap((turn) => {
    const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)];
    return quarter.map(([x, y]): Point => [x * cos - y * sin, x * sin + y * cos]);
  });
}

function curve(point: (angle: number) => Point): Mark {
  return Array.from({ length: 40 }, (_, step) => point((step / 40) * 2 * Math.PI));
}

export const marks = {
  round: outline(40, () => 1),
  square: fourfold([[0.92, -0.92]]),
  triangle: outline(3, () => 1.35).map(([x, y]): Point => [x, y + 0.22]),
  star: outline(10, (_, corner) => (corner % 2 ? 0.62 : 1.28)),
  cross: fourfold([
    [-0.42, -1.12],
    [0.42, -1.12],
    [0.42, -0.42],
  ]),
  flower: outline(60, (angle) => 0.62 + 0.55 * Math.abs(Math.cos(3 * angle))),
  heart: curve((angle) => [
    1.15 * Math.sin(angle) ** 3,
    -0.92 * Math.cos(angle) + 0.35 * Math.cos(2 * angle) + 0.14 * Math.cos(3 * angle) - 0.05,
  ]),
  drop: curve((angle) => [1.15 * Math.sin(angle) * Math.sin(angle / 2), -1.15 * Math.cos(angle) - 0.1]),
  bar: curve((angle) => [1.15 * Math.cos(angle), 0.55 * Math.sin(angle)]),
} satisfies Record<string, Mark>;
