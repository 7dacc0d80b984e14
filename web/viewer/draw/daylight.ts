// Sunlight, air and shadows, shared by every lit material of a view. The scene's origin is at the
// eye, so that positions keep their precision on the GPU however large the body is.
import {
  DepthTexture,
  Matrix4,
  OrthographicCamera,
  ShaderMaterial,
  Vector3,
  WebGLRenderTarget,
  type Scene,
  type ShaderMaterialParameters,
} from 'three';
import type { Stage } from './stage';

/** Over which the air thins by a factor e, in radii. Thicker than life, so that a limb shows. */
export const AIR_HEIGHT = 0.003;

const COMMON = `
  uniform vec3 sun, sunColor, skyColor, zenith;
  // The eye from the body's centre in radii, and the air's optical depth straight up.
  uniform vec3 eye, airDepth, airColor;
  uniform float radius;

  vec3 linear(vec3 color) { return pow(color, vec3(2.2)); }

  vec3 develop(vec3 light) {
    light *= 1.25;
    return pow(light * inversesqrt(1.0 + light * light), vec3(1.0 / 2.2));
  }

  vec3 sunlightAt(vec3 up, float density) {
    float rise = dot(up, sun);
    return sunColor * smoothstep(-0.14, 0.1, rise) * exp(-0.35 * airDepth * density / (max(rise, 0.0) + 0.08));
  }

  // The light that the air adds along a ray from the eye, and how much it lets through.
  vec3 haze(vec3 direction, float reach, out vec3 through) {
    const float height = ${AIR_HEIGHT}, top = 1.0 + 7.0 * height, steps = 8.0;
    through = vec3(1.0);
    float middle = -dot(eye, direction);
    vec3 closest = eye + middle * direction;
    float chord = top * top - dot(closest, closest);
    if (chord <= 0.0 || airDepth.g == 0.0) return vec3(0.0);
    float start = max(middle - sqrt(chord), 0.0);
    float stride = max(min(middle + sqrt(chord), reach) - start, 0.0) / steps;
    vec3 light = vec3(0.0);
    for (float k = 0.5; k < steps; k++) {
      vec3 at = eye + (start + k * stride) * direction;
      float density = exp(-max(length(at) - 1.0, 0.0) / height);
      vec3 passed = exp(-airDepth * density * stride / height);
      light += through * (1.0 - passed) * sunlightAt(normalize(at), density);
      through *= passed;
    }
    return light * airColor;
  }`;

const SHADOW = `
  uniform sampler2D shadowMap;
  uniform mat4 toShadow;
  uniform float shadowTexel;

  float unshadowed(vec3 at, vec3 normal) {
    vec3 seen = (toShadow * vec4(at + 1.5 * shadowTexel * normal, 1.0)).xyz;
    float edge = max(max(abs(seen.x), abs(seen.y)), abs(seen.z));
    if (shadowTexel == 0.0 || edge > 1.0) return 1.0;
    vec2 size = vec2(textureSize(shadowMap, 0));
    vec2 texel = (0.5 * seen.xy + 0.5) * size - 0.5;
    vec2 corner = (floor(texel) + 0.5) / size;
    vec4 lit = step(0.5 * seen.z + 0.4997, vec4(
      textureLod(shadowMap, corner, 0.0).r,
      textureLod(shadowMap, corner + vec2(1.0, 0.0) / size, 0.0).r,
      textureLod(shadowMap, corner + vec2(0.0, 1.0) / size, 0.0).r,
      textureLod(shadowMap, corner + 1.0 / size, 0.0).r));
    vec2 rows = mix(lit.xz, lit.yw, fract(texel.x));
    return mix(mix(rows.x, rows.y, fract(texel.y)), 1.0, smoothstep(0.8, 1.0, edge));
  }`;

export class Daylight {
  readonly uniforms = {
    sun: { value: new Vector3(0, 1, 0) },
    sunColor: { value: new Vector3(1, 0.97, 0.92) },
    skyColor: { value: new Vector3() },
    zenith: { value: new Vector3(0, 1, 0) },
    eye: { value: new Vector3(0, 1, 0) },
    airDepth: { value: new Vector3() },
    airColor: { value: new Vector3() },
    radius: { value: 1e9 },
    shadowMap: { value: null as DepthTexture | null },
    toShadow: { value: new Matrix4() },
    /** In metres; 0 while there are no shadows. */
    shadowTexel: { value: 0 },
  };

  readonly #target: WebGLRenderTarget;

  constructor(readonly stage: Stage) {
    const side = stage.detail.shadowSize;
    this.#target = new WebGLRenderTarget(side, side, {
      depthTexture: new DepthTexture(side, side),
    });
  }

  material(parameters: ShaderMaterialParameters): ShaderMaterial {
    return new ShaderMaterial({
      ...parameters,
      uniforms: { ...this.uniforms, ...parameters.uniforms },
      vertexShader: COMMON + parameters.vertexShader,
      fragmentShader: COMMON + SHADOW + parameters.fragmentShader,
    });
  }

  /** Draws the shadows of a scene, which has an override material, within `reach` of a point. */
  castShadows(casters: Scene, center: Vector3, reach: number): void {
    const { renderer } = this.stage;
    const camera = new OrthographicCamera(-reach, reach, reach, -reach, -3 * reach, 3 * reach);
    camera.position.copy(center);
    camera.lookAt(center.clone().sub(this.uniforms.sun.value));
    renderer?.setRenderTarget(this.#target);
    renderer?.render(casters, camera);
    renderer?.setRenderTarget(null);
    this.uniforms.shadowMap.value = this.#target.depthTexture;
    this.uniforms.toShadow.value.multiplyMatrices(
      camera.projectionMatrix,
      camera.matrixWorldInverse,
    );
    this.uniforms.shadowTexel.value = (2 * reach) / this.#target.width;
  }

  dispose(): void {
    this.#target.dispose();
  }
}
