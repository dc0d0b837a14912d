// The table: tiles in SVG, and over them the signs and targets, which keep their size at any zoom.

import { camera, distance, frame, inView, onScreen, reveal } from "./camera.js";
import { byId, fill, html, plain, spans, svg } from "./dom.js";
import { face, HALF } from "./tile.js";

const FINGER = 44; // pixels
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ at: Point, places: Place[] }} Target */

/** @type {Map<string, SVGElement>} */
const drawn = new Map();
/** @type {Sign[]} */
let signs = [];
/** @type {Target[]} */
let targets = [];
let round = 0;

/** @param {string} index a target's data-arg */
export const targetAt = (index) => targets[Number(index)];

/** @type {(at: Point, x: number, y: number) => Point[]} */
const around = (at, x, y) => [{ x: at.x - x, y: at.y - y }, { x: at.x + x, y: at.y + y }];

/** @type {(tile: Tile) => Point[]} */
function corners(tile) {
  const long = tile.numbers.length === 1 ? HALF / 2 : HALF;
  return tile.upright ? around(tile, HALF / 2, long) : around(tile, long, HALF / 2);
}

/** @type {(element: HTMLElement | SVGElement, at: Point) => void} */
const put = (element, at) => { element.style.transform = `translate(${at.x}px, ${at.y}px)`; };

/** Slides a new tile in from whoever laid it. @type {(element: SVGElement, tile: Tile, table: Table) => void} */
function arrive(element, tile, table) {
  const from = (tile.by === table.seat ? byId("hand") : byId("seats").children[tile.by]).getBoundingClientRect();
  const view = byId("view").getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2 - view.x - camera.x, from.y + from.height / 2 - view.y - camera.y];
  element.animate([{ transform: `translate(${x / camera.scale}px, ${y / camera.scale}px)` }, {}], { duration: 320, easing: "ease-out" });
}

/** @type {(board: Board, table: Table) => void} */
function drawTiles(board, table) {
  const moving = !stillness.matches && round === table.round;
  const left = new Set(drawn.keys());
  for (const tile of board.tiles) {
    const known = drawn.get(tile.key);
    const element = known ?? byId("tiles").appendChild(svg("g", {}, svg("g")));
    const turned = known && known.classList.contains("back") !== (tile.look === "back");
    element.setAttribute("class", `tile ${tile.look ?? ""} depth${Math.min(tile.depth ?? 0, 3)} ${tile.by < 0 ? "" : `recent seat${tile.by}`}`);
    fill(element.children[0], face(tile.numbers, tile.upright, table.numerals));
    put(element, tile);
    if (moving && turned) element.children[0].animate([{ transform: tile.upright ? "scaleX(0)" : "scaleY(0)" }, {}], 200);
    if (moving && !known && tile.by >= 0) arrive(element, tile, table);
    drawn.set(tile.key, element);
    left.delete(tile.key);
  }
  for (const key of left) {
    drawn.get(key)?.remove();
    drawn.delete(key);
  }
  round = table.round;
}

/** @type {(link: Link) => SVGElement} */
function curve({ from, to, folded }) {
  const bend = from.x + Math.sign(to.x - from.x) * Math.min(Math.abs(to.x - from.x) / 2, HALF / 2);
  return svg("path", { class: folded && "folded", d: `M${from.x} ${from.y}C${bend} ${from.y} ${from.x} ${to.y} ${2 * bend - from.x} ${to.y}H${to.x}` });
}

/** Pushes targets apart until each has a finger's room. @param {Point[]} points */
function spread(points) {
  for (let pass = 0; pass < 24; pass++) {
    for (const [i, a] of points.entries()) {
      for (const b of points.slice(i + 1)) {
        const overlap = FINGER - Math.abs(b.y - a.y);
        if (overlap < 0.5 || Math.abs(b.x - a.x) >= FINGER - 0.5) continue;
        const push = (b.y < a.y ? -overlap : overlap) / 2;
        [a.y, b.y] = [a.y - push, b.y + push];
      }
    }
  }
  return points;
}

