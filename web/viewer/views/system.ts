// A system's orbits. Distances are compressed and bodies enlarged, so that all can be seen at once.
import {
  BufferGeometry,
  Euler,
  Group,
  LineBasicMaterial,
  LineLoop,
  MathUtils,
  Mesh,
  Quaternion,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
  type Vector2,
} from 'three';
import type { Body, Place, System, Tombstone, Vec3 } from 'seedpath';
import { ringsOf } from '../body/rings';
import { Daylight } from '../draw/daylight';
import { adapted, backdrop, halo, picture, sparks } from '../draw/glow';
import { release, type Label } from '../draw/stage';
import { Turntable } from '../draw/turntable';
import { prefix } from '../page/format';
import { actions, bodyList, isMinor, note, showPlace } from '../page/panel';
import type { State } from '../page/route';
import type { Context, View } from '../view';

const EARTH_RADIUS_M = 6371000;
const PORTRAIT_WIDTH = 128;
const ORBIT_POINTS = 256;
/** From the system's axes, where +Z is north, to the scene's. */
const UPRIGHT = new Quaternion().setFromEuler(new Euler(-Math.PI / 2, 0, 0));

export function isSolid(body: Body): boolean {
  return !body.body_kind.endsWith('giant');
}

function ellipseOf(body: Body): Vector3[] {
  const { degToRad } = MathUtils;
  const north = new Vector3(0, 0, 1);
  const { semi_major_axis_m: axis, eccentricity } = body;
  return Array.from({ length: ORBIT_POINTS }, (_, k) => {
    // Even steps of the true anomaly keep a comet's hairpin round.
    const anomaly = (2 * Math.PI * k) / ORBIT_POINTS;
    return new Vector3(
      (axis * (1 - eccentricity ** 2)) / (1 + eccentricity * Math.cos(anomaly)),
      0,
      0,
    )
      .applyAxisAngle(north, anomaly + degToRad(body.periapsis_deg))
      .applyAxisAngle(new Vector3(1, 0, 0), degToRad(body.inclination_deg))
      .applyAxisAngle(north, degToRad(body.node_deg));
  });
}

function globeMaterial(pixels: Uint8Array): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { map: { value: picture([pixels], PORTRAIT_WIDTH) } },
    vertexShader: `
      varying vec2 at;
      varying float lit;
      void main() {
        at = uv;
        lit = dot(normalize(mat3(modelMatrix) * normal), -normalize(modelMatrix[3].xyz));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform sampler2D map;
      varying vec2 at;
      varying float lit;
      void main() {
        gl_FragColor = vec4(texture2D(map, at).rgb * (0.55 + 0.65 * smoothstep(-0.3, 0.6, lit)), 1.0);
      }`,
  });
}

export class SystemView implements View<Place> {
  readonly #scene = new Scene();
  readonly #table = new Turntable(0.15, 12, -89);
  readonly #children: (Body | Tombstone)[];
  readonly #marks: (Label & { radius: number })[] = [];
  readonly #inner_m: number;
  readonly #outer_m: number;

  constructor(
    readonly context: Context,
    readonly system: System,
  ) {
    this.#children = context.sp.children(system) as (Body | Tombstone)[];
    const bodies = this.#children.filter((child) => child.kind === 'body');
    const planets = bodies.filter((body) => !isMinor(body));
    const axes = (planets.length > 0 ? planets : bodies).map((body) => body.semi_major_axis_m);
    this.#inner_m = Math.min(...axes);
    this.#outer_m = Math.max(...axes);
    if (!context.stage.renderer) return;
    this.#scene.add(halo(adapted(system.color).map((part) => part ** 2.2) as Vec3, 0.42, 0.1));
    for (const body of planets) this.#addBody(body);
    for (const body of bodies.filter(isMinor))
      this.#addBody(body, planets.length > 0 && bodies.length > 24);
    void this.#addSky();
  }

