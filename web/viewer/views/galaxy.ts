// A galaxy: its field as a picture, and the stars around a focus. The scene's origin is the focus.
import {
  BufferGeometry,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineLoop,
  MathUtils,
  Mesh,
  Plane,
  PlaneGeometry,
  Ray,
  Scene,
  ShaderMaterial,
  Vector3,
  type Vector2,
} from 'three';
import {
  SeedpathError,
  type Galaxy,
  type Place,
  type Sighting,
  type Star,
  type System,
  type Vec3,
} from 'seedpath';
import { ADDITIVE, halo, picture, sparks, type Spark } from '../draw/glow';
import { release, type Label } from '../draw/stage';
import { Turntable } from '../draw/turntable';
import { element, fill } from '../page/dom';
import { amount } from '../page/format';
import { showError } from '../page/message';
import { actions, list, note, showPlace } from '../page/panel';
import { fragment, type State } from '../page/route';
import type { Context, View } from '../view';
import { PICTURE_REACH, type GalaxyBand } from '../work/galaxy-light';

interface Marker extends Spark {
  address: string;
  name?: string;
}

const SOL = 'g:milky-way/s:SOL';
const EXTENT_LY = 160000;
/** Within this range the picture has given way to single stars. */
const LOCAL_RANGE_LY = 2500;
const NEIGHBOURHOOD_LY = 45;
const NAMED_STARS = 24;
const GOLDEN_ANGLE = 2.39996;
const SURVEY_DELAY_MS = 300;

function diskOf(bands: GalaxyBand[], size: number, reach: number): Mesh {
  const material = new ShaderMaterial({
    ...ADDITIVE,
    side: DoubleSide,
    uniforms: {
      map: {
        value: picture(
          bands.map((band) => band.pixels),
          size,
        ),
      },
      fade: { value: 1 },
    },
    vertexShader: `
      varying vec2 at;
      void main() {
        at = uv;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform sampler2D map;
      uniform float fade;
      varying vec2 at;
      void main() { gl_FragColor = vec4(texture2D(map, at).rgb * fade, 1.0); }`,
  });
  return new Mesh(new PlaneGeometry(2 * reach, 2 * reach, 16, 16).rotateX(Math.PI / 2), material);
}

/** In a small picture they crowd together, so `strength` dims them. */
function specksOf({ specks }: GalaxyBand, strength: number): Spark[] {
  return Array.from({ length: specks.length / 6 }, (_, k) => ({
    position: new Vector3().fromArray(specks, 6 * k),
    color: [...specks.subarray(6 * k + 3, 6 * k + 6)] as Vec3,
    size: k % 23 ? 2.5 : 4,
    brightness: strength * (k % 23 ? 0.14 : 0.4),
  }));
}

/** Circles of radius 1 to 5 in the galaxy's plane, which give single stars a scale and a depth. */
function rangeRings(): Group {
  const circle = new BufferGeometry().setFromPoints(
    Array.from({ length: 96 }, (_, k) =>
      new Vector3().setFromCylindricalCoords(1, (k * Math.PI) / 48, 0),
    ),
  );
  const rings = [1, 2, 3, 4, 5].map((radius) => {
    const ring = new LineLoop(
      circle,
      new LineBasicMaterial({ ...ADDITIVE, color: 0x5f86c9, opacity: 0.42 - 0.06 * radius }),
    );
    ring.scale.setScalar(radius);
    return ring;
  });
  return new Group().add(...rings);
}

function setFade(group: Group, fade: number): void {
  group.visible = fade > 0;
  for (const child of group.children)
    ((child as Mesh).material as ShaderMaterial).uniforms.fade.value = fade;
}

export class GalaxyView implements View<Place> {
  readonly #scene = new Scene();
  readonly #field = new Group();
  readonly #local = new Group();
  readonly #rings = rangeRings();
  readonly #table = new Turntable(3, 5e5, 8);
  readonly #focus = new Vector3();
  readonly #nearby = element('div');
  readonly #sol?: System;
  /** Stars spread over the whole disk, to click on from afar. */
  #beacons: Marker[] = [];
  #stars: Marker[] = [];
  #surveyed?: Vec3;
  #surveying?: ReturnType<typeof setTimeout>;

  constructor(
    readonly context: Context,
    readonly galaxy: Galaxy,
  ) {
    this.#scene.add(this.#field, this.#local, this.#rings);
    if (SOL.startsWith(`${galaxy.address}/`) && context.world.catalog !== 'none')
      this.#sol = context.sp.show(SOL) as System;
    if (context.stage.renderer) void this.#paint().then(() => this.#findBeacons());
  }

