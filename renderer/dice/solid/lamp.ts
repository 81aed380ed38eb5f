/** One warm lamp above the tray's far left, shared by every shader. */
export const lamp = /* glsl */ `
  const vec3 toLamp = vec3(-0.40, 0.86, -0.317);
  const vec3 gold = vec3(1.0, 0.78, 0.28);

  float roundedBox(vec2 point, vec2 halfSize, float radius) {
    vec2 past = abs(point) - halfSize + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
  }
`;
