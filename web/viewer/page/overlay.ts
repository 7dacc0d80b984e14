// The identity of the selection, each part with a copy button.
import { byId, element, fill } from './dom';

const CONFIRM_MS = 1500;

function row(name: string, value: string): HTMLElement[] {
  const text = element('code', { id: name.toLowerCase().replace(' ', '-'), title: value }, value);
  const button = element('button', { ariaLabel: `Copy ${name.toLowerCase()}` }, 'Copy');
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(value);
      button.textContent = 'Copied';
    } catch {
      // There is no clipboard on a page that is not served securely.
      getSelection()?.selectAllChildren(text);
      button.textContent = 'Ctrl+C';
    }
    setTimeout(() => (button.textContent = 'Copy'), CONFIRM_MS);
  };
  return [element('dt', {}, name), element('dd', {}, text, button)];
}

export function showIdentity(rows: Record<string, string>): void {
  fill(byId('identity'), ...Object.entries(rows).flatMap(([name, value]) => row(name, value)));
}
