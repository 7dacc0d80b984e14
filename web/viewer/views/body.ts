// A body, from its globe down to one rock. The scene has the body's axes, and the eye at its origin.
import { MathUtils, Quaternion, Ray, Scene, Sphere, Vector3, type Vector2 } from 'three';
import type { Body, Place, Surface, System, Tombstone } from 'seedpath';
import { anglesOf, Flyer, type Pose } from '../body/flyer';
import { Heavens } from '../body/heavens';
import { scenicSpot } from '../body/landing';
import { Scenery } from '../body/scenery';
import { Terrain } from '../body/terrain';
import { Daylight } from '../draw/daylight';
import { release } from '../draw/stage';
import { element, fill } from '../page/dom';
import { lastSegment, length, parentOf } from '../page/format';
import { actions, bodyList, list, showPlace } from '../page/panel';
import { fragment, rounded, type State } from '../page/route';
import type { Context, View } from '../view';
import { isSolid } from './system';

/** About how wide the region is that a click on the ground selects. */
const LANDING_WIDTH_M = 150;
const MIN_RANGE_M = 0.5;
const LISTED_OBJECTS = 12;

interface Ground {
  surface: Surface;
  terrain: Terrain;
  scenery: Scenery;
}

export class BodyView implements View<Place> {
  readonly #scene = new Scene();
  readonly #daylight: Daylight;
  readonly #heavens: Heavens;
  readonly #flyer: Flyer;
  readonly #ground?: Ground;
  readonly #nearby = element('div');
  readonly #wantedFrom = new Vector3();
  readonly #scenic: { lat: number; lon: number };
  #listed = '';
  #place?: Place;
  #trueSun = false;