camera.onMove = () => {
  /** @type {(id: string, points: Point[]) => void} */
  const place = (id, points) => points.forEach((at, i) => { put(/** @type {HTMLElement} */ (byId(id).children[i]), at); });
  place("signs", signs.map(onScreen));
  place("targets", spread(targets.map((target) => onScreen(target.at))));
  const unseen = signs.filter((sign) => sign.kind === "end live" && !inView(sign)).map((sign) => Number(sign.text));
  fill(byId("ends"), unseen.length > 0 ? [`Open, out of view: ${[...new Set(unseen)].sort((a, b) => a - b).join(" ")}`] : []);
  byId("recentre").hidden = !camera.held;
};

byId("targets").addEventListener("focusin", (event) => {
  const target = event.target instanceof HTMLElement && targetAt(event.target.dataset.arg ?? "");
  if (target) reveal(target.at);
});

/** Gathers places by the spots where they are tapped, in reading order. @param {Place[]} places */
function targetsOf(places) {
  /** @type {Target[]} */
  const all = [];
  for (const place of places) {
    for (const at of place.spots) {
      const same = all.find((target) => distance(target.at, at) === 0);
      if (same) same.places.push(place);
      else all.push({ at, places: [place] });
    }
  }
  return all.sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
}

/**
 * @param {Table} table
 * @param {Board} board
 * @param {Place[]} places those that may be tapped now
 * @param {Place | undefined} chosen the one that is previewed
 */
export function drawBoard(table, board, places, chosen) {
  fill(byId("caption"), spans(board.caption));
  fill(byId("links"), board.links.map(curve));
  drawTiles(board, table);

  const ghosts = places.filter((place) => place === chosen || place.spots.length === 1).flatMap((place) => place.ghost ?? []);
  fill(byId("ghosts"), ghosts.map((ghost) => svg("g",
    { class: `tile ghost ${ghost === chosen?.ghost ? "chosen" : ""}`, transform: `translate(${ghost.x} ${ghost.y})` },
    ...face(ghost.numbers, ghost.upright, table.numerals))));
  const covered = (/** @type {Point} */ at) => ghosts.map(corners).some(([a, b]) => a.x <= at.x && at.x <= b.x && a.y <= at.y && at.y <= b.y);
  signs = board.signs.filter((sign) => !covered(sign));
  fill(byId("signs"), signs.map((sign) => html("span",
    { class: `${sign.kind} seat${sign.seat}`, role: "img", "aria-label": sign.says, "aria-hidden": !sign.says && "true" }, sign.text)));

  targets = targetsOf(places);
  const lie = (/** @type {Place} */ place) =>
    (place.ghost ?? board.tiles.find((tile) => distance(tile, place.spots[0]) === 0))?.upright ? "upright" : "flat";
  fill(byId("targets"), targets.map(({ places: [place] }, i) => html("button", {
    class: place.spots.length > 1 ? "cell" : lie(place), "data-tap": "target", "data-arg": i, "aria-label": plain(place.says),
  })));

  const reach = (/** @type {Sign} */ sign) => (sign.kind.startsWith("height") ? 0 : sign.kind === "note" ? 2 : HALF / 2 + 1);
  const signed = (/** @type {Sign[]} */ some) => some.flatMap((sign) => around(sign, reach(sign), reach(sign)));
  const offered = (/** @type {Place[]} */ some) => some.flatMap((place) => (place.ghost ? corners(place.ghost) : []));
  const all = [...board.frame, ...board.tiles.flatMap(corners), ...signed(board.signs), ...offered(table.places ?? [])];
  const latest = board.tiles.filter((tile) => tile.by >= 0).flatMap(corners);
  const live = signed(board.signs.filter((sign) => sign.kind === "end live"));
  const view = byId("view");
  const most = Math.min(board.least * Math.max(Math.min(view.clientWidth, view.clientHeight) / 150, 2.2), 16);
  frame(all.length > 0 ? all : around({ x: 0, y: 0 }, HALF, HALF), [latest, live, offered(places), offered(chosen ? [chosen] : [])], board.least, most);
}
