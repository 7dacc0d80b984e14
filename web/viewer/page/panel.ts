// The parts of the side panel, and what it says of each kind of thing.
import type { Body, Place, Tombstone } from 'seedpath';
import { byId, element, fill, type Child } from './dom';
import { amount, coordinates, duration, lastSegment, length, spaced } from './format';

export interface Entry {
  href: string;
  name: string;
  tag?: string;
  detail?: string;
  faint?: boolean;
}

export function showPanel(kind: string, title: string, ...parts: Child[]): void {
  const panel = byId('panel');
  const hadFocus = panel.contains(document.activeElement);
  const heading = element('h1', { tabIndex: -1 }, title);
  fill(panel, element('p', { className: 'kind' }, kind), heading, ...parts);
  panel.scrollTop = 0;
  if (hadFocus) heading.focus({ preventScroll: true });
  // On a phone the picture lies above the panel, and the whole page scrolls.
  scrollTo(0, 0);
  document.title = `${title} · Seedpath`;
}

export function note(text: string): HTMLElement {
  return element('p', { className: 'note' }, text);
}

/** The first is the main one. */
export function actions(links: Record<string, string | false | undefined>): HTMLElement {
  const buttons = Object.entries(links)
    .filter((link): link is [string, string] => !!link[1])
    .map(([text, href], k) =>
      element('a', { className: k ? 'button' : 'button main', href }, text),
    );
  return element('div', { className: 'actions' }, ...buttons);
}

export function list(title: string, entries: Entry[], explanation?: string): Child {
  const items = entries.map(({ href, name, tag, detail, faint }) => {
    const parts = [
      tag && element('code', {}, tag),
      element('span', {}, name),
      element('small', {}, detail),
    ];
    return element('li', {}, element('a', { href, className: faint ? 'faint' : '' }, ...parts));
  });
  return (
    items.length > 0 &&
    element(
      'section',
      { ariaLabel: title },
      element('h2', {}, title),
      explanation && note(explanation),
      element('ul', { className: 'list' }, ...items),
    )
  );
}

export function isMinor(body: Body): boolean {
  return ['dwarf', 'asteroid', 'comet'].includes(body.body_kind);
}

export function bodyList(
  title: string,
  bodies: (Body | Tombstone)[],
  href: (address: string) => string,
): Child {
  const entries = bodies.map((body) => ({
    href: href(body.address),
    name: body.name,
    tag: lastSegment(body.address),
    detail: body.kind === 'body' ? length(body.semi_major_axis_m) : body.reason,
    faint: body.kind !== 'body' || isMinor(body),
  }));
  return list(
    title,
    entries,
    'In orbital order. Each number is the ordinal that the body was issued at.',
  );
}

function bodyFacts(body: Body): Record<string, string | false> {
  return {
    Radius: length(body.radius_m),
    Mass: amount(body.mass_earth, '× Earth'),
    Gravity: amount(body.gravity_m_s2, 'm/s²'),
    Temperature: amount(body.temperature_k, 'K'),
    Orbit: `${length(body.semi_major_axis_m)}, ${duration(body.period_s)}`,
    Day: duration(Math.abs(body.rotation_period_s)),
    Air:
      body.atmosphere !== 'none' && `${body.atmosphere}, ${amount(body.pressure_pa / 1e5, 'bar')}`,
    Sea: body.sea !== 'none' && `${body.sea}, ${amount(100 * body.sea_fraction)}%`,
  };
}

function factsOf(place: Place): Record<string, string | false> {
  switch (place.kind) {
    case 'galaxy':
      return {
        Radius: amount(place.radius_ly, 'ly'),
        Arms: amount(place.arm_count),
        Bar: amount(place.bar_length_ly, 'ly'),
      };
    case 'system':
      return {
        Star: `${place.spectral_type}, ${spaced(place.star_kind)}`,
        Mass: amount(place.mass_sun, '× Sun'),
        Luminosity: amount(place.luminosity_sun, '× Sun'),
        Temperature: amount(place.temperature_k, 'K'),
        Age: amount(place.age_gyr, 'billion years'),
      };
    case 'body':
      return bodyFacts(place);
    case 'region':
      return {
        Centre: coordinates(place.center_latitude_deg, place.center_longitude_deg),
        Width: `${length(place.width_m)}, level ${place.level}`,
        Height: length(place.center_height_m),
        Ground: place.center_material,
        Temperature: amount(place.center_temperature_k, 'K'),
      };
    case 'object':
      return {
        Size: length(place.size_m),
        Place: coordinates(place.latitude_deg, place.longitude_deg),
        Height: length(place.height_m),
      };
    default:
      return {};
  }
}

function kindOf(place: Place): string {
  if (place.kind === 'system') return `${place.origin} system`;
  if (place.kind !== 'body') return place.kind === 'path' ? 'your own path' : place.kind;
  return [...new Set([place.origin, place.body_kind, place.class])].map(spaced).join(' · ');
}

/** Fills the panel with a place's facts, and then a view's own parts. */
export function showPlace(place: Place, ...parts: Child[]): void {
  const rows = Object.entries(factsOf(place)).flatMap(([name, value]) =>
    value ? [element('dt', {}, name), element('dd', {}, value)] : [],
  );
  showPanel(
    kindOf(place),
    place.name,
    place.kind === 'tombstone' && element('p', {}, place.why),
    element('dl', { className: 'facts' }, ...rows),
    ...parts,
  );
}
