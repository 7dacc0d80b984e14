// The ground of a solid body. Positions are body-fixed metres from its centre; +Y is north.
import type { Argument, Bridge } from './bridge.js';
import { invalid, whole } from './error.js';
import { triples } from './kit.js';
import type { Vec3 } from './records.js';

/** A quadtree cell: `r:face.level.i.j`. */
export interface Region {
  face: number;
  level: number;
  i: number;
  j: number;
}

/** The names of the numbers in `materials`. */
export const MATERIALS = [
  'rock',
  'regolith',
  'sand',
  'ice',
  'snow',
  'basalt',
  'lava',
  'seabed',
  'tundra',
  'grass',
  'scrub',
  'forest',
  'taiga',
] as const;

/** Where the parts of a mesh's vertex lie, in bytes: three floats, three, one, then RGB and a byte. */
export const VERTEX = {
  size: 32,
  position: 0,
  normal: 12,
  height: 24,
  color: 28,
  material: 31,
} as const;

/** Points of the ground, as parallel arrays. */
export interface Ground {
  heights_m: Float64Array;
  /** Three for each point. */
  normals: Float32Array;
  temperatures_k: Float32Array;
  moistures: Float32Array;
  materials: Uint8Array;
  /** sRGB, three for each point. */
  colors: Uint8Array;
  /** As seen from above, four for each point. The fourth is 255 on open sea. */
  top_colors: Uint8Array;
}

export interface Bounds {
  /** A side. */
  samples: number;
  /** The most that the true ground lies above or below the triangles. */
  error_m: number;
  low_m: number;
  high_m: number;
}

export interface Patch extends Ground, Bounds {
  /** Three for each sample, row by row. */
  directions: Float64Array;
}

export interface Mesh extends Bounds {
  /** What the vertices' positions count from. */
  origin_m: Vec3;
  radius_m: number;
  /** Interleaved as VERTEX says, ready for a GPU. */
  vertices: Uint8Array;
}

/** As `sp_lod_view`. */
export interface LodView {
  eye_m: Vec3;
  samples?: number;
  error_rad?: number;
  spacing_rad?: number;
  max_level?: number;
  sea?: boolean;
  /** Holds all the ground to `error_rad`, and not only most of it. That takes far more regions. */
  worst_case?: boolean;
  /** The most regions to choose; default 1,024. */
  capacity?: number;
}

export interface SelectedRegion {
  region: Region;
  /** For `indices`. */
  stitch: number;
  /** Wholly below the horizon. */
  hidden: boolean;
  distance_m: number;
}

/** The objects of a region, as parallel arrays. */
export interface Objects {
  /** The N of each `o:N`. */
  slots: Uint32Array;
  /** Places in the surface's `palette`. */
  models: Uint32Array;
  /** Three for each object. */
  positions_m: Float64Array;
  /** Four for each object: x, y, z, w. */
  orientations: Float64Array;
  sizes_m: Float64Array;
  /** What to multiply the model by. */
  scales: Float64Array;
}

export interface RayHit {
  distance_m: number;
  position_m: Vec3;
  height_m: number;
  material: string;
}

const DEFAULT_SAMPLES = 65;
const TRUE_GROUND = 24;

function cell({ face, level, i, j }: Region): Uint32Array {
  return Uint32Array.of(whole('face', face), whole('level', level), whole('i', i), whole('j', j));
}

function vector(value: Vec3): Float64Array {
  return Float64Array.of(value[0], value[1], value[2]);
}

function side(samples?: number): number {
  return whole('samples', samples ?? 0) || DEFAULT_SAMPLES;
}

/** It keeps the world that it was opened in. Close it to free its memory before the session's. */
export class Surface {
  declare readonly address: string;
  declare readonly radius_m: number;
  /** Bounds on every height of the body. */
  declare readonly low_m: number;
  declare readonly high_m: number;
  /** The share codes of the models that its objects use. */
  declare readonly palette: string[];

  readonly #bridge: Bridge;
  #place: number;

  /** @internal */
  constructor(bridge: Bridge, place: number) {
    this.#bridge = bridge;
    this.#place = place;
    try {
      Object.assign(this, this.#call<[object]>('surface')[0]);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The height of the true ground in a direction of any length. */
  height(direction: Vec3): number {
    return this.#call<[number]>('height', vector(direction))[0];
  }

  /** The ground in unit directions, given as x, y, z in turn. A level leaves out finer detail. */
  sample(directions: ArrayLike<number>, level = TRUE_GROUND): Ground {
    return this.#call<[Ground]>('sample', ...triples(directions), whole('level', level))[0];
  }

  patch(region: Region, options: { samples?: number; true_ground?: boolean } = {}): Patch {
    return this.#call<[Patch]>(
      'patch',
      cell(region),
      side(options.samples),
      !!options.true_ground,
    )[0];
  }

  /** A region's vertices, which never depend on its neighbours. `sea` lifts and colours seas. */
  mesh(region: Region, options: { samples?: number; sea?: boolean } = {}): Mesh {
    return this.#call<[Mesh]>('mesh', cell(region), side(options.samples), !!options.sea)[0];
  }

  /** The triangles of any mesh with that stitch mask and that many samples. */
  indices(stitch = 0, samples?: number): Uint32Array {
    return this.#bridge.call<[Uint32Array]>('indices', side(samples), whole('stitch', stitch))[0];
  }

  /** Chooses regions that cover the body once, finer near the eye, and join without cracks. */
  select(view: LodView): SelectedRegion[] {
    const { error_rad = 0, spacing_rad = 0, max_level = 0, capacity = 1024 } = view;
    return this.#call(
      'select',
      vector(view.eye_m),
      side(view.samples),
      Number(error_rad),
      Number(spacing_rad),
      whole('max_level', max_level),
      !!view.sea,
      !!view.worst_case,
      whole('capacity', capacity),
    );
  }

  objects(region: Region): Objects {
    return this.#call<[Objects]>('objects', cell(region))[0];
  }

  /** The regions whose largest objects would look at least `angle_rad` wide from an eye. */
  object_regions(eye_m: Vec3, angle_rad: number): Region[] {
    return this.#call('object_regions', vector(eye_m), Number(angle_rad));
  }

  /** Where a ray first meets the ground. It passes through seas and objects. */
  cast(origin_m: Vec3, direction: Vec3, length_m = Infinity): RayHit | undefined {
    return this.#call<RayHit[]>('cast', vector(origin_m), vector(direction), Number(length_m)).at(
      0,
    );
  }

  close(): void {
    if (this.#place) this.#call('close');
    this.#place = 0;
  }

  #call<Results extends unknown[]>(name: string, ...values: Argument[]): Results {
    if (!this.#place) throw invalid('the surface is closed');
    return this.#bridge.call<Results>(name, this.#place, ...values);
  }
}
