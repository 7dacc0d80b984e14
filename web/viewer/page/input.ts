// Pointers, the wheel and keys as three gestures.
import { Vector2 } from 'three';

export interface Gestures {
  /** By fractions of the picture's height. `moves` asks to travel where a drag would turn. */
  drag(dx: number, dy: number, moves: boolean): void;
  /** Multiplies the distance. */
  zoom(factor: number): void;
  /** Points run from -1 to 1, with y up. */
  pick(point: Vector2): void;
  isOverThing(point: Vector2): boolean;
}

const CLICK_SLOP_PX = 5;
const KEY_STEP = 0.06;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number> = { '+': 0.7, '=': 0.7, '-': 1 / 0.7 };

function listenToPointers(canvas: HTMLCanvasElement, gestures: Gestures): void {
  const pointers = new Map<number, Vector2>();
  let travelled = 0;
  const pointOf = (event: PointerEvent) =>
    new Vector2(
      (2 * event.offsetX) / canvas.clientWidth - 1,
      1 - (2 * event.offsetY) / canvas.clientHeight,
    );

  canvas.onpointerdown = (event) => {
    travelled = pointers.size > 0 || event.button !== 0 ? Infinity : 0;
    pointers.set(event.pointerId, new Vector2(event.clientX, event.clientY));
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      canvas.classList.toggle('over', gestures.isOverThing(pointOf(event)));
      return;
    }
    const now = new Vector2(event.clientX, event.clientY);
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const step = now
      .clone()
      .sub(last)
      .divideScalar(canvas.clientHeight * pointers.size);
    travelled += now.distanceTo(last);
    pointers.set(event.pointerId, now);
    if (other) gestures.zoom((other.distanceTo(last) + 1) / (other.distanceTo(now) + 1));
    if (travelled > CLICK_SLOP_PX)
      gestures.drag(step.x, step.y, !!other || event.shiftKey || event.buttons > 1);
  };
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travelled <= CLICK_SLOP_PX)
      gestures.pick(pointOf(event));
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.oncontextmenu = (event) => event.preventDefault();
}

export function listen(canvas: HTMLCanvasElement, gestures: Gestures): void {
  listenToPointers(canvas, gestures);
  canvas.onwheel = (event) => {
    event.preventDefault();
    gestures.zoom(
      Math.exp(event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 0.002 : 0.06)),
    );
  };
  canvas.onkeydown = (event) => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS)
      gestures.drag(ARROWS[key][0] * KEY_STEP, ARROWS[key][1] * KEY_STEP, event.shiftKey);
    else if (key in ZOOM_KEYS) gestures.zoom(ZOOM_KEYS[key]);
    else if (key === 'Enter') gestures.pick(new Vector2());
    else return;
    event.preventDefault();
  };
}
