// A portrait of a galaxy's density field. The noise here is only paint: no star follows it.
import type { Galaxy, Seedpath } from 'seedpath';

export interface GalaxyBand {
  pixels: Uint8Array;
  /** Specks of light at their populations' heights, which give depth: x, y, z, red, green, blue. */
  specks: Float32Array;
}

/** How far the picture reaches, in radii of the disk. */
export const PICTURE_REACH = 1.08;

const POPULATIONS = 6;
const YOUNG = 2;
// The light of a star of the thin disk, thick disk, young arms and bulge, bluer than life.
const LIGHT = [
  [0.38, 0.35, 0.38],
  [0.33, 0.27, 0.21],
  [30, 66, 150],
  [0.66, 0.46, 0.26],
];
const REDDENING = [0.76, 1, 1.3];
const KNEE = 0.7;
const WHITE = 260;
const SPECKS_PER_PICTURE = 110000;

function sampleField(sp: Seedpath, galaxy: Galaxy, link: string, size: number, rows: number[]) {
  const noise = (label: string, cells: number, octaves: number, gain: number) =>
    sp.noise(sp.derive(galaxy.seed, 'x.viewer', label), {
      frequency: cells / galaxy.scale_length_ly,
      octaves,
      gain,
    });
  const across = (index: number) =>
    ((2 * (index + 0.5)) / size - 1) * PICTURE_REACH * galaxy.radius_ly;
  const x = Float64Array.from({ length: size * rows.length }, (_, k) => across(k % size));
  const z = x.map((_, k) => across(rows[Math.floor(k / size)]));
  const radii = x.map((_, k) => Math.hypot(x[k], z[k]));
  // The disk turns faster inside than out, which shears its dust into trailing streaks.
  const angles = radii.map(
    (r, k) => Math.atan2(z[k], x[k]) + 1.1 * Math.log(0.15 + r / galaxy.scale_length_ly),
  );
  const dust = noise(
    'dust',
    3,
    6,
    0.75,
  )(
    radii.map((r, k) => r * Math.cos(angles[k])),
    radii.map((r, k) => r * Math.sin(angles[k])),
  );
  const eddies = noise('eddies', 1.1, 4, 0.6)(x, z);
  const positions = new Float64Array(3 * x.length);
  radii.forEach((radius, k) => {
    const stir = 1 + 0.15 * eddies[k] * Math.min(((2 * radius) / galaxy.bar_length_ly) ** 4, 1);
    positions[3 * k] = x[k] * stir;
    positions[3 * k + 2] = z[k] * stir;
  });
  return {
    x,
    z,
    dust,
    clusters: noise('clusters', 1.8, 7, 0.88)(x, z),
    ...sp.columns(link, positions),
  };
}

export function galaxyBand(sp: Seedpath, link: string, size: number, rows: number[]): GalaxyBand[] {
  const galaxy = sp.show(link) as Galaxy;
  const field = sampleField(sp, galaxy, link, size, rows);
  const exposure = 2.2 / sp.columns(link, [3 * galaxy.scale_length_ly, 0, 0]).stars_per_ly2[0];
  const chances = sp
    .stream(sp.derive(galaxy.seed, 'x.viewer', `specks:${rows[0]}`))
    .f32(2 * field.x.length);
  const pixels = new Uint8ClampedArray(4 * field.x.length);
  const specks: number[] = [];
  const light = [0, 0, 0];
  for (let k = 0; k < field.x.length; k++) {
    const depth = 1.5 * field.dust_depth[k] * Math.exp(4.5 * field.dust[k]);
    const cluster = Math.exp(3.8 * field.clusters[k]);
    for (let channel = 0; channel < 3; channel++) {
      let sum = 0;
      for (let population = 0; population < LIGHT.length; population++) {
        const stars = field.stars_per_ly2[POPULATIONS * k + population];
        sum += stars * LIGHT[population][channel] * (population === YOUNG ? cluster : 1);
      }
      light[channel] = exposure * sum * (0.12 + 0.88 * Math.exp(-depth * REDDENING[channel]));
    }
    const mean = (light[0] + light[1] + light[2]) / 3 + 1e-9;
    const rim = Math.hypot(field.x[k], field.z[k]) / (PICTURE_REACH * galaxy.radius_ly);
    const shown =
      (Math.asinh(mean / KNEE) / Math.asinh(WHITE / KNEE)) ** 0.85 * Math.max(1 - rim ** 8, 0);
    for (let channel = 0; channel < 3; channel++) {
      pixels[4 * k + channel] = 255 * shown * (light[channel] / mean) ** (0.7 - 0.4 * shown);
    }
    if (chances[2 * k] < (shown * SPECKS_PER_PICTURE) / (size * size)) {
      const side = 2 * chances[2 * k + 1] - 1;
      const height =
        Math.sign(side) * Math.log(1.001 - Math.abs(side)) * field.height_ly[POPULATIONS * k];
      specks.push(field.x[k], 0.6 * height, field.z[k], ...light.map((part) => part / mean));
    }
  }
  return [{ pixels: new Uint8Array(pixels.buffer), specks: Float32Array.from(specks) }];
}
