// Streams of draws, and noise. A seed is its 32 hex digits.
import { text, type Bridge } from './bridge.js';
import { invalid, whole } from './error.js';

const DRAWS = ['u32', 'u64', 'f32', 'f64', 'int', 'normal'] as const;
const NOISE_KINDS = ['gradient', 'ridged', 'cellular', 'cell-edges', 'cell-values'] as const;

/** xoshiro128**, as in `stream.h`. Each method takes the next `count` draws. */
export class Stream {
  readonly #bridge: Bridge;
  #state: Uint32Array;

  /** @internal */
  constructor(bridge: Bridge, seed: string) {
    this.#bridge = bridge;
    [this.#state] = bridge.call<[Uint32Array]>('stream', text(seed));
  }

  u32(count: number): Uint32Array {
    return this.#draw('u32', count);
  }

  u64(count: number): BigUint64Array {
    return this.#draw('u64', count);
  }

  /** Uniform in [0, 1). */
  f32(count: number): Float32Array {
    return this.#draw('f32', count);
  }

  /** Uniform in [0, 1). */
  f64(count: number): Float64Array {
    return this.#draw('f64', count);
  }

  /** Integers from `low` to `high`, both included, without bias. */
  int(count: number, low: number, high: number): Float64Array {
    if (!Number.isSafeInteger(low) || !Number.isSafeInteger(high)) {
      throw invalid(`the bounds are whole numbers within 2^53, not ${low} and ${high}`);
    }
    return this.#draw('int', count, low, high);
  }

  normal(count: number, mean = 0, deviation = 1): Float64Array {
    return this.#draw('normal', count, mean, deviation);
  }

  #draw<Draws>(kind: (typeof DRAWS)[number], count: number, first = 0, second = 0): Draws {
    const [draws, state] = this.#bridge.call<[Draws, Uint32Array]>(
      'draw',
      this.#state,
      DRAWS.indexOf(kind),
      whole('count', count),
      Number(first),
      Number(second),
    );
    this.#state = state;
    return draws;
  }
}

/** As `sp_noise_options`. */
export interface NoiseOptions {
  kind?: (typeof NOISE_KINDS)[number];
  /** 1 (the default) to 32. */
  octaves?: number;
  /** The first octave's cells per unit of position; default 1. */
  frequency?: number;
  /** Each octave's frequency over the last one's; default 2. */
  lacunarity?: number;
  /** Each octave's weight over the last one's; default 0.5. */
  gain?: number;
}

/** Samples a noise at each (x[k], y[k]), or in three dimensions if `z` is given. */
export type Noise = (
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  z?: ArrayLike<number>,
) => Float32Array;

export function doubles(values: ArrayLike<number>): Float64Array {
  return values instanceof Float64Array ? values : Float64Array.from(values);
}

/** Points as x, y, z in turn, and how many there are. */
export function triples(values: ArrayLike<number>): [Float64Array, number] {
  if (values.length % 3 !== 0) throw invalid(`${values.length} numbers are not x, y, z in turn`);
  return [doubles(values), values.length / 3];
}

export function createNoise(bridge: Bridge, seed: string, options: NoiseOptions): Noise {
  const { kind = 'gradient', octaves = 0, frequency = 0, lacunarity = 0, gain = 0 } = options;
  if (!NOISE_KINDS.includes(kind)) throw invalid(`a noise's kind is ${NOISE_KINDS.join(', ')}`);
  const settings = [
    NOISE_KINDS.indexOf(kind),
    whole('octaves', octaves),
    frequency,
    lacunarity,
    gain,
  ].map(Number);
  const noise: Noise = (x, y, z) => {
    if (y.length !== x.length || (z && z.length !== x.length)) {
      throw invalid('the coordinate arrays differ in length');
    }
    const axes = [doubles(x), doubles(y), z ? doubles(z) : null];
    return bridge.call<[Float32Array]>(
      'noise',
      text(seed),
      ...settings,
      ...axes,
      whole('the length', x.length),
    )[0];
  };
  // So that a bad seed or option is refused here, and not at the first use.
  noise([], []);
  return noise;
}
