// Workers, each with a session of its own, and one queue of jobs for them all.
import type { Jobs } from './jobs';

type Name = keyof Jobs;
export type Result<Job extends Name> = Awaited<ReturnType<Jobs[Job]>>;
type Values<Job extends Name> =
  Parameters<Jobs[Job]> extends [unknown, ...infer Rest] ? Rest : never;

export interface Request {
  name: Name;
  values: unknown[];
}

export interface Reply {
  result?: unknown;
  error?: string;
}

interface Job {
  request: Request;
  settle?: (reply: Reply) => void;
}

const MAX_WORKERS = 6;

export class Pool {
  #idle: Worker[] = [];
  #waiting: Job[] = [];
  #running = new Map<Worker, Job>();
  #done = 0;

  constructor(
    wasm: WebAssembly.Module,
    readonly onProgress: (done: number, total: number) => void,
  ) {
    const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), MAX_WORKERS);
    for (let k = 0; k < count; k++) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.postMessage(wasm);
      worker.onmessage = (event: MessageEvent<Reply>) => this.#finish(worker, event.data);
      worker.onerror = () => this.#finish(worker, { error: 'a worker could not be started' });
      this.#idle.push(worker);
    }
  }

  run<Job extends Name>(name: Job, ...values: Values<Job>): Promise<Result<Job>> {
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Reply) =>
        error === undefined ? resolve(result as Result<Job>) : reject(new Error(error));
      this.#waiting.push({ request: { name, values }, settle });
      this.#dispatch();
    });
  }

  /** Runs a job on slices of the items, so that all workers share them. */
  async spread<Item, Made>(
    items: Item[],
    slice: number,
    job: (items: Item[]) => Promise<Made[]>,
  ): Promise<Made[]> {
    const jobs = [];
    for (let first = 0; first < items.length; first += slice)
      jobs.push(job(items.slice(first, first + slice)));
    return (await Promise.all(jobs)).flat();
  }

  /** The promises of all jobs so far never settle, so a view that has been left hears no more. */
  cancel(): void {
    this.#waiting = [];
    for (const job of this.#running.values()) job.settle = undefined;
  }

  #finish(worker: Worker, reply: Reply): void {
    const job = this.#running.get(worker);
    if (!job) return;
    job.settle?.(reply);
    this.#running.delete(worker);
    this.#idle.push(worker);
    this.#done++;
    // Later, so that what the result leads to is already queued and progress does not flicker.
    setTimeout(() => this.#dispatch());
  }

  #dispatch(): void {
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      const [worker] = this.#idle.splice(0, 1);
      const [job] = this.#waiting.splice(0, 1);
      this.#running.set(worker, job);
      worker.postMessage(job.request);
    }
    const left = this.#waiting.length + this.#running.size;
    this.onProgress(this.#done, this.#done + left);
    if (left === 0) this.#done = 0;
  }
}
