import {
  DataTexture,
  Group,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Uniform,
  Vector2,
} from 'three';
import { seededRandom } from '../../../rules/random.ts';
import type { Floor } from '../physics/recording.ts';
import { lamp } from './lamp.ts';
import { cornerRadius, rimGeometry } from './tray-geometry.ts';

const vertexShader = /* glsl */ `
  varying vec3 vPlace, vNormal;
  varying vec2 vUv;

  void main() {
    vPlace = position;
    vNormal = normal;
    vUv = uv;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

const feltShader = /* glsl */ `
  ${lamp}
  uniform sampler2D noise;
  uniform vec2 halfFloor;
  varying vec3 vPlace;

  void main() {
    vec2 fromCentre = vPlace.xz / halfFloor;
    float pool = 1.0 - 0.42 * dot(fromCentre, fromCentre);
    float nap = texture2D(noise, vPlace.xz * mat2(0.4, 0.27, -0.27, 0.4)).r;
    float underRim = smoothstep(-0.55, 0.25, roundedBox(vPlace.xz + toLamp.xz * 0.4, halfFloor, ${cornerRadius}));
    vec3 felt = mix(vec3(0.03, 0.25, 0.17), vec3(0.09, 0.47, 0.32), pool);
    gl_FragColor = vec4(felt * (0.92 + 0.16 * nap) * (1.0 - 0.6 * underRim), 1.0);
  }
`;

const woodShader = /* glsl */ `
  ${lamp}
  uniform sampler2D noise;
  varying vec3 vPlace, vNormal;
  varying vec2 vUv;

  void main() {
    float figure = texture2D(noise, vUv * vec2(0.004, 0.035)).r;
    float grain = texture2D(noise, vec2(vUv.x * 0.009, vUv.y * 0.3 + figure * 0.03)).r;
    vec3 wood = mix(vec3(0.34, 0.17, 0.08), vec3(0.62, 0.37, 0.18), 0.55 * figure + 0.45 * grain);
    vec3 normal = normalize(vNormal);
    float light = (0.5 + 0.62 * max(dot(normal, toLamp), 0.0)) * (0.55 + 0.45 * smoothstep(-0.1, 0.55, vPlace.y));
    float varnish = smoothstep(0.78, 1.0, dot(reflect(normalize(vPlace - cameraPosition), normal), toLamp));
    gl_FragColor = vec4(wood * light + varnish * varnish * vec3(0.24, 0.2, 0.15), 1.0);
  }
`;

const cheerShader = /* glsl */ `
  ${lamp}
  uniform vec2 halfFloor;
  uniform float cheer;
  varying vec3 vPlace;

  void main() {
    vec2 fromCentre = vPlace.xz / halfFloor;
    float rays = 0.75 + 0.25 * smoothstep(-0.3, 0.3, sin(14.0 * atan(vPlace.z, vPlace.x) + 5.0 * cheer));
    gl_FragColor = vec4(gold, sin(cheer * 3.1416) * rays * smoothstep(1.15, 0.1, length(fromCentre)) * 0.85);
  }
`;

const nothingShader = 'void main() { gl_FragColor = vec4(0.0); }';

function noiseTexture(): DataTexture {
  const size = 128;
  const random = seededRandom(1);
  const bytes = Uint8Array.from({ length: size * size }, () => random(256));
  const texture = new DataTexture(bytes, size, size, RedFormat);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** The camera's layer for what never moves, which is drawn once and kept behind the dice. */
export const backdropLayer = 1;

/** Green felt inside a walnut rim. */
export class Tray extends Group {
  readonly halfFloor = new Uniform(new Vector2());
  /** Goes from 0 to 1 through the golden light of a Bunco. */
  readonly cheer = new Uniform(0);
  private readonly noise = new Uniform(noiseTexture());
  private readonly felt = this.part(feltShader);
  private readonly rim = this.part(woodShader);
  /** Unseen, but hides the foot of a die that lies against the backdrop's near rim. */
  private readonly nearRim = this.part(nothingShader, { colorWrite: false });
  readonly sunburst = this.part(cheerShader, { transparent: true, depthWrite: false });

  constructor() {
    super();
    this.felt.layers.set(backdropLayer);
    this.rim.layers.set(backdropLayer);
    this.nearRim.renderOrder = this.sunburst.renderOrder = -1;
  }

  reshape(floor: Floor): void {
    this.halfFloor.value.set(floor.width / 2, floor.depth / 2);
    for (const { geometry } of [this.felt, this.rim, this.nearRim]) geometry.dispose();
    this.felt.geometry = new PlaneGeometry(floor.width, floor.depth).rotateX(-Math.PI / 2);
    this.sunburst.geometry = this.felt.geometry;
    this.rim.geometry = rimGeometry(floor, 'whole');
    this.nearRim.geometry = rimGeometry(floor, 'near');
  }

  private part(fragmentShader: string, options: ShaderMaterialParameters = {}): Mesh {
    const uniforms = { noise: this.noise, halfFloor: this.halfFloor, cheer: this.cheer };
    const mesh = new Mesh(
      undefined,
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...options }),
    );
    this.add(mesh);
    return mesh;
  }
}
