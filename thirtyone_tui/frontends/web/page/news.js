// Tells what changed: aloud through a live region, by a sound, and as toasts for what is said at the table.

import { spelled } from "./cards.js";
import { chime, vibrate } from "./device.js";
import { app } from "./store.js";
import { word } from "./words.js";

const TOAST_MS = 4000;
const TOASTS_SHOWN = 2;
const SPOKEN_KEPT = 20;

export function announce(before, now) {
  const isNew = (pick) => pick(now) && JSON.stringify(pick(now)) !== JSON.stringify(pick(before));
  if (isNew((scene) => scene.latest && scene.number)) speak(now.latest);
  if (isNew(cardsHeld)) {
    speak(word("youHold", { cards: cardsHeld(now).map((card) => now.faces[card].name).join(", "), worth: now.body.worth }));
  }
  if (isNew(({ prompt }) => prompt && prompt.tone !== "quiet" && [prompt.heading, prompt.text])) {
    [now.prompt.heading, ...now.prompt.text].forEach(speak);
  }
  if (isNew((scene) => scene.problem)) speak(now.problem);
  if (now.your_turn && before.your_turn === false) callAttention();
  if (before.talk) newRemarks(before, now).forEach(tell);
}

export function newRemarks(before, now) {
  return now.talk.filter((remark) => remark.number > (before.talk?.at(-1)?.number ?? -1));
}

export function speak(text) {
  const isInSheet = document.querySelector("dialog[open]"); // all behind a sheet is silent
  if (text) append(isInSheet ? "spoken-in-sheet" : "spoken", spelled(text), SPOKEN_KEPT);
}

function cardsHeld({ body }) {
  const cards = body?.mine?.slots.map((slot) => slot.card).filter(Boolean);
  return cards?.length > 0 && cards;
}

function tell({ kind, by, text, urgent }) {
  const said = kind === "chat" ? word("said", { name: by, text }) : text;
  if (urgent) callAttention();
  speak(said);
  if (app.scene.dialog?.kind === "chat") return;
  const toast = append("toasts", said, TOASTS_SHOWN);
  toast.classList.toggle("urgent", urgent);
  setTimeout(() => toast.remove(), TOAST_MS);
}

function append(id, text, most) {
  const parent = document.getElementById(id);
  const paragraph = parent.appendChild(document.createElement("p"));
  paragraph.textContent = text;
  if (parent.children.length > most) parent.firstChild.remove();
  return paragraph;
}

function callAttention() {
  vibrate();
  if (app.preferences.sound) chime();
}
