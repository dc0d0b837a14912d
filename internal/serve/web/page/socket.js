// The connection, which mends itself.

import { byId } from "./dom.js";

const SILENCE = 25_000; // two of the server's heartbeats, and a little
const WAKING = 2500; // for an answer, when the page comes back into view
const LONGEST_WAIT = 5000;

/** @type {WebSocket | undefined} */
let socket;
/** @type {(message: Message) => void} */
let receive = () => {};
let opened = () => {};
let timer = 0;
let failures = 0;
let ended = false; // the server has said that trying again would not help

/** @param {string} text what to say of the connection, or nothing while it is sound */
function signal(text) {
  byId("signal").textContent = text;
  byId("signal").hidden = !text;
  document.body.classList.toggle("offline", text !== "");
}

/** @type {(delay: number, act: () => void) => void} */
function after(delay, act) {
  clearTimeout(timer);
  timer = setTimeout(act, delay);
}

function drop() {
  clearTimeout(timer);
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}

/** @param {string} [why] */
function retry(why) {
  drop();
  if (why || byId("signal").hidden) signal(why ?? "The connection is lost. Coming back to your place…");
  after(Math.min(250 * 2 ** failures++, LONGEST_WAIT), connect);
}

function connect() {
  drop();
  ended = false;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket/${location.pathname.split("/")[1]}`);
  after(SILENCE / 2, retry);
  socket.onopen = opened;
  socket.onclose = () => retry();
  socket.onmessage = (event) => {
    /** @type {Message} */
    const message = JSON.parse(event.data);
    if (message.gone?.retry) return retry(message.gone.why);
    failures = 0;
    signal("");
    after(SILENCE, retry);
    ended = message.gone !== undefined;
    if (ended) drop();
    receive(message);
  };
}

/** Sends a request, or drops it: the table will have changed by the time that it could go. @param {Ask} request */
export function send(request) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/** A phone's socket can die in its sleep without a word. */
function wake() {
  if (ended || document.hidden) return;
  if (!socket) return connect();
  send({ do: "beat" });
  after(WAKING, retry);
}

/** @type {(onOpen: () => void, onMessage: (message: Message) => void) => void} */
export function listen(onOpen, onMessage) {
  [opened, receive] = [onOpen, onMessage];
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  connect();
}
