// The screen with the table on it, and choosing a move from those that the server offers.

import { drawBoard, targetAt } from "./board.js";
import { camera } from "./camera.js";
import { button, byId, fill, html, plain, show, spans, taps } from "./dom.js";
import { drawHand, focusTile, hand } from "./hand.js";
import { closeSheet, grid, invitation, isTalking, paragraph, updateSheets } from "./sheets.js";
import { send } from "./socket.js";

const COUNTDOWN = 10; // seconds
const TOAST = 5000;

/** @type {Table} */
let table;
let picked = -1; // in the hand
let chosen = ""; // the move that is previewed
/** @type {Place[]} those under the cell of a tower that was last tapped */
let tapped = [];
/** @type {Tip | undefined} */
let tip;
/** @type {Room} as the server has it */
let room = { width: 0, height: 0, whole: false };
let whole = false;
let deadline = 0;
let toastTimer = 0;

/** The places that may be tapped: those of the picked tile, or in a grid all. */
const placesNow = () => (table.places ?? []).filter((place) => place.tile === table.hand?.[picked]?.tile);

/** @param {Line} line */
export function toast(line) {
  fill(byId("toast"), spans(line));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast"), []), TOAST);
}

function drawSeats() {
  fill(byId("seats"), table.seats.map((seat, i) => html("li", { class: `seat${i}`, "aria-current": seat.turn && "true" },
    html("b", {}, seat.name), html("span", { class: "aside" }, ...(i === table.seat ? ["you"] : spans(seat.note))),
    html("span", { class: "figures" }, ...spans(seat.figures), ...spans(seat.open ?? [])))));
  byId("seats").className = table.seats.length > 4 ? "crowd" : "";
}

/** @type {(places: Place[], place: Place | undefined) => void} */
function drawPrompt(places, place) {
  let lines = table.say ?? [];
  if (tip && (!place || place.move === tip.move)) lines = [[{ text: tip.text, role: "good" }]];
  else if (place) lines = [place.says];
  else if (picked >= 0 && table.turn && table.places) lines = [[{ text: `${table.hand?.[picked].tile} fits nowhere.`, role: "bad" }]];
  fill(byId("say"), lines.flatMap((line) => [...spans(line), " "]));
  const others = (table.buttons ?? []).map((offer, i) => button(offer.label, "press", String(i), "primary"));
  fill(byId("buttons"), place
    ? [...(places.length > 1 ? [button("Next", "next")] : []), button("Play", "play", "", "primary")]
    : table.canTip && table.places && !tip ? [button("Tip", "ask", "tip"), ...others] : others);
  byId("tray").classList.toggle("turn", table.turn);
}

/** Shows as many of the latest sentences as fit whole. */
function drawLog() {
  const log = byId("log");
  log.replaceChildren();
  for (const line of [...(table.log ?? [])].reverse()) {
    log.prepend(html("li", {}, ...spans(line), " "));
    if (log.scrollHeight > log.clientHeight + 2 || log.clientHeight === 0) break;
  }
  if (log.children.length > 1 && log.scrollHeight > log.clientHeight + 2) log.firstChild?.remove();
}

/** @param {Result} result */
const account = (result) => [
  html("h2", {}, result.title), ...result.lines.map(paragraph),
  grid(["", "Round", "Total", ""], result.rows.map((row) => [[row.name], [row.points], [String(row.total)], spans(row.left)])),
];

function draw() {
  const places = placesNow();
  const place = places.find((one) => one.move === chosen && one.ghost);
  byId("table").className = table.board ? (table.result ? "over" : "") : "gathering";
  byId("table").dataset.at = String(table.at);
  fill(byId("title"), [table.title]);
  fill(byId("status"), [table.status]);
  fill(byId("gathering"), table.board ? [] : [
    html("h2", {}, table.seat < 0 ? "Waiting for players" : "You have a seat. Waiting for the others…"), ...invitation(table),
    ...(table.owner ? [button("Give the free seats to bots", "ask", "fill", "primary")] : []),
  ]);
  drawSeats();
  fill(byId("result"), table.result ? account(table.result) : []);
  drawPrompt(places, place);
  drawHand(table, picked);
  drawLog();
  if (table.board) drawBoard(table, table.board, places, place);
  measure();
}

/** Tells the server the room for the table. A row more or less in the hand is not worth a new layout. */
function measure() {
  const { clientWidth: width, clientHeight: height } = byId("view");
  const changed = width !== room.width || (Math.abs(height - room.height) > height / 5 && !table.result);
  if (width === 0 || (!changed && whole === room.whole)) return;
  room = { width, height, whole };
  send({ do: "size", room });
}

