// What workers do. Each job names its subject by a link, so a worker needs no other state.
import type { Region, Seedpath, Surface, Vec3, VoxelOptions } from 'seedpath';
import { galaxyBand } from './galaxy-light';
import { cachedModel } from './model-cache';

let opened: { link: string; surface: Surface } | undefined;

function surfaceOf(sp: Seedpath, link: string): Surface {
  if (opened?.link !== link) {
    const surface = sp.surface(link);
    opened?.surface.close();
    opened = { link, surface };
  }
  return opened.surface;
}

/** The directions of some rows of a map, laid out as three.js lays a texture on a sphere. */
function mapDirections(width: number, rows: number[]): Float64Array {
  const directions = new Float64Array(3 * width * rows.length);
  rows.forEach((row, y) => {
    const polar = (2 * Math.PI * (row + 0.5)) / width;
    for (let x = 0; x < width; x++) {
      const turn = (2 * Math.PI * (x + 0.5)) / width;
      const at = 3 * (y * width + x);
      directions[at] = -Math.cos(turn) * Math.sin(polar);
      directions[at + 1] = -Math.cos(polar);
      directions[at + 2] = Math.sin(turn) * Math.sin(polar);
    }
  });
  return directions;
}

/** A whole small map of a body as it looks from afar. */
function portrait(sp: Seedpath, link: string, solid: boolean, width: number): Uint8Array {
  const directions = mapDirections(width, [...Array(width / 2).keys()]);
  const { colors } = sp.clouds(link, directions);
  if (!solid) return colors;
  const ground = surfaceOf(sp, link).sample(directions, 0).top_colors;
  return ground.map((value, k) => value + ((colors[k] - value) * colors[k | 3]) / 255);
}

export const jobs = {
  portrait,
  galaxyBand,
  cachedModel,
  meshes: (sp: Seedpath, link: string, regions: Region[], samples: number) =>
    regions.map((region) => surfaceOf(sp, link).mesh(region, { samples, sea: true })),
  objects: (sp: Seedpath, link: string, regions: Region[]) =>
    regions.map((region) => surfaceOf(sp, link).objects(region)),
  voxels: (sp: Seedpath, code: string, options: VoxelOptions) => sp.voxels(code, options),
  clouds: (sp: Seedpath, link: string, width: number, rows: number[]) => [
    sp.clouds(link, mapDirections(width, rows)).colors,
  ],
  brightest: (sp: Seedpath, link: string, limit: number, at?: Vec3) =>
    sp.sky(link, { at, limit, brief: true }),
  nearest: (sp: Seedpath, link: string, limit: number, at?: Vec3) =>
    sp.near(link, { at, limit, brief: true }),
};

export type Jobs = typeof jobs;
