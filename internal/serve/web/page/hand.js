// The hand, and putting it in order.

import { byId, fill, html, svg } from "./dom.js";
import { face } from "./tile.js";

const SLOP = 14; // pixels that a finger may move in a tap

const rack = byId("hand");

export const hand = { dragged: false, onMove: (/** @type {number} */ _from, /** @type {number} */ _to) => {} };

/** @type {(table: Table, picked: number) => void} */
export function drawHand(table, picked) {
  const tiles = table.result ? [] : (table.hand ?? []);
  rack.style.setProperty("--tiles", String(tiles.length));
  fill(rack, tiles.map((held, i) => {
    const fits = table.places?.some((place) => place.tile === held.tile);
    const label = [held.tile, held.fresh && "just drawn", fits && "fits"].filter(Boolean).join(", ");
    return html("button", {
      class: `tile ${fits ? "fits" : table.turn ? "dull" : ""} ${held.fresh ? "fresh" : ""}`,
      "data-tap": "pick", "data-arg": i, "aria-label": label, "aria-pressed": String(i === picked),
    }, svg("svg", { viewBox: "-4 -8 8 16.4", "aria-hidden": "true" }, ...face([held.a, held.b], true, table.numerals)));
  }));
}

/** @param {EventTarget | null | undefined} inside */
const indexOf = (inside) => [...rack.children].findIndex((tile) => inside instanceof Node && tile.contains(inside));

/** @param {number} index */
export const focusTile = (index) => rack.querySelectorAll("button")[index]?.focus();

rack.addEventListener("keydown", (event) => {
  const from = indexOf(event.target);
  const to = from + Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  if (to === from || !rack.children[to]) return;
  if (event.shiftKey) hand.onMove(from, to);
  focusTile(to);
});

rack.addEventListener("pointerdown", (down) => {
  const from = indexOf(down.target);
  const tile = rack.querySelectorAll("button")[from];
  if (!tile || !down.isPrimary) return;
  const drag = new AbortController();
  addEventListener("pointermove", (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    hand.dragged ||= Math.hypot(x, y) > SLOP;
    if (!hand.dragged) return;
    tile.classList.add("carried");
    tile.style.translate = `${x}px ${y}px`;
  }, drag);
  const release = (/** @type {PointerEvent} */ event) => {
    drag.abort();
    if (!hand.dragged) return;
    const to = indexOf(document.elementsFromPoint(event.clientX, event.clientY).find((under) => under !== tile && under.parentNode === rack));
    tile.classList.remove("carried");
    tile.style.translate = "";
    if (to >= 0 && event.type === "pointerup") hand.onMove(from, to);
    setTimeout(() => { hand.dragged = false; }); // after the click that ends a drag
  };
  addEventListener("pointerup", release, drag);
  addEventListener("pointercancel", release, drag);
});