  constructor(
    readonly context: Context,
    readonly body: Body,
    system: System,
  ) {
    this.#daylight = new Daylight(context.stage);
    const surface = isSolid(body) ? context.sp.surface(body) : undefined;
    const floor_m = body.sea === 'none' ? -Infinity : 0;
    const top = (direction: Vector3) =>
      body.radius_m + Math.max(surface?.height(direction.toArray()) ?? 0, floor_m);
    this.#flyer = new Flyer(body.radius_m, surface ? MIN_RANGE_M : 0.3 * body.radius_m, top);
    this.#heavens = new Heavens(context, this.#daylight, body, system, surface?.high_m);
    this.#scene.add(this.#heavens.group);
    this.#scenic = surface ? scenicSpot(surface) : { lat: body.ring_outer_m > 0 ? 22 : 6, lon: 0 };
    if (surface) {
      const terrain = new Terrain(context, this.#daylight, body, surface);
      const scenery = new Scenery(context, this.#daylight, surface);
      scenery.onLoad = () => this.#listObjects();
      this.#ground = { surface, terrain, scenery };
      this.#scene.add(terrain.group, scenery.flocks.scene);
    }
  }

  show(place: Place, state: URLSearchParams): void {
    const { href, stage, sp } = this.context;
    this.#flyer.go(this.#poseFor(place), state, stage.animates && !!this.#place);
    this.#place = place;
    this.#trueSun = state.get('sun') === 'true';
    if (this.#ground)
      this.#ground.scenery.chosen =
        place.kind === 'object' ? place.address.slice(this.body.address.length + 1) : undefined;
    const onGround = place.kind === 'region' || place.kind === 'object';
    showPlace(
      place,
      actions({
        'Open its model':
          place.kind === 'object' &&
          fragment(place.share_code, { scale: place.object_kind === 'rock' ? 50 : 20 }),
        Land: !onGround && this.#ground && href(this.#regionAt(this.#scenic)),
        'Back to orbit': onGround && href(this.body.address),
      }),
      this.#sunSwitch(),
      this.#nearby,
      !onGround && bodyList('Moons', sp.children(this.body) as (Body | Tombstone)[], href),
    );
    this.#aim();
  }

  state(): State {
    return { ...this.#flyer.state(), ...(this.#trueSun && { sun: 'true' }) };
  }

  drag(dx: number, dy: number, moves: boolean): void {
    this.#flyer.drag(dx, dy, moves);
  }

  zoom(factor: number): void {
    this.#flyer.zoom(factor);
  }

  isOverThing(point: Vector2): boolean {
    return !!this.#ground?.scenery.hit(this.#flyer.eye_m, this.context.stage.ray(point));
  }

  pick(point: Vector2): void {
    if (!this.#ground) return;
    const { eye_m } = this.#flyer;
    const direction = this.context.stage.ray(point);
    const standing = this.#ground.scenery.hit(eye_m, direction);
    const sea =
      this.body.sea === 'none'
        ? null
        : new Ray(eye_m, direction).intersectSphere(
            new Sphere(new Vector3(), this.body.radius_m),
            new Vector3(),
          );
    const land = this.#ground.surface.cast(
      eye_m.toArray(),
      direction.toArray(),
      sea?.distanceTo(eye_m),
    );
    const spot = land ? new Vector3(...land.position_m) : sea;
    if (
      standing &&
      standing.distance_m - standing.object.size_m < (spot?.distanceTo(eye_m) ?? Infinity)
    ) {
      location.hash = this.context.href(`${this.body.address}/${standing.object.path}`);
    } else if (spot) {
      const { lat, lon } = anglesOf(spot);
      location.hash = this.context.href(this.#regionAt({ lat, lon }), {
        lat: lat.toFixed(7),
        lon: lon.toFixed(7),
        range: rounded(Math.min(this.#flyer.pose.range, LANDING_WIDTH_M / 2)),
      });
    }
  }

  draw(): void {
    const { stage } = this.context;
    const { eye_m, spot_m } = this.#flyer;
    this.#aim();
    this.#daylight.uniforms.sun.value.copy(
      this.#trueSun ? this.#towardStar() : this.#flatteringSun(),
    );
    this.#daylight.uniforms.shadowTexel.value = 0;
    this.#heavens.follow(eye_m);
    this.#ground?.terrain.follow(eye_m);
    this.#markSelection();
    if (this.#ground?.scenery.arrange(eye_m)) {
      this.#daylight.castShadows(
        this.#ground.scenery.flocks.scene,
        spot_m.clone().sub(eye_m),
        3 * this.#flyer.pose.range + 15,
      );
    }
    stage.render(this.#scene);
    if (this.#flyer.flying) stage.invalidate();
  }

  dispose(): void {
    this.#ground?.terrain.dispose();
    this.#ground?.surface.close();
    this.#daylight.dispose();
    release(this.#scene);
  }

  /** Points the camera, and asks for the ground and objects that it needs. */
  #aim(): void {
    const { stage } = this.context;
    const { radius_m, ring_outer_m } = this.body;
    const { eye_m, aloft, pose } = this.#flyer;
    const clearance_m = this.#flyer.aim(stage.camera);
    const { low_m = 0, high_m = 0 } = this.#ground?.surface ?? {};
    const horizon = (from_m: number) =>
      Math.sqrt(Math.max(from_m ** 2 - (radius_m + low_m) ** 2, 0));
    stage.camera.near = Math.max(0.25 * Math.min(clearance_m, 0.5 * pose.range), 0.05);
    stage.camera.far =
      horizon(eye_m.length()) + horizon(Math.max(1.01 * radius_m + high_m, ring_outer_m));
    stage.camera.updateProjectionMatrix();
    if (!this.#ground) stage.hint('Drag to turn it. A giant has no ground to land on.');
    else if (aloft > 0.15) stage.hint('Click anywhere to land. Drag to turn, scroll to descend.');
    else stage.hint('Click an object to select it, or the ground to move.');
    if (this.#ground && this.#wantedFrom.distanceTo(eye_m) > 0.1 * clearance_m) {
      this.#wantedFrom.copy(eye_m);
      if (stage.renderer) this.#ground.terrain.want(eye_m);
      this.#ground.scenery.want(eye_m);
    }
  }

  #poseFor(place: Place): Pose {
    const { pose } = this.#flyer;
    const { radius_m, ring_outer_m } = this.body;
    const extent_m = Math.max(
      1.2 * radius_m + (this.#ground?.surface.high_m ?? 0),
      0.92 * ring_outer_m,
    );
    const globe_m = extent_m * this.context.stage.fit - radius_m;
    if (place.kind === 'region') {
      const range = Math.min(0.5 * place.width_m, globe_m);
      return {
        ...pose,
        lat: place.center_latitude_deg,
        lon: place.center_longitude_deg,
        range,
        pitch: 9,
        lift: 0,
      };
    }
    if (place.kind === 'object') {
      const tall = place.object_kind === 'tree';
      return {
        ...pose,
        lat: place.latitude_deg,
        lon: place.longitude_deg,
        range: (tall ? 2 : 2.6) * place.size_m,
        pitch: 15,
        lift: (tall ? 0.48 : 0.3) * place.size_m,
      };
    }
    return { ...pose, ...(!this.#place && this.#scenic), range: globe_m, lift: 0 };
  }

  #regionAt({ lat, lon }: { lat: number; lon: number }): string {
    const level = Math.round(Math.log2((0.5 * Math.PI * this.body.radius_m) / LANDING_WIDTH_M));
    return this.context.sp.locate(this.body, { lat, lon, level: MathUtils.clamp(level, 0, 24) })
      .address;
  }

  /** Wherever the camera goes, it is afternoon there. */
  #flatteringSun(): Vector3 {
    const { up, ahead, right } = this.#flyer.axes(0);
    const { aloft } = this.#flyer;
    return up
      .multiplyScalar(0.52 + 0.14 * aloft)
      .addScaledVector(right, -0.76)
      .addScaledVector(ahead, -0.34 + 0.5 * aloft)
      .normalize();
  }

  #towardStar(): Vector3 {
    const toward = new Vector3();
    for (let at: string | undefined = this.body.address; at?.includes('/b:'); at = parentOf(at)) {
      toward.sub(new Vector3(...(this.context.sp.show(at) as Body).position_m));
    }
    return toward.normalize().applyQuaternion(new Quaternion(...this.body.orientation).invert());
  }

  #sunSwitch(): HTMLElement {
    const box = element('input', { type: 'checkbox', checked: this.#trueSun });
    box.onchange = () => {
      this.#trueSun = box.checked;
      this.context.amend();
      this.context.stage.invalidate();
    };
    return element('label', { className: 'note' }, box, ' Light it from where its star really is');
  }

  #markSelection(): void {
    const place = this.#place;
    if (place?.kind === 'object') {
      const { x, y, z } = new Vector3(...place.position_m).sub(this.#flyer.eye_m);
      this.#ground?.terrain.marker.set(
        x,
        y,
        z,
        (place.object_kind === 'tree' ? 0.3 : 0.75) * place.size_m,
      );
    } else {
      this.#ground?.terrain.marker.setW(0);
    }
  }

  #listObjects(): void {
    const { sp, href } = this.context;
    const objects =
      this.#flyer.aloft > 0
        ? []
        : (this.#ground?.scenery.around(this.#flyer.spot_m, LISTED_OBJECTS) ?? []);
    const listed = objects.map((object) => object.path).join();
    if (listed === this.#listed) return;
    this.#listed = listed;
    const entries = objects.map(({ path, size_m }) => {
      const address = `${this.body.address}/${path}`;
      return {
        href: href(address),
        name: (sp.show(address) as Place).name,
        tag: lastSegment(path),
        detail: length(size_m),
      };
    });
    fill(this.#nearby, list('Objects nearby', entries));
  }
}
