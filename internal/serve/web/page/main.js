// The page: it hands each message to its screen, and each tap to what the button names.

import { camera, distance } from "./camera.js";
import { byId, fault, fill, show, taps } from "./dom.js";
import { hand } from "./hand.js";
import { takeLobby, takeWelcome } from "./lobby.js";
import { closeSheet, takeRules } from "./sheets.js";
import { listen } from "./socket.js";
import { acted, forgetRoom, takeTable, takeTip, toast } from "./table.js";

const DOUBLE_TAP = { time: 400, reach: 30 }; // milliseconds and pixels

taps.reconnect = () => location.reload();

// The table can answer between the two halves of a double tap, and put another move under the finger.
let last = { x: 0, y: 0, at: -Infinity };

addEventListener("click", (event) => {
  const pressed = event.target instanceof Element && event.target.closest("[data-tap], form button");
  if (!(pressed instanceof HTMLElement) || camera.dragged || hand.dragged) return;
  const now = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  if (event.detail > 0 && Math.abs(now.at - last.at) < DOUBLE_TAP.time && distance(now, last) < DOUBLE_TAP.reach) return event.preventDefault();
  const before = acted.at;
  taps[pressed.dataset.tap ?? ""]?.(pressed.dataset.arg ?? "");
  if (acted.at !== before || !pressed.dataset.tap) last = now;
});

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // A key that is held down acts once.
});

listen(forgetRoom, (message) => {
  if (message.lobby) takeLobby(message.lobby);
  if (message.welcome) takeWelcome(message.welcome);
  if (message.table) takeTable(message.table);
  if (message.rules) takeRules(message.rules);
  if (message.tip) takeTip(message.tip);
  if (message.opened) location.assign(`/${message.opened}`);
  if (message.notice) toast([{ text: message.notice }]);
  if (message.refusal) {
    fault(message.refusal);
    toast([{ text: message.refusal, role: "bad" }]);
  }
  if (message.gone) {
    closeSheet();
    show("gone");
    document.title = "Dominoes";
    fill(byId("why"), [message.gone.why]);
  }
});
