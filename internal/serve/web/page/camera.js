// Which part of the table is in view: all of it while that can be read, and otherwise
// where play is, until someone drags or pinches it.

import { byId } from "./dom.js";

const LARGEST = 16; // pixels for each unit
const MARGIN = 8; // pixels
const SLOP = 10; // pixels that a finger may move in a tap

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const view = byId("view");

/** A point of the table is at (x + scale × its x, y + scale × its y) in the view. */
export const camera = { x: 0, y: 0, scale: 1, held: false, dragged: false, onMove: () => {} };

/** @type {Box} */
let whole = { left: 0, top: 0, right: 0, bottom: 0 };

/** @type {(points: Point[]) => Box} */
function boxOf(points) {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @type {(box: Box) => number} */
const scaleFor = (box) =>
  Math.min((view.clientWidth - 2 * MARGIN) / (box.right - box.left), (view.clientHeight - 2 * MARGIN) / (box.bottom - box.top));

/** @type {(n: number, low: number, high: number) => number} */
const clamp = (n, low, high) => Math.min(Math.max(n, low), high);

/** @type {(point: Point) => Point} */
export const onScreen = (point) => ({ x: camera.x + camera.scale * point.x, y: camera.y + camera.scale * point.y });

/** @type {(point: Point) => boolean} */
export function inView(point) {
  const { x, y } = onScreen(point);
  return x > MARGIN && x < view.clientWidth - MARGIN && y > MARGIN && y < view.clientHeight - MARGIN;
}

function apply() {
  byId("world").style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})`;
  view.style.setProperty("--scale", String(camera.scale));
  camera.onMove();
}

/**
 * Frames the table, unless someone holds the camera.
 * @param {Point[]} all the corners of everything on it
 * @param {Point[][]} wanted what to show if not all fits, the most wanted last
 * @param {number} least the scale below which it is hard to read
 * @param {number} most
 */
export function frame(all, wanted, least, most) {
  whole = boxOf(all);
  if (!camera.held) {
    const scale = clamp(scaleFor(whole), least, most);
    const [reachX, reachY] = [view.clientWidth, view.clientHeight].map((length) => (length / 2 - MARGIN) / scale);
    /** Moves the middle as little as will show from low to high. @type {(at: number, low: number, high: number, reach: number) => number} */
    const include = (at, low, high, reach) => (high - low > 2 * reach ? clamp(at, low + reach, high - reach) : clamp(at, high - reach, low + reach));
    let [x, y] = [(whole.left + whole.right) / 2, (whole.top + whole.bottom) / 2];
    for (const box of wanted.filter((points) => points.length > 0).map(boxOf)) {
      [x, y] = [include(x, box.left, box.right, reachX), include(y, box.top, box.bottom, reachY)];
    }
    Object.assign(camera, { scale, x: view.clientWidth / 2 - scale * x, y: view.clientHeight / 2 - scale * y });
  }
  apply();
}

/**
 * Zooms by a factor, and takes one point of the view to another. Some of the table always stays in view.
 * @type {(from: Point, to: Point, factor: number) => void}
 */
function steer(from, to, factor) {
  const scale = clamp(camera.scale * factor, Math.min(scaleFor(whole), camera.scale), LARGEST);
  const grown = scale / camera.scale;
  const [midX, midY] = [view.clientWidth / 2, view.clientHeight / 2];
  camera.x = clamp(to.x - (from.x - camera.x) * grown, midX - scale * whole.right, midX - scale * whole.left);
  camera.y = clamp(to.y - (from.y - camera.y) * grown, midY - scale * whole.bottom, midY - scale * whole.top);
  Object.assign(camera, { scale, held: true });
  apply();
}

/** Brings a point to the middle if it is out of view. @param {Point} point */
export function reveal(point) {
  if (!inView(point)) steer(onScreen(point), { x: view.clientWidth / 2, y: view.clientHeight / 2 }, 1);
}

/** @type {(event: MouseEvent) => Point} */
function pointOf(event) {
  const { left, top } = view.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {Map<number, Point>} */
const fingers = new Map();

view.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, pointOf(event));
  camera.dragged = fingers.size > 1;
});

addEventListener("pointermove", (event) => {
  const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
  if (!from || (!camera.dragged && distance(from, to) < SLOP)) return;
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  camera.dragged = true;
  view.classList.add("dragging");
  fingers.set(event.pointerId, to);
  if (!other) return steer(from, to, 1);
  const between = (/** @type {Point} */ p) => ({ x: (p.x + other.x) / 2, y: (p.y + other.y) / 2 });
  steer(between(from), between(to), distance(to, other) / Math.max(distance(from, other), 1));
});

for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(ending, (event) => {
    fingers.delete(event.pointerId);
    if (fingers.size > 0) return;
    view.classList.remove("dragging");
    setTimeout(() => { camera.dragged = false; }); // after the click that ends a drag
  });
}

view.addEventListener("wheel", (event) => {
  event.preventDefault();
  steer(pointOf(event), pointOf(event), Math.exp(-event.deltaY / 400));
}, { passive: false });

view.addEventListener("keydown", (event) => {
  const middle = { x: view.clientWidth / 2, y: view.clientHeight / 2 };
  /** @type {Record<string, number[] | undefined>} */
  const steps = { ArrowLeft: [60, 0, 1], ArrowRight: [-60, 0, 1], ArrowUp: [0, 60, 1], ArrowDown: [0, -60, 1], "+": [0, 0, 1.25], "-": [0, 0, 0.8] };
  const step = steps[event.key];
  if (step && !event.ctrlKey && !event.metaKey) steer(middle, { x: middle.x + step[0], y: middle.y + step[1] }, step[2]);
});
