// Tells what changed: aloud through a live region, by a sound, and as toasts for what is said at the table.

import { spelled } from "./cards.js";
import { chime, vibrate } from "./device.js";
import { withDecimals } from "./dom.js";
import { app } from "./store.js";
import { toast } from "./toasts.js";
import { word } from "./words.js";

const SPOKEN_KEPT = 40;
// A browser hands the changes of about so long to a screen reader together, and in any order.
const BATCH_MS = 350;

let unspoken = [];
let isBatching = false;

export function announce(before, now, moves) {
  const isNew = (pick) => pick(now) && JSON.stringify(pick(now)) !== JSON.stringify(pick(before));
  moves.filter(({ step }) => `${step}` !== `${before.step}`).forEach(({ text }) => speak(text));
  if (isNew(outcome)) outcome(now).forEach(speak);
  if (isNew(cardsHeld)) speak(newCards(before, now));
  if (isNew((scene) => scene.guide)) speak(now.guide);
  if (isNew(({ prompt }) => prompt && prompt.tone !== "quiet" && [prompt.heading, prompt.text])) {
    [now.prompt.heading !== before.prompt?.heading && now.prompt.heading, ...now.prompt.text].forEach(speak);
  }
  if (isNew(isCountingDown)) speak(now.prompt.note); // once, though it changes each second
  if (isNew((scene) => scene.problem)) speak(now.problem);
  if (before.body && isOnTurn(now) && !isOnTurn(before)) callAttention();
  if (before.talk) newRemarks(before, now).forEach(tell);
}

export function newRemarks(before, now) {
  return now.talk.filter((remark) => remark.number > (before.talk?.slice(-1)[0]?.number ?? -1));
}

/** Tells a screen reader. Sentences that come together are one announcement, which keeps them in order. */
export function speak(text) {
  if (!text) return;
  unspoken.push(/[.?!…]$/.test(text) ? text : `${text}.`);
  if (!isBatching) queueMicrotask(speakBatch);
  isBatching = true;
}

function speakBatch() {
  isBatching = unspoken.length > 0;
  if (!isBatching) return;
  const isInSheet = document.querySelector("dialog[open]"); // all behind a sheet is silent
  append(isInSheet ? "spoken-in-sheet" : "spoken", withDecimals(spelled(unspoken.join(" "))), SPOKEN_KEPT);
  unspoken = [];
  setTimeout(speakBatch, BATCH_MS);
}

/** The cards to say: after a draw only the fourth, by its tag "new"; otherwise the whole hand. */
function newCards(before, now) {
  const { mine, worth } = now.body;
  const names = cardsHeld(now).map((card) => now.faces[card].name);
  if (names.length === 4 && cardsHeld(before)) return `${mine.slots[3].tag}: ${names[3]}. ${worth}`;
  return word("youHold", { cards: names.join(", "), worth });
}

function isCountingDown({ prompt }) {
  return prompt?.actions.some(({ id }) => id === "hold");
}

/** Whether it is this player's turn, also while its first move is on the way and nothing can be chosen. */
function isOnTurn(scene) {
  return scene.your_turn || scene.body.places?.some(({ turn, who }) => turn && who.you);
}

function outcome({ body }) {
  return body?.headline && [body.headline, body.count?.counted, ...(body.explanation ?? [body.how])];
}

function cardsHeld({ body }) {
  const cards = body?.mine?.slots.map((slot) => slot.card).filter(Boolean);
  return cards?.length > 0 && cards;
}

function tell({ kind, by, text, urgent }) {
  const said = kind === "chat" ? word("said", { name: by, text }) : text;
  if (urgent) callAttention();
  speak(said);
  if (app.scene.dialog?.kind !== "chat") toast(said, urgent);
}

function append(id, text, most) {
  const parent = document.getElementById(id);
  const paragraph = parent.appendChild(document.createElement("p"));
  paragraph.textContent = text;
  if (parent.children.length > most) parent.firstChild.remove();
}

function callAttention() {
  vibrate();
  if (app.preferences.sound) chime();
}
