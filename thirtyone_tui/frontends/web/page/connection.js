// The connection to the gateway. It comes back by itself after a lock, a reload or the host's crash.

import { openChannel } from "./channel.js";
import { app, isTelevision, recall, remember, update } from "./store.js";
import { language, word } from "./words.js";

const VERSION = 3;
const SILENCE_MS = 5000;
const RETRY_MS = 1000;
const LOST_MS = 12000;
const SEAT_KEPT_MS = 24 * 3600 * 1000;
const SEAT = isTelevision ? "television" : "seat"; // a television must not take this browser's seat
const RETRIED = ["suspended", "moved", "too_fast", "removed", ...(isTelevision ? ["closed"] : [])]; // a removal can be undone
const GIVEN_UP = ["left", "closed", "gone"];

let channel = null;
let dialledAt = 0;
let heardAt = Date.now();
let failures = 0;
let listener = null;

/** The listener has `hear(message)` and `dropped()`. */
export function startConnection(given) {
  listener = given;
  setInterval(keepConnected, RETRY_MS);
  document.addEventListener("visibilitychange", keepConnected);
  window.addEventListener("pagehide", hangUp); // a browser may keep the page alive for its Back button
  window.addEventListener("online", keepConnected);
  const kept = keptSeat();
  if (isTelevision) sitDown({ code: kept?.code });
  else if (kept && !kept.isGivenUp) dial({ ...kept, table: kept.table ?? "", code: scannedCode() || kept.code });
}

/** Keeps the token of an earlier seat, so that somebody who left comes back to their own totals. */
export function sitDown({ name = word("television"), watch = false, code = "" }) {
  if (!isTelevision) remember("name", name);
  dial({ name, watch, token: keptSeat()?.token ?? newToken(), code: scannedCode() || code, table: null });
}

/** Whether there was a connection to send it on. */
export function send(message) {
  if (app.online) channel.send(message);
  return app.online;
}

export function prefer(name, value) {
  remember(name, value);
  update({ preferences: { ...app.preferences, [name]: value } });
  send(preferences());
}

function preferences() {
  const { suits, hidden } = app.preferences;
  return { type: "preferences", language: language(), suits, cards_hidden: hidden };
}

function keptSeat() {
  const seat = recall(SEAT);
  return seat && Date.now() - seat.at < SEAT_KEPT_MS ? seat : null;
}

function scannedCode() {
  return location.hash.slice(1, 33);
}

function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function dial(seat) {
  [heardAt, failures] = [Date.now(), 0];
  update({ seat, goodbye: null, lost: false, scene: {} });
  connect();
}

function keepConnected() {
  if (!app.seat) return;
  const isSilent = Date.now() - Math.max(heardAt, dialledAt) > SILENCE_MS;
  if (isSilent || (!channel && app.goodbye?.code !== "removed")) connect();
  // A phone that has just woken has not heard the table for long either, so it tries first.
  const lost = failures > 2 && Date.now() - heardAt > LOST_MS && navigator.onLine;
  // Somebody who asked for a seat and got no answer is not seated at whatever table opens here next.
  if (lost && app.seat.table === null && !isTelevision) part({ code: "no_table", reason: word("noTable") });
  else if (lost !== app.lost) update({ lost });
}

function connect() {
  hangUp();
  dialledAt = Date.now();
  const { name, token, watch, code, table } = app.seat;
  const hello = { name, token, watch, code, television: isTelevision, returning_to: isTelevision ? null : table };
  const opened = () => channel.send({ type: "hello", version: VERSION, ...hello, preferences: preferences() });
  channel = openChannel({ opened, hear: receive, broken: hangUp });
}

function hangUp() {
  if (!channel) return;
  channel.close();
  channel = null;
  failures += 1;
  listener.dropped();
}

function receive(message) {
  [heardAt, failures] = [Date.now(), 0];
  if (message.type === "ping") return channel.send({ type: "pong" });
  if (message.type === "goodbye") return part(message);
  listener.hear(message);
  if (message.type === "scene") {
    app.seat = { ...app.seat, table: app.scene.table };
    remember(SEAT, { ...app.seat, at: heardAt });
  }
}

function part(goodbye) {
  hangUp();
  if (GIVEN_UP.includes(goodbye.code)) {
    remember(SEAT, goodbye.code === "left" ? { ...app.seat, at: heardAt, isGivenUp: true } : null);
  }
  if (goodbye.code === "code") history.replaceState(null, "", location.pathname); // so that a typed code is used
  update({ goodbye, lost: false, inSettings: false, ...(!RETRIED.includes(goodbye.code) && { seat: null }) });
}
