import type { Place, Seedpath, ShareCode, World } from 'seedpath';
import type { Stage } from './draw/stage';
import type { Gestures } from './page/input';
import type { State } from './page/route';
import type { Pool } from './work/pool';

/** What every view is lent. */
export interface Context {
  sp: Seedpath;
  pool: Pool;
  stage: Stage;
  world: World;
  link(this: void, address: string): string;
  href(this: void, address: string, state?: State): string;
  /** Rewrites the URL without adding to the history. */
  amend(thing?: string): void;
}

/** One kind of picture. It lasts while the selection stays within its subject. */
export interface View<Subject = Place | ShareCode> extends Gestures {
  show(subject: Subject, state: URLSearchParams): void;
  draw(): void;
  /** What the URL needs to come back to this picture. */
  state(): State;
  dispose(): void;
}
