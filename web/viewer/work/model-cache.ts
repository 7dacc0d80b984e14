// Built models in IndexedDB. A fingerprint names one design by one version of its generator, whose
// output never changes, so an entry never goes stale.
import type { Seedpath, VoxelMesh } from 'seedpath';

const STORE = 'models';
const MAX_ENTRIES = 100;
const MAX_VERTICES = 2e6;

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB failed'));
  });
}

let database: Promise<IDBDatabase> | undefined;

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open('seedpath', 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(STORE).createIndex('stored', 'stored');
    database = settled(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

async function read(key: IDBValidKey): Promise<VoxelMesh | undefined> {
  const store = await openStore('readonly');
  return (await settled(store.get(key) as IDBRequest<{ mesh: VoxelMesh } | undefined>))?.mesh;
}

async function write(key: IDBValidKey, mesh: VoxelMesh): Promise<void> {
  const store = await openStore('readwrite');
  store.put({ mesh, stored: Date.now() }, key);
  const oldestFirst = await settled(store.index('stored').getAllKeys());
  for (const old of oldestFirst.slice(0, -MAX_ENTRIES)) store.delete(old);
}

/** Where storage is refused or full, models are simply built each time. */
export async function cachedModel(sp: Seedpath, code: string, fingerprint: string, scale: number) {
  const key = [fingerprint, scale];
  const kept = await read(key).catch(() => undefined);
  if (kept) return { mesh: kept, cached: true };
  const mesh = sp.voxels(code, { scale });
  if (mesh.positions.length / 3 <= MAX_VERTICES) await write(key, mesh).catch(() => undefined);
  return { mesh, cached: false };
}
