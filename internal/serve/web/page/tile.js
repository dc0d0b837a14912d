// How a tile looks. Half of one is 8 units square.

import { svg } from "./dom.js";

export const HALF = 8;

/** The pips of each number, as places in three rows of three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** @type {(n: number, x: number, y: number, upright: boolean, numerals: boolean) => SVGElement} */
function number(n, x, y, upright, numerals) {
  if (numerals) return svg("text", { x, y, class: `n${n}`, textLength: n > 9 && 5.6, lengthAdjust: "spacingAndGlyphs" }, String(n));
  const dots = [...PIPS[n]].map(Number).map((place) => {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    return `M${x + 2.05 * (upright ? across : down)} ${y + 2.05 * (upright ? down : -across)}h0`;
  });
  return svg("path", { d: dots.join(""), class: `pips n${n}` });
}

/**
 * Draws a tile round the origin: two halves, or one, or with no numbers a back or a slot.
 * @param {number[]} numbers
 * @param {boolean} upright
 * @param {boolean} numerals
 */
export function face(numbers, upright, numerals) {
  const [short, long] = [HALF - 0.5, (numbers.length === 1 ? HALF : 2 * HALF) - 0.5];
  const [width, height] = upright ? [short, long] : [long, short];
  /** @type {(style: string, inset: number, drop: number) => SVGElement} */
  const slab = (style, inset, drop) =>
    svg("rect", { class: style, x: inset - width / 2, y: inset + drop - height / 2, width: width - 2 * inset, height: height - 2 * inset, rx: 1.1 - inset / 2 });
  const parts = [slab("side", 0, 0.45), slab("face", 0, 0)];
  if (numbers.length === 0) parts.push(slab("trim", 1.2, 0));
  if (numbers.length === 2) parts.push(svg("path", { class: "groove", d: upright ? "M-2.8 0h5.6" : "M0-2.8v5.6" }));
  numbers.forEach((n, i) => {
    const along = (i - (numbers.length - 1) / 2) * (HALF - 0.2);
    parts.push(number(n, upright ? 0 : along, upright ? along : 0, upright, numerals));
  });
  return parts;
}
