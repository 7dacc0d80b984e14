// Rings. A body states only where they begin and end, so their bands are paint.
import { DoubleSide, Mesh, RingGeometry, Vector2, type ShaderMaterial } from 'three';
import type { Body, Seedpath } from 'seedpath';
import type { Daylight } from '../draw/daylight';
import { picture } from '../draw/glow';

const BANDS = 1024;

/** The colour and opacity of the rings at a distance from the centre, in radii. */
export const RING_LOOKUP = `
  uniform sampler2D ringMap;
  uniform vec2 ringSpan;
  vec4 ringAt(float away) {
    float across = (away - ringSpan.x) / (ringSpan.y - ringSpan.x);
    return texture2D(ringMap, vec2(clamp(across, 0.0, 1.0), 0.5));
  }`;

function bandsOf(sp: Seedpath, body: Body): Uint8Array {
  // Rings are bright ice around cold gas giants, and sparse dark dust elsewhere.
  const icy = body.body_kind === 'gas-giant' && body.temperature_k < 200;
  const across = Float64Array.from({ length: BANDS }, (_, k) => k / (BANDS - 1));
  const ripples = sp.noise(sp.derive(body.seed, 'x.viewer', 'rings'), {
    frequency: 6,
    octaves: 7,
    gain: 0.8,
  })(across, new Float64Array(BANDS));
  const pixels = new Uint8ClampedArray(4 * BANDS);
  across.forEach((out, k) => {
    const bulk = icy ? 0.28 + 0.55 * Math.min(Math.max((out - 0.24) * 9, 0), 1) : 0.14;
    const kept = Math.min(
      Math.max(Math.abs(out - 0.72) * 70 - 1.3, 0.08),
      30 * out,
      90 * (1 - out),
      1,
    );
    const shade = (icy ? 1 : 0.7) * (0.9 + 0.7 * ripples[k]);
    pixels.set(
      [228 * shade, 208 * shade, 178 * shade, 255 * kept * (bulk + 0.9 * ripples[k])],
      4 * k,
    );
  });
  return new Uint8Array(pixels.buffer);
}

/** In radii, about +Y. */
export function ringsOf(
  sp: Seedpath,
  body: Body,
  daylight: Daylight,
): Mesh<RingGeometry, ShaderMaterial> {
  const span = new Vector2(body.ring_inner_m, body.ring_outer_m).divideScalar(body.radius_m);
  const material = daylight.material({
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    uniforms: {
      ringMap: { value: picture([bandsOf(sp, body)], BANDS) },
      ringSpan: { value: span },
    },
    vertexShader: `
      varying vec3 at;
      void main() {
        at = position;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `${RING_LOOKUP}
      varying vec3 at;
      void main() {
        vec4 band = ringAt(length(at));
        float lit = smoothstep(0.98, 1.02, length(at - min(dot(at, sun), 0.0) * sun));
        gl_FragColor = vec4(develop(linear(band.rgb) * sunColor * (0.01 + 0.7 * lit)), band.a);
      }`,
  });
  const rings = new Mesh(
    new RingGeometry(0.99 * span.x, 1.01 * span.y, 128).rotateX(Math.PI / 2),
    material,
  );
  rings.renderOrder = 2;
  return rings;
}