  show(place: Place, state: URLSearchParams): void {
    const { href, stage } = this.context;
    const at = this.system.position_ly.map((part) => part.toFixed(2)).join();
    this.#table.restore(state, 0, 38, (stage.camera.aspect > 1.2 ? 0.95 : 1.15) * stage.fit);
    showPlace(
      place,
      actions({
        'See its successor':
          place.kind === 'tombstone' && !!place.superseded_by && href(place.superseded_by),
        'See its neighbours': href(prefix(this.system.address, 1), { at, range: 45 }),
      }),
      bodyList('Bodies', this.#children, href) || note('Nothing orbits this star.'),
    );
    stage.hint('Click a body to visit it. Distances are compressed and bodies enlarged.');
  }

  state(): State {
    return this.#table.state();
  }

  drag(dx: number, dy: number): void {
    this.#table.turn(dx, dy);
  }

  zoom(factor: number): void {
    this.#table.zoom(factor);
  }

  isOverThing(point: Vector2): boolean {
    return !!this.context.stage.nearest(point, this.#marks);
  }

  pick(point: Vector2): void {
    const mark = this.context.stage.nearest(point, this.#marks);
    if (mark) location.hash = mark.href;
  }

  draw(): void {
    const { stage } = this.context;
    this.#table.aim(stage.camera, 50);
    stage.render(this.#scene);
    for (const mark of this.#marks) {
      mark.gap =
        2 + (1.25 * stage.size.y * mark.radius) / mark.position.distanceTo(stage.camera.position);
    }
    stage.label(this.#marks.filter((mark) => mark.text));
  }

  dispose(): void {
    release(this.#scene);
  }

  /** The outermost planet's orbit gets radius 1. Directions from the star stay true. */
  #compress(position_m: Vector3): Vector3 {
    const squeeze = (metres: number) => Math.log1p((1.6 * metres) / this.#inner_m);
    const radius = squeeze(position_m.length()) / squeeze(this.#outer_m);
    return position_m.setLength(radius).applyQuaternion(UPRIGHT);
  }

  /** In a crowd, only dwarf planets get a name and an orbit. */
  #addBody(body: Body, crowded = false): void {
    const minor = isMinor(body);
    const noted = !crowded || body.body_kind === 'dwarf';
    const position = this.#compress(new Vector3(...body.position_m));
    const radius = minor ? 0 : 0.023 * (body.radius_m / EARTH_RADIUS_M) ** 0.36;
    this.#marks.push({
      position,
      radius,
      text: noted ? body.name : '',
      href: this.context.href(body.address),
      style: minor ? 'faint' : undefined,
    });
    if (noted) {
      const path = new BufferGeometry().setFromPoints(
        ellipseOf(body).map((point) => this.#compress(point)),
      );
      const color = body.origin === 'observed' ? 0x86aef0 : 0xe0b878;
      this.#scene.add(
        new LineLoop(
          path,
          new LineBasicMaterial({
            color,
            transparent: true,
            depthWrite: false,
            opacity: minor ? 0.13 : 0.5,
          }),
        ),
      );
    }
    if (minor)
      this.#scene.add(
        sparks(this.context.stage, [
          { position, color: [0.8, 0.74, 0.66], size: noted ? 7 : 5, brightness: 0.8 },
        ]),
      );
    else void this.#addGlobe(body, position, radius);
  }

  async #addGlobe(body: Body, position: Vector3, radius: number): Promise<void> {
    const { pool, stage, link, sp } = this.context;
    const pixels = await pool.run('portrait', link(body.address), isSolid(body), PORTRAIT_WIDTH);
    const globe = new Group().add(new Mesh(new SphereGeometry(1, 32, 16), globeMaterial(pixels)));
    globe.position.copy(position);
    globe.scale.setScalar(radius);
    globe.quaternion.fromArray(body.orientation).premultiply(UPRIGHT);
    if (body.ring_outer_m > 0) {
      const daylight = new Daylight(stage);
      daylight.uniforms.sun.value
        .copy(position)
        .negate()
        .normalize()
        .applyQuaternion(globe.quaternion.clone().invert());
      globe.add(ringsOf(sp, body, daylight));
    }
    this.#scene.add(globe);
    stage.arrived();
  }

  async #addSky(): Promise<void> {
    const { pool, stage, link } = this.context;
    const stars = await pool.run('brightest', link(this.system.address), stage.detail.stars);
    const turn = new Quaternion(...this.system.axes).invert().premultiply(UPRIGHT);
    const sky = backdrop(stage, stars, this.system.position_ly, turn);
    sky.material.uniforms.fade.value = 0.6;
    this.#scene.add(sky);
    stage.arrived();
  }
}
