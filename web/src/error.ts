/** The name of an `sp_status`. */
export type Status =
  | 'ok'
  | 'invalid'
  | 'absent'
  | 'tombstone'
  | 'refused'
  | 'limit'
  | 'too-small'
  | 'no-memory'
  | 'stopped'
  | 'io'
  | 'corrupt'
  | 'busy';

/** Something that a verb says beside its results. */
export interface LogEntry {
  level: 'info' | 'warning' | 'error';
  status: Status;
  message: string;
  /** What it is about. */
  address?: string;
  /** Malformed text. */
  input?: string;
  /** The offending byte of `input`, in UTF-8. */
  offset?: number;
}

/** A call that the library would not carry out. The session is as it was before. */
export class SeedpathError extends Error {
  override readonly name = 'SeedpathError';
  readonly status: Status;
  readonly address?: string;
  readonly input?: string;
  readonly offset?: number;

  /** @param records What the verb wrote before it failed. */
  constructor(
    entry: Omit<LogEntry, 'level'>,
    readonly records: unknown[] = [],
  ) {
    super(entry.message);
    this.status = entry.status;
    this.address = entry.address;
    this.input = entry.input;
    this.offset = entry.offset;
  }
}

export function invalid(message: string): SeedpathError {
  return new SeedpathError({ status: 'invalid', message });
}

/** WebAssembly would silently wrap any other number into 32 bits. */
export function whole(name: string, value: number): number {
  if (!Number.isInteger(value) || value < 0 || value >= 2 ** 31) {
    throw invalid(`${name} is a whole number from 0 to ${2 ** 31 - 1}, not ${value}`);
  }
  return value;
}
