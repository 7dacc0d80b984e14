// The URL's fragment: a link or a share code, and then the page's own state after `&`.

export type State = Record<string, string | number>;

export function fragment(thing: string, state: State = {}): string {
  return ['#' + thing, ...Object.entries(state).map(([name, value]) => `${name}=${value}`)].join(
    '&',
  );
}

export function splitFragment(hash: string): [thing: string, state: URLSearchParams] {
  const [thing, ...state] = hash.replace(/^#/, '').split('&');
  return [thing, new URLSearchParams(state.join('&'))];
}

/** A number from the state. A URL can hold anything, so it is kept within its range. */
export function numberIn(
  state: URLSearchParams,
  name: string,
  fallback: number,
  low = -1e9,
  high = 1e9,
): number {
  const value = Number.parseFloat(state.get(name) ?? '');
  return Math.min(Math.max(Number.isFinite(value) ? value : fallback, low), high);
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toPrecision(digits));
}
