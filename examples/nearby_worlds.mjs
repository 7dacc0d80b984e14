// Finds the nearest worlds with seas, and measures one sixth of the ground of each.
//
//     make -C web package && node examples/nearby_worlds.mjs
//
// With the package installed, import from 'seedpath' instead.
import { createSeedpath } from '../web/dist/index.js';

const sp = await createSeedpath({ seed: 'my game' });

// A search does not go by distance, so its `limit` would not keep the nearest.
const worlds = sp.find('Sol', { radius: 20, where: ['sea = water'] });
worlds.sort((a, b) => a.distance_ly - b.distance_ly);

for (const body of worlds.slice(0, 5)) {
  const surface = sp.surface(body);
  const { heights_m } = surface.patch({ face: 0, level: 0, i: 0, j: 0 });
  const peak = Math.round(Math.max(...heights_m));
  surface.close();
  console.log(`${body.address}  ${body.name}, ${body.distance_ly.toFixed(1)} ly: up to ${peak} m`);
}
