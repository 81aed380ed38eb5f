import { Mesh, PlaneGeometry, ShaderMaterial, type Uniform, type Vector2 } from 'three';
import { lamp } from './lamp.ts';

const vertexShader = /* glsl */ `
  ${lamp}
  uniform vec2 halfFloor;
  uniform float glow;
  varying vec3 vOutline, vLocal;
  varying float vAway;
  flat varying vec3 vReach;

  void main() {
    float size = length(modelMatrix[0].xyz);
    mat3 axes = mat3(modelMatrix) / size;
    vec3 centre = modelMatrix[3].xyz;
    vec2 thrown = centre.xz - toLamp.xz * centre.y / toLamp.y;
    vec2 spot = mix(thrown, centre.xz, glow * 0.6) + position.xz * (size * (1.08 + 0.25 * glow) + centre.y * 0.12);
    spot = clamp(spot, -halfFloor, halfFloor);
    vec3 onFelt = vec3(spot.x, 0.0, spot.y);
    vLocal = (onFelt - centre) * axes / size;

    // Seen from the lamp a cube is three crossed strips, one along each of its axes.
    vec3 ray = toLamp * axes;
    vec3 widths = sqrt(max(1.0 - ray * ray, 0.0001));
    vOutline = cross(vLocal, ray) / widths;
    vReach = 0.46 * (abs(ray.yzx) + abs(ray.zxy)) / widths;
    vAway = -dot(vLocal, ray);
    gl_Position = projectionMatrix * viewMatrix * vec4(onFelt, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  ${lamp}
  uniform float glow;
  varying vec3 vOutline, vLocal;
  varying float vAway;
  flat varying vec3 vReach;

  void main() {
    float away = max(vAway, 0.0);
    float blur = 0.05 + 0.13 * away;
    vec3 covered = smoothstep(-blur, blur, vReach - abs(vOutline));
    float shadow = covered.x * covered.y * covered.z * 0.62 / (1.0 + 0.2 * away);
    float gap = length(max(abs(vLocal) - 0.37, 0.0)) - 0.13;
    float contact = smoothstep(0.3, 0.0, gap);
    float dark = 1.0 - (1.0 - shadow) * (1.0 - 0.5 * contact * contact);
    float halo = glow * smoothstep(0.56, -0.12, gap);
    halo *= halo;
    gl_FragColor = vec4(gold * halo * 1.25, mix(dark, 0.8, halo));
  }
`;

/**
 * A die's soft shadow and its glow, worked out exactly on a patch of felt: no shadow map to draw or blur.
 * It must be a child of the die, whose matrix it reads.
 */
export function dieShadow(glow: Uniform<number>, halfFloor: Uniform<Vector2>): Mesh {
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { glow, halfFloor },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
  const shadow = new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
  shadow.frustumCulled = false;
  return shadow;
}
