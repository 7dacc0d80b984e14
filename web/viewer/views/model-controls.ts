// Controls made from a generator's parameter specs.
import type { Param, ParamValue } from 'seedpath';
import { element } from '../page/dom';

export interface Control {
  row: HTMLElement;
  set(value: ParamValue): void;
}

export function labelled(text: string, ...parts: HTMLElement[]): HTMLElement {
  return element('label', { className: 'control' }, element('span', {}, text), ...parts);
}

export function chooser(
  name: string,
  options: [value: string, text: string][],
  change: (value: string) => void,
): HTMLSelectElement {
  const select = element(
    'select',
    { name },
    ...options.map(([value, text]) => element('option', { value }, text)),
  );
  select.onchange = () => change(select.value);
  return select;
}

export function controlFor(param: Param, change: (value: ParamValue) => void): Control {
  const name = param.path;
  const row = (...parts: HTMLElement[]) =>
    Object.assign(labelled(param.label ?? name, ...parts), { title: param.help ?? '' });
  if (param.kind === 'enum') {
    const select = chooser(
      name,
      (param.options ?? []).map((option) => [option, option]),
      change,
    );
    return { row: row(select), set: (value) => (select.value = String(value)) };
  }
  if (param.kind === 'bool') {
    const box = element('input', { name, type: 'checkbox' });
    box.onchange = () => change(box.checked);
    return { row: row(box), set: (value) => (box.checked = value === true) };
  }
  const slider = element('input', {
    name,
    type: 'range',
    min: String(param.min),
    max: String(param.max),
    step: String(param.step),
  });
  const shown = element('output');
  slider.oninput = () => change(slider.valueAsNumber);
  return { row: row(slider, shown), set: (value) => (slider.value = shown.value = String(value)) };
}
