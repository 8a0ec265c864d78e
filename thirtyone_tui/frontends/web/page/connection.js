// Keeps this phone at its table: through a lock, a reload, the host's crash, and a move to another laptop.

import { forgetOlderBill, keepBill } from "./bills.js";
import { openChannel } from "./channel.js";
import { arrivingSeat, moveTo, unpack } from "./moving.js";
import { chosenValue, settingRows } from "./preferences.js";
import { enquire, eveningId } from "./proofs.js";
import { atHost, belongsTo, challengeFor, forNewHost, hasLapsed, newChallenge, storeSeat, storedSeat, withSuccessors } from "./seat.js";
import { app, isTelevision, remember, update } from "./store.js";
import { language, word } from "./words.js";

const VERSION = 3;
const SILENCE_MS = 5000;
const RETRY_MS = 1000;
const LOST_MS = 12000;
const GOODBYE_SHOWN_MS = 12 * 3600 * 1000;
// After these goodbyes the page goes on looking for its table. A removal can be undone.
const RETRIED = ["suspended", "moved", "another_table", "too_fast", "removed", ...(isTelevision ? ["closed"] : [])];

let channel = null;
let waitUntil = 0; // for an answer on the channel, for the next page, or before asking again after a removal
let heardAt = Date.now();
let attempts = 0; // since the table was last heard
let listener = null;

/** Starts to keep this phone at its table. The listener has `hear(message)` and `dropped()`. */
export function startConnection(given) {
  listener = given;
  setInterval(keepConnected, RETRY_MS);
  document.addEventListener("visibilitychange", keepConnected);
  window.addEventListener("online", keepConnected);
  window.addEventListener("pagehide", hangUp); // a browser may keep the page alive for its Back button
  const [arriving, stored] = [arrivingSeat(), storedSeat()];
  // A tab that slept may arrive after its owner has scanned the new code, and must not undo that.
  const isOvertaken = arriving && stored?.lineage && stored.at > arriving.at && belongsTo(arriving, stored.lineage);
  if (arriving && !isOvertaken) dial(arriving);
  else if (isTelevision) sitDown({ code: stored?.code });
  else if (stored && !stored.isGivenUp) dial({ ...stored, code: scannedCode() || stored.code, isOlder: !stored.lineage });
}

/** Asks for a seat. An earlier one of the same evening is used again, so that a leaver returns to their own totals. */
export function sitDown({ name = word("television"), watch = false, code = "" }) {
  if (!isTelevision) remember("name", name);
  dial({ ...storedSeat(), name, watch, code: scannedCode() || code, isAsked: true, isGivenUp: false });
}

/** Sends a message, and returns whether there was a connection to send it on. */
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
  const values = Object.fromEntries(settingRows().map((row) => [row.key, chosenValue(row)]));
  return { type: "preferences", language: language(), settings: values, cards_hidden: app.preferences.hidden };
}

function scannedCode() {
  return location.hash.slice(1, 33);
}

function dial(seat) {
  hangUp();
  [heardAt, waitUntil, attempts] = [Date.now(), 0, 0];
  update({ seat, goodbye: null, lost: false, scene: {} });
  keepConnected();
}

function keepConnected() {
  const { seat, goodbye } = app;
  // A tab that is opened again next week offers a seat, as a new one would.
  if (!isTelevision && (seat ? !channel && hasLapsed(seat) : Date.now() - goodbye?.at > GOODBYE_SHOWN_MS)) {
    return update({ seat: null, goodbye: null, lost: false });
  }
  if (!seat || Date.now() < waitUntil) return;
  hangUp();
  tryThisAddress(seat);
  if (attempts++ > 0 && !seat.isAsked) seat.addresses?.filter((address) => address !== location.host).forEach(tryOther);
  // A phone that has just woken has not heard the table for long either, so it tries first.
  const lost = attempts > 4 && Date.now() - heardAt > LOST_MS && navigator.onLine;
  // Somebody who asked for a seat and got no answer is not seated at whatever table opens here next.
  if (lost && seat.isAsked && !isTelevision) part({ code: "no_table", reason: word("noTable") });
  else if (lost !== app.lost) update({ lost });
}

/** Tries this page's own host. Nothing about the seat is sent until that has proved to be of the seat's evening. */
async function tryThisAddress(seat) {
  const challenge = challengeFor(seat);
  const answer = await enquire(location.host, challenge);
  if (!answer || !isStillLooking(seat)) return;
  const { name, watch, code, isAsked } = seat;
  if (belongsTo(seat, answer.lineage)) {
    unpack();
    connect(atHost(seat, answer, challenge));
  } else if (isAsked || isTelevision) {
    connect(atHost({ name, watch, code: isAsked ? code : "", isAsked }, answer, challenge));
  } else if (app.goodbye?.code !== "another_table") {
    part({ code: "another_table", reason: word("anotherTable") });
  }
}

async function tryOther(address) {
  const { seat } = app;
  const answer = await enquire(address, newChallenge());
  if (!answer || !isStillLooking(seat) || !belongsTo(seat, answer.lineage)) return;
  waitUntil = Date.now() + SILENCE_MS;
  moveTo(address, forNewHost(seat, answer.lineage));
}

function isStillLooking(seat) {
  return seat === app.seat && !channel && Date.now() >= waitUntil;
}

function connect(seat) {
  const { name, token, standby, watch, code, isOlder } = (app.seat = seat);
  const hello = { type: "hello", version: VERSION, name, token, standby, watch, code, television: isTelevision };
  const opened = () => channel.send({ ...hello, only_if_known: isOlder, preferences: preferences() });
  const broken = () => {
    waitUntil = 0;
    hangUp();
  };
  waitUntil = Date.now() + SILENCE_MS;
  channel = openChannel({ opened, hear: receive, broken });
}

function hangUp() {
  if (!channel) return;
  channel.close();
  channel = null;
  listener.dropped();
}

function receive(message) {
  [heardAt, waitUntil, attempts] = [Date.now(), Date.now() + SILENCE_MS, 0];
  if (message.type === "ping") return channel.send({ type: "pong" });
  if (message.type === "goodbye") return hearGoodbye(message);
  listener.hear(message);
  if (message.type !== "scene") return;
  const { table, isOlder, ...seat } = app.seat;
  app.seat = { ...withSuccessors(seat, app.scene.successors), isAsked: false, at: heardAt };
  storeSeat(app.seat);
  if (isOlder) forgetOlderBill(table);
  keepBill(eveningId(seat.lineage), app.scene.tonight);
}

function hearGoodbye({ code, reason, bill }) {
  const { seat } = app;
  if (bill) {
    keepBill(eveningId(seat.lineage), bill, { isFinal: true });
    channel.sendLast({ type: "got_bill" });
  }
  if (code === "left") storeSeat({ ...seat, isGivenUp: true });
  if (code === "closed" || code === "gone") storeSeat(null);
  if (code === "code") history.replaceState(null, "", location.pathname); // so that a typed code is used
  part({ code, reason });
}

function part(goodbye) {
  const { lineage } = app.seat;
  hangUp();
  waitUntil = ["removed", "closed"].includes(goodbye.code) ? Date.now() + SILENCE_MS : 0;
  goodbye = { ...goodbye, at: Date.now(), evening: lineage && eveningId(lineage) };
  update({ goodbye, lost: false, inSettings: false, ...(!RETRIED.includes(goodbye.code) && { seat: null }) });
}
