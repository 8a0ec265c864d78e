// The WebSocket to the gateway. It comes back by itself after a lock, a reload or the host's crash.

import { app, recall, remember, update } from "./store.js";

const SILENCE_MS = 5000;
const RETRY_MS = 1000;
const SEAT_KEPT_MS = 24 * 3600 * 1000; // a tab left open since last week must not sit down by itself
const PASSING = ["suspended", "too_fast"]; // goodbyes after which it is worth trying again
const FOR_GOOD = ["left", "removed", "closed"]; // and those that end the seat

let socket = null;
let heardAt = 0;
let hear = () => {};

export function start(listener) {
  hear = listener;
  setInterval(keepConnected, RETRY_MS);
  document.addEventListener("visibilitychange", keepConnected);
  window.addEventListener("online", keepConnected);
  const kept = keptSeat();
  if (kept && !kept.isGivenUp) sitDown(kept);
}

/** Keeps the token of an earlier seat, so that somebody who left comes back to their own totals. */
export function sitDown({ name, watch, code }) {
  const token = keptSeat()?.token ?? newToken();
  remember("name", name);
  update({ seat: { name, watch, token, code: scannedCode() || code }, goodbye: null, scene: {} });
  connect();
}

export function send(request) {
  if (app.online) socket.send(JSON.stringify(request));
}

function keptSeat() {
  const seat = recall("seat");
  return seat && Date.now() - seat.at < SEAT_KEPT_MS ? seat : null;
}

function scannedCode() {
  return location.hash.slice(1, 33);
}

function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function keepConnected() {
  if (app.seat && (!socket || Date.now() - heardAt > SILENCE_MS)) connect();
}

function connect() {
  hangUp();
  heardAt = Date.now();
  socket = new WebSocket(`ws://${location.host}/table`);
  socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...app.seat }));
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = hangUp;
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  update({ online: false, sent: false });
}

function receive(message) {
  heardAt = Date.now();
  if (message.type === "ping") return socket.send(JSON.stringify({ type: "pong" }));
  if (message.type === "goodbye") return part(message);
  if (message.type === "scene") remember("seat", { ...app.seat, at: heardAt });
  hear(message);
}

function part(goodbye) {
  hangUp();
  if (FOR_GOOD.includes(goodbye.code)) remember("seat", { ...app.seat, at: heardAt, isGivenUp: true });
  if (goodbye.code === "code") history.replaceState(null, "", "/"); // so that a typed code is used
  update(PASSING.includes(goodbye.code) ? { goodbye } : { goodbye, seat: null, sheet: null });
}
