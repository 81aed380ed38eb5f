import { Box2, PerspectiveCamera, Vector2, Vector3 } from 'three';
import type { Size, Spot } from '../line-up.ts';
import { floorOfShape } from '../physics/floor.ts';
import type { Floor } from '../physics/recording.ts';
import { rimHeight, rimWidth } from './tray-geometry.ts';

/** Enough to show a die's sides, and little enough that the top face is never in doubt. */
const tilt = 0.33;
const distanceInTrays = 4;

/** Where a die lies on the felt, and how wide it is there. */
export interface Place {
  readonly position: Vector3;
  readonly size: number;
}

/** Looks down on a tray that fills the canvas, whatever its shape. */
export class TrayCamera extends PerspectiveCamera {
  private size: Size = { width: 1, height: 1 };

  /** Returns the floor that it framed. */
  frame(size: Size): Floor {
    this.size = size;
    const aspect = size.width / size.height;
    let shape = aspect;
    for (let pass = 0; pass < 4; pass++) {
      const seen = this.lookAtTray(floorOfShape(shape)).getSize(new Vector2());
      shape *= aspect / (seen.x / seen.y);
    }
    const floor = floorOfShape(shape);
    const bounds = this.lookAtTray(floor);
    const [centre, seen] = [bounds.getCenter(new Vector2()), bounds.getSize(new Vector2())];
    const half = (Math.max(seen.y, seen.x / aspect) / 2) * 1.01;
    const [near, far] = [this.position.length() / 2, this.position.length() * 1.5];
    const edge = (middle: number, offset: number): number => (middle + offset) * near;
    const [left, right] = [edge(centre.x, -half * aspect), edge(centre.x, half * aspect)];
    this.projectionMatrix.makePerspective(
      left,
      right,
      edge(centre.y, half),
      edge(centre.y, -half),
      near,
      far,
    );
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
    return floor;
  }

  /** The place on the felt where a die is seen at a spot of the page. */
  placeOf({ x, y, size }: Spot): Place {
    const through = (pixelX: number, height: number): Vector3 => {
      const ray = new Vector3((2 * pixelX) / this.size.width - 1, 1 - (2 * y) / this.size.height, 0);
      ray.unproject(this).sub(this.position);
      return ray.multiplyScalar((height - this.position.y) / ray.y).add(this.position);
    };
    const width = 0.98 * through(x, 1).distanceTo(through(x + size, 1));
    return { position: through(x, width / 2), size: width };
  }

  /** Returns the tray's outline, as seen one unit in front of the camera. */
  private lookAtTray({ width, depth }: Floor): Box2 {
    const distance = distanceInTrays * Math.max(width, depth);
    this.position.set(0, distance * Math.cos(tilt), distance * Math.sin(tilt));
    this.lookAt(0, 0, 0);
    this.updateMatrixWorld();
    const bounds = new Box2();
    for (const y of [-0.1, rimHeight]) {
      for (const x of [-1, 1].map((sign) => sign * (width / 2 + rimWidth))) {
        for (const z of [-1, 1].map((sign) => sign * (depth / 2 + rimWidth))) {
          const seen = new Vector3(x, y, z).applyMatrix4(this.matrixWorldInverse);
          bounds.expandByPoint(new Vector2(seen.x, seen.y).divideScalar(-seen.z));
        }
      }
    }
    return bounds;
  }
}