/** Tells the eyes, the ears and the pocket what is new since the last snapshot. @param {Table} last */
function announce(last) {
  const remark = table.talk.at(-1);
  if (remark && remark.number !== last.talk.at(-1)?.number && !isTalking()) {
    toast(remark.line);
    byId("talk-button").classList.add("unread");
  }
  if (table.at === last.at) return;
  const told = new Set(last.log?.slice(-8).map(plain));
  const news = (table.log ?? []).slice(-4).map(plain).filter((sentence) => !told.has(sentence));
  fill(byId("heard"), [[...news, table.result?.title ?? "", ...(table.result?.lines ?? []).map(plain)].join(" ")]);
  if (table.turn && !last.turn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}

/** @param {Table} latest */
export function takeTable(latest) {
  const [last, focused] = [table, document.activeElement];
  table = latest;
  if (last?.at !== table.at) {
    [picked, chosen, tip, tapped] = [-1, "", undefined, []];
    if (table.turn || last?.round !== table.round) camera.held = false;
  } else if (table.hand?.[picked]?.tile !== last.hand?.[picked]?.tile) {
    picked = table.hand?.findIndex((held) => held.tile === last.hand?.[picked]?.tile) ?? -1;
  }
  deadline = table.seconds ? Date.now() + 1000 * table.seconds : 0;
  document.title = `${table.turn ? "▶ Your turn · " : ""}${table.title}`;
  show("table");
  draw();
  updateSheets(table, whole);
  if (last?.at !== table.at) byId("seats").querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  if (last) announce(last);
  if (focused && !focused.isConnected && document.activeElement === document.body) byId("prompt").focus();
}

/** A new socket knows nothing of the room. */
export function forgetRoom() {
  room = { width: 0, height: 0, whole: false };
}

/** @param {Tip} sent */
export function takeTip(sent) {
  if (sent.at !== table.at) return;
  const place = table.places?.find((one) => one.move === sent.move);
  [tip, chosen, picked] = [sent, sent.move, table.hand?.findIndex((held) => held.tile === place?.tile) ?? -1];
  draw();
}

/** When a request that changes the table was last made, for telling a double tap. */
export const acted = { at: 0 };

/** @type {(verb: string, move?: string) => void} */
function act(verb, move) {
  acted.at = performance.now();
  send({ do: verb, at: table.at, seat: table.seat, move });
}

/** @param {Place | undefined} place */
function preview(place) {
  chosen = place?.move ?? "";
  camera.held = false;
  draw();
}

taps.pick = (index) => {
  [picked, tapped] = [Number(index), []];
  preview(placesNow()[0]);
  if (chosen && byId("hand").querySelector(":focus-visible")) byId("buttons").querySelectorAll("button")[placesNow().length > 1 ? 1 : 0]?.focus();
};

taps.next = () => {
  const places = placesNow();
  preview(places[(places.findIndex((place) => place.move === chosen) + 1) % places.length]);
};

taps.play = () => act("move", chosen);

taps.target = (index) => {
  const { places } = targetAt(index);
  if (places[0].spots.length === 1) return act("move", places[0].move);
  // In a tower, two cells choose the tile that lies on both, and one cell again the next on it.
  const both = places.filter((place) => tapped.some((other) => other.move === place.move));
  const among = both.length > 0 ? both : places;
  const now = among.findIndex((place) => place.move === chosen);
  const again = among.length === places.length && tapped.length === places.length && both.length > 0;
  tapped = places;
  preview(among[again ? (now + 1) % among.length : Math.max(now, 0)]);
};

taps.press = (index) => {
  const offer = table.buttons?.[Number(index)];
  if (offer) act(offer.do, offer.move);
};

taps.ask = (verb) => {
  closeSheet();
  act(verb);
};

taps.recentre = () => {
  camera.held = false;
  draw();
};

taps.unfold = () => {
  whole = !whole;
  closeSheet();
  taps.recentre("");
};

hand.onMove = (from, to) => {
  const tiles = table.hand ?? [];
  const held = tiles[picked];
  tiles.splice(to, 0, ...tiles.splice(from, 1));
  picked = tiles.indexOf(held);
  send({ do: "arrange", seat: table.seat, hand: tiles.map((one) => one.tile) });
  draw();
};

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || picked < 0) return;
  const was = picked;
  picked = -1;
  preview(undefined);
  focusTile(was);
});

new ResizeObserver(() => table && requestAnimationFrame(draw)).observe(byId("view"));

setInterval(() => {
  const left = Math.ceil((deadline - Date.now()) / 1000);
  fill(byId("clock"), left > 0 && left <= COUNTDOWN ? [`${left} s left.`] : []);
}, 500);
