// Making elements. Text only ever becomes text nodes, so no name or remark can be markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes those that are false or undefined are left out
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Compares an element with a new one, which has yet to be given its place on the screen. @type {(old: Node, node: Node) => boolean} */
function alike(old, node) {
  if (!(old instanceof HTMLElement && node instanceof HTMLElement && old.style.transform)) return old.isEqualNode(node);
  const placed = /** @type {HTMLElement} */ (node.cloneNode(true));
  placed.style.transform = old.style.transform;
  return old.isEqualNode(placed);
}

/**
 * Gives an element new children. It keeps those that are unchanged, and the focus, so that
 * another player's move does not spoil a tap or make a screen reader start again.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  const focused = document.activeElement;
  const nodes = children.map((child) => (typeof child === "string" ? new Text(child) : child));
  nodes.forEach((node, i) => {
    const old = parent.childNodes[i];
    if (!old) parent.append(node);
    else if (!alike(old, node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
  if (focused instanceof HTMLElement && !focused.isConnected) {
    const { tap, arg } = focused.dataset;
    [...parent.querySelectorAll("button")].find((b) => b.dataset.tap === tap && b.dataset.arg === arg)?.focus();
  }
}

/** @type {(line: Line) => Child[]} */
export const spans = (line) =>
  line.map(({ text = "", role, tile }) => {
    // A tile's name, like 6-4, is not broken at its hyphen.
    if (!tile) return html("span", { class: role }, ...text.split(/(\b\d\d?-\d\d?\b)/).map((part, i) => (i % 2 ? html("span", { class: "whole" }, part) : part)));
    const halves = tile.map((n) => html("span", { class: `n${n}` }, String(n)));
    return html("span", { class: "inline-tile", role: "img", "aria-label": tile.join("-") }, ...halves);
  });

/** @type {(line: Line) => string} */
export const plain = (line) => line.map((span) => span.text ?? span.tile?.join("-")).join("");

/** What each kind of button does, by its data-tap. @type {Record<string, (arg: string) => void>} */
export const taps = {};

/** @type {(label: string, tap: string, arg?: string, style?: string) => HTMLElement} */
export const button = (label, tap, arg, style) => html("button", { class: style, "data-tap": tap, "data-arg": arg }, label);

/** Shows one of the page's screens. @param {string} id */
export function show(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}

/** @param {string} text why what was typed is refused, or nothing */
export function fault(text) {
  for (const place of document.querySelectorAll(".fault")) place.textContent = text;
}

/** @type {(id: string, act: (event: SubmitEvent) => void) => void} */
export const onSubmit = (id, act) =>
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    fault("");
    act(event);
  });
