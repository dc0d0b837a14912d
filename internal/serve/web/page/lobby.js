// The front page, and asking a newcomer's name.

import { byId, field, fill, html, onSubmit, show } from "./dom.js";
import { send } from "./socket.js";

/** @type {Offer[]} */
let games = [];

const watching = `watching ${location.pathname}`;

/** @param {Lobby} lobby */
export function takeLobby(lobby) {
  const tables = (lobby.tables ?? []).map((table) => html("li", {},
    html("a", { class: "button", href: `/${table.code}` }, html("span", {}, table.about), html("b", { class: "accent" }, table.verb))));
  fill(byId("tables"), tables.length > 0 ? tables : [html("li", { class: "dim" }, "No table is listed just now.")]);
  byId("open-tables").hidden = byId("new-table").hidden = !lobby.games;
  if (lobby.games && games.length === 0) {
    games = lobby.games;
    fill(byId("game"), games.map((game) => html("option", { value: game.name }, game.title)));
    field("opener").value = localStorage.getItem("name") ?? "";
    offerSeats();
  }
  show("lobby");
}

function offerSeats() {
  const game = games.find((one) => one.name === field("game").value) ?? games[0];
  fill(byId("pitch"), [game.pitch]);
  fill(byId("players"), game.players.map((n) => html("option", {}, String(n))));
  field("players").value = String(game.usual);
}

/** @param {Welcome} welcome */
export function takeWelcome(welcome) {
  fill(byId("about"), [`${welcome.about}. ${welcome.free ? "A seat is free for you." : "Every seat is taken, but you can watch."}`]);
  byId("sit").hidden = field("sit").disabled = !welcome.free;
  byId(welcome.free ? "sit" : "watch").className = "primary";
  byId("join").insertBefore(byId(welcome.free ? "watch" : "sit"), null); // Enter presses the first.
  field("name").placeholder = welcome.suggested;
  field("name").value ||= localStorage.getItem("name") ?? "";
  show("welcome");
  // A watcher has no seat to be known by, and comes back under the same name.
  const name = sessionStorage.getItem(watching);
  if (name !== null && !welcome.free) send({ do: "join", text: name, watch: true });
}

byId("game").addEventListener("change", offerSeats);

onSubmit("by-code", () => location.assign(`/${field("code").value.replace(/[^\p{L}\p{N}-]/gu, "") || "-"}`));

onSubmit("new-table", () => {
  const text = field("opener").value;
  localStorage.setItem("name", text);
  send({ do: "open", game: field("game").value, players: Number(field("players").value), listed: field("listed").value !== "", text });
});

onSubmit("join", (event) => {
  const text = field("name").value;
  localStorage.setItem("name", text);
  sessionStorage.setItem(watching, text);
  send({ do: "join", text, watch: event.submitter?.id === "watch" });
});
