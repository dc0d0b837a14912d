// What opens over the table: the menu, scores, rules, talk, the round so far and the invitation.

import { button, byId, fault, field, fill, html, onSubmit, spans, taps } from "./dom.js";
import { send } from "./socket.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @type {Table} */
let table;
/** @type {Rules | undefined} */
let rules;
let open = "";
let unfolded = false;

/** @type {(line: Line) => HTMLElement} */
export const paragraph = (line) => html("p", {}, ...spans(line));

/** @type {(heads: string[], rows: (Node | string)[][][]) => HTMLElement} */
export const grid = (heads, rows) => html("table", {},
  html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head))),
  ...rows.map(([first, ...rest]) => html("tr", {}, html("th", { scope: "row" }, ...first), ...rest.map((cell) => html("td", {}, ...cell)))));

/** @param {Table} of */
export const invitation = (of) => [
  html("ul", { class: "sitters" }, ...of.invite.sitters.map((line) => html("li", {}, ...spans(line)))),
  html("p", { class: "dim" }, "On a phone:"),
  html("p", { class: "address" }, `${location.origin}/${of.invite.code}`),
  html("p", { class: "dim" }, "In a terminal:"),
  html("p", { class: "address" }, of.invite.ssh),
];

/** Each sheet's title and body. @type {Record<string, () => [string, HTMLElement[]]>} */
const sheets = {
  menu: () => ["Menu", [
    table.hand && !table.result && button("Sort my hand", "ask", "sort"),
    table.canTip && button("Give me a tip", "ask", "tip"),
    table.canUndo && button("Undo the last move", "ask", "undo"),
    (table.board?.folded || unfolded) && button(unfolded ? "Fold the table to fit" : "Show every tile", "unfold"),
    table.sheet && button("Scores", "show", "scores"),
    table.log && button("This round so far", "show", "log"),
    button("This table’s rules", "show", "rules"),
    button("Invite someone", "show", "invite"),
    table.owner && button("Close this table…", "show", "disband"),
    html("a", { class: "button", href: "/" }, "Front page"),
  ].filter((item) => item instanceof HTMLElement)],
  scores: () => [table.sheet?.title ?? "", [grid(["Round", ...table.seats.map((seat) => seat.name), ""],
    (table.sheet?.rows ?? []).map((row) => [[row.label], ...row.points.map((n) => [String(n)]), [html("span", { class: "dim" }, row.note)]]))]],
  log: () => [`Round ${table.round} so far`, (table.log ?? []).map(paragraph)],
  rules: () => [rules?.title ?? "Rules", (rules?.parts ?? []).map((part) => html(part.heading ? "h3" : part.diagram ? "pre" : "p", {}, ...spans(part.text)))],
  talk: () => ["Table talk", table.talk.map((remark) => paragraph(remark.line))],
  invite: () => ["Invite someone", invitation(table)],
  disband: () => ["Close this table?", [html("p", {}, "Everyone is sent away, and its code stops working."), button("Close it for good", "ask", "disband")]],
};

function draw() {
  if (!dialog.open) return;
  const [title, body] = sheets[open]();
  const news = body.length !== byId("sheet-body").children.length;
  dialog.className = open;
  fill(byId("sheet-title"), [title]);
  fill(byId("sheet-body"), body);
  if (news && (open === "talk" || open === "log")) byId("sheet-body").lastElementChild?.scrollIntoView();
}

export const isTalking = () => dialog.open && open === "talk";

export const closeSheet = () => dialog.close();

/** @type {(latest: Table, whole: boolean) => void} */
export function updateSheets(latest, whole) {
  [table, unfolded] = [latest, whole];
  draw();
}

/** @param {Rules} sent */
export function takeRules(sent) {
  rules = sent;
  draw();
}

taps.close = closeSheet;

taps.show = (name) => {
  open = name;
  if (name === "rules") send({ do: "rules" });
  if (name === "talk") byId("talk-button").classList.remove("unread");
  fault("");
  byId("sheet-body").replaceChildren();
  if (!dialog.open) dialog.showModal();
  draw();
  byId(name === "talk" ? "remark" : "sheet-body").focus();
};

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) closeSheet(); // on the backdrop
});

onSubmit("speak", () => {
  send({ do: "say", text: field("remark").value });
  field("remark").value = "";
});