  show(place: Place, state: URLSearchParams): void {
    const { href, stage, sp } = this.context;
    const at = (state.get('at') ?? '').split(',').map(Number);
    const placed = at.length === 3 && at.every((part) => Math.abs(part) < EXTENT_LY);
    this.#focus.fromArray(placed ? at : [0, 0, 0]);
    this.#table.restore(state, 60, 48, 0.86 * this.galaxy.radius_ly * stage.fit);
    const home = this.#sol?.position_ly ?? [-3 * this.galaxy.scale_length_ly, 0, 0];
    showPlace(
      place,
      actions({
        'Visit Sol': this.#sol && href(SOL),
        'Close in': href(this.galaxy.address, {
          at: home.map((part) => part.toFixed(2)).join(),
          range: NEIGHBOURHOOD_LY,
        }),
        Models: fragment(sp.model_encode('tree.broadleaf').code),
      }),
      this.#worldForm(),
      this.#nearby,
    );
    void this.#survey(placed ? (at as Vec3) : home);
  }

  state(): State {
    return {
      at: this.#focus
        .toArray()
        .map((part) => part.toFixed(2))
        .join(),
      ...this.#table.state(),
    };
  }

  drag(dx: number, dy: number, moves: boolean): void {
    if (!moves) {
      this.#table.turn(dx, dy);
      return;
    }
    const step = new Vector3(-dx, 0, -dy).multiplyScalar(this.#table.range);
    this.#focus.add(
      step.applyAxisAngle(new Vector3(0, 1, 0), -MathUtils.degToRad(this.#table.heading)),
    );
    this.#focus.clampScalar(-EXTENT_LY, EXTENT_LY);
    this.#surveyLater();
  }

  zoom(factor: number): void {
    this.#table.zoom(factor);
    if (this.#table.range < 4 * LOCAL_RANGE_LY) this.#surveyLater();
  }

  isOverThing(point: Vector2): boolean {
    return !!this.context.stage.nearest(point, this.#markers());
  }

  pick(point: Vector2): void {
    const { stage, href } = this.context;
    const star = stage.nearest(point, this.#markers());
    const spot = new Ray(stage.camera.position, stage.ray(point)).intersectPlane(
      new Plane(new Vector3(0, 1, 0)),
      new Vector3(),
    );
    if (star) {
      location.hash = href(star.address);
    } else if (spot) {
      const at = spot
        .add(this.#focus)
        .toArray()
        .map((part) => part.toFixed(2))
        .join();
      location.hash = href(this.galaxy.address, {
        ...this.state(),
        at,
        range: Math.round(Math.max(this.#table.range / 8, 15)),
      });
    }
  }

  draw(): void {
    const { stage, href } = this.context;
    const far = MathUtils.smoothstep(Math.log(this.#table.range / LOCAL_RANGE_LY), -0.7, 2);
    this.#table.aim(stage.camera, 2 * EXTENT_LY);
    this.#scene.position.copy(this.#focus).negate();
    setFade(this.#field, far);
    setFade(this.#local, 1 - far);
    const ring_ly = 5 * 2 ** Math.round(Math.log2(this.#table.range / 40));
    this.#rings.visible = far < 0.5;
    this.#rings.position.copy(this.#focus);
    this.#rings.scale.setScalar(ring_ly);
    stage.hint(
      this.#rings.visible
        ? `Click a star to visit it. The rings are ${ring_ly} light-years apart.`
        : 'Click a marked star to visit it, or anywhere else to close in.',
    );
    stage.render(this.#scene);
    const labels = this.#markers().flatMap(({ position, name, address }): Label[] =>
      name
        ? [
            {
              position,
              text: name,
              href: href(address),
              gap: 5,
              style: address === SOL ? 'chosen' : undefined,
            },
          ]
        : [],
    );
    stage.label(labels);
  }

  dispose(): void {
    clearTimeout(this.#surveying);
    release(this.#scene);
  }

  /** The stars that can be clicked at this range, where they lie in the scene. */
  #markers(): Marker[] {
    const shown = this.#table.range < 2 * LOCAL_RANGE_LY ? this.#stars : this.#beacons;
    return shown.map((marker) => ({
      ...marker,
      position: marker.position.clone().sub(this.#focus),
    }));
  }

  #worldForm(): HTMLElement {
    const { sp, world } = this.context;
    const seed = element('input', {
      id: 'seed-text',
      ariaLabel: 'Seed text',
      value: world.seed_text,
      spellcheck: false,
    });
    const onsubmit = (event: Event) => {
      event.preventDefault();
      try {
        location.hash = fragment(
          `seedpath:${sp.world({ seed: seed.value }).world}/${this.galaxy.address}`,
        );
      } catch (error) {
        showError(error);
      }
    };
    const form = element(
      'form',
      { className: 'inline', onsubmit },
      seed,
      element('button', {}, 'Open'),
    );
    return element(
      'section',
      {},
      element('h2', {}, 'World seed'),
      form,
      note('Another seed keeps the catalog and remakes all else.'),
    );
  }

  async #paint(): Promise<void> {
    const { pool, stage, link } = this.context;
    const size = Math.min(stage.detail.mapWidth, 1280);
    const bands = await pool.spread([...Array(size).keys()], 64, (rows) =>
      pool.run('galaxyBand', link(this.galaxy.address), size, rows),
    );
    const bulge = halo([0.2, 0.14, 0.08], this.galaxy.bar_length_ly / 2, 0.16);
    bulge.material.defines = { SOFT: 1 };
    this.#field.add(
      diskOf(bands, size, PICTURE_REACH * this.galaxy.radius_ly),
      sparks(
        stage,
        bands.flatMap((band) => specksOf(band, Math.min(stage.size.x, stage.size.y, 800) / 700)),
      ),
      bulge,
    );
    stage.invalidate();
  }

  async #findBeacons(): Promise<void> {
    const { pool, stage, link } = this.context;
    const count = Math.min(stage.detail.stars / 50, 24);
    const found = await Promise.all(
      Array.from({ length: count }, (_, k) => {
        const radius = this.galaxy.radius_ly * (0.2 + (0.55 * k) / count);
        const at: Vec3 = [
          radius * Math.cos(k * GOLDEN_ANGLE),
          0,
          radius * Math.sin(k * GOLDEN_ANGLE),
        ];
        return pool.run('nearest', link(this.galaxy.address), 1, at);
      }),
    );
    this.#beacons = [...(this.#sol ? [this.#sol] : []), ...found.flat()].map((star) => ({
      ...this.#markerOf(star, star.address === SOL),
      size: 13,
      brightness: 1,
    }));
    const rings = sparks(stage, this.#beacons);
    rings.material.defines = { RINGED: 1 };
    this.#field.add(rings);
    stage.arrived();
  }

  #markerOf(star: Star, named: boolean): Marker {
    const light = MathUtils.clamp(13 - star.absolute_magnitude, 0, 19);
    return {
      address: star.address,
      name: named ? this.#nameOf(star.address) : undefined,
      position: new Vector3(...star.position_ly),
      color: star.color,
      size: 5 + 0.5 * light,
      brightness: 0.75 + 0.02 * light,
    };
  }

  #nameOf(address: string): string | undefined {
    try {
      return (this.context.sp.show(address) as System).name;
    } catch (error) {
      // The console may have removed it.
      if (error instanceof SeedpathError) return undefined;
      throw error;
    }
  }

  #surveyLater(): void {
    clearTimeout(this.#surveying);
    this.#surveying = setTimeout(() => void this.#survey(this.#focus.toArray()), SURVEY_DELAY_MS);
  }

  async #survey(at: Vec3): Promise<void> {
    const { pool, stage, link } = this.context;
    if (at.join() === this.#surveyed?.join()) return;
    this.#surveyed = at;
    const galaxy = link(this.galaxy.address);
    const [nearest, brightest] = await Promise.all([
      pool.run('nearest', galaxy, stage.detail.stars / 4, at),
      pool.run('brightest', galaxy, stage.detail.stars, at),
    ]);
    if (at !== this.#surveyed) return;
    const stars = [
      ...new Map([...nearest, ...brightest].map((star) => [star.address, star])).values(),
    ];
    // Labels are placed in turn, so the nearest star goes first, and then the brightest.
    const named = [
      ...new Set(
        [...nearest.slice(0, 1), ...brightest.slice(0, NAMED_STARS)].map((star) => star.address),
      ),
    ];
    const rank = (star: Star) =>
      named.includes(star.address) ? named.indexOf(star.address) : named.length;
    this.#stars = stars
      .sort((a, b) => rank(a) - rank(b))
      .map((star) => this.#markerOf(star, rank(star) < named.length));
    release(this.#local);
    this.#local.clear().add(sparks(stage, this.#stars));
    this.#listStars(nearest.slice(0, NAMED_STARS));
    stage.arrived();
  }

  #listStars(stars: (Star & Sighting)[]): void {
    const entries = stars.map((star) => ({
      href: this.context.href(star.address),
      name: this.#nameOf(star.address) ?? star.address,
      detail: `${star.origin} · ${amount(Math.round(star.distance_ly * 10) / 10, 'ly')}`,
    }));
    fill(this.#nearby, list('Nearby stars', entries));
  }
}
