// The one place where refusals and warnings are shown.
import { SeedpathError } from 'seedpath';
import { byId, element, fill, type Child } from './dom';

export function clearMessage(): void {
  fill(byId('message'));
}

function show(className: string, ...children: Child[]): void {
  const close = element('button', { ariaLabel: 'Dismiss', onclick: clearMessage }, '×');
  fill(Object.assign(byId('message'), { className }), element('div', {}, ...children), close);
}

function markedInput(input: string, byteOffset: number): HTMLElement {
  const before = new TextDecoder().decode(new TextEncoder().encode(input).subarray(0, byteOffset));
  const [bad = ' ', ...after] = input.slice(before.length);
  return element('code', {}, before, element('mark', {}, bad), after.join(''));
}

export function showError(error: unknown): void {
  const { input, offset = 0 } = error instanceof SeedpathError ? error : {};
  const text = error instanceof Error ? error.message : String(error);
  show('error', text, input !== undefined && markedInput(input, offset));
}

export function showWarning(text: string): void {
  show('warning', text);
}
