import { Body, Box, ContactMaterial, Material, NaiveBroadphase, Plane, Vec3, World } from 'cannon-es';
import type { Floor } from './recording.ts';

export const stepSeconds = 1 / 120;
/** In dice a second squared. At the real 600 a throw is over before the eye finds it. */
const gravity = 52;
/** Keeps a cube out of the tray's rounded corners. */
const rimMargin = 0.1;
const cubeReach = Math.sqrt(3) / 2;

export const materials = { die: new Material(), felt: new Material(), rim: new Material() };
const cube = new Box(new Vec3(0.5, 0.5, 0.5));

/** cannon-es takes a plane to be near everything, and testing all five took most of a step. */
class TrayBroadphase extends NaiveBroadphase {
  readonly normals = new Map<Body, Vec3>();

  override intersectionTest(first: Body, second: Body, firsts: Body[], seconds: Body[]): void {
    const normal = this.normals.get(second);
    const near = normal
      ? normal.dot(first.position) - normal.dot(second.position) < cubeReach
      : first.position.distanceTo(second.position) < 2 * cubeReach;
    if (!near) return;
    firsts.push(first);
    seconds.push(second);
  }
}

/** Felt and four walls. Cubes are added after them, which the broadphase relies on. */
export function trayWorld({ width, depth }: Floor): World {
  const broadphase = new TrayBroadphase();
  const world = new World({
    gravity: new Vec3(0, -gravity, 0),
    // cannon-es limits each step's friction impulse by a force, which makes every surface glue.
    frictionGravity: new Vec3(0, -gravity * stepSeconds * 4, 0),
    broadphase,
    allowSleep: true,
  });
  const meet = (other: Material, friction: number, restitution: number): void =>
    world.addContactMaterial(new ContactMaterial(materials.die, other, { friction, restitution }));
  meet(materials.felt, 0.4, 0.5);
  // Slippery, so that a die slides off the rim or another die and does not lean there.
  meet(materials.rim, 0, 0.85);
  meet(materials.die, 0, 0.6);

  const addPlane = (material: Material, normal: Vec3, distance: number): void => {
    const body = new Body({ material, shape: new Plane(), position: normal.scale(-distance) });
    body.quaternion.setFromVectors(Vec3.UNIT_Z, normal);
    broadphase.normals.set(body, normal);
    world.addBody(body);
  };
  addPlane(materials.felt, Vec3.UNIT_Y, 0);
  for (const sign of [-1, 1]) {
    addPlane(materials.rim, new Vec3(sign, 0, 0), width / 2 - rimMargin);
    addPlane(materials.rim, new Vec3(0, 0, sign), depth / 2 - rimMargin);
  }
  return world;
}

export function newCube(): Body {
  return new Body({
    mass: 1,
    shape: cube,
    material: materials.die,
    linearDamping: 0.05,
    angularDamping: 0.1,
    sleepSpeedLimit: 0.25,
    sleepTimeLimit: 0.06,
  });
}
