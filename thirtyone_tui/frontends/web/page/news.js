// Tells what changed: aloud through a live region, and as toasts for what is said at the table.

import { spelled } from "./cards.js";
import { app } from "./store.js";

const TOAST_MS = 4000;
const TOASTS_SHOWN = 2;
const SPOKEN_KEPT = 20;

export function announce(before, now) {
  const isNew = (pick) => pick(now) && JSON.stringify(pick(now)) !== JSON.stringify(pick(before));
  if (isNew((scene) => scene.hand?.news)) speak(now.hand.news);
  if (isNew((scene) => scene.hand?.cards) && now.hand.cards.length && !app.hidden) {
    speak(`You hold ${now.hand.cards.map((card) => card.name).join(", ")}: ${now.hand.value}.`);
  }
  if (isNew((scene) => scene.showdown?.headline)) speak([now.showdown.headline, ...now.showdown.explanation].join(" "));
  if (isNew((scene) => scene.ending?.title)) speak(`${now.ending.title}. ${now.ending.how}`);
  if (isNew((scene) => scene.dock?.lit && [scene.dock.heading, scene.dock.number])) {
    speak(`${now.dock.heading}. ${now.dock.text}`);
    if (!before.dock?.lit) buzz();
  }
  if (before.talk) now.talk.filter((line) => line.number > lastLine(before)).forEach(tell);
}

export function lastLine(scene) {
  return scene.talk?.at(-1)?.number ?? -1;
}

export function toast(text, isUrgent = false) {
  speak(text);
  const shown = append("toasts", text, TOASTS_SHOWN);
  shown.classList.toggle("urgent", isUrgent);
  setTimeout(() => shown.remove(), TOAST_MS);
}

export function speak(text) {
  append(app.sheet ? "spoken-in-sheet" : "spoken", spelled(text), SPOKEN_KEPT); // all behind a sheet is silent
}

function tell({ kind, by, text, urgent }) {
  const said = kind === "chat" ? `${by}: ${text}` : text;
  if (urgent) buzz();
  if (app.sheet === "chat") speak(said);
  else toast(said, urgent);
}

function append(id, text, most) {
  const parent = document.getElementById(id);
  const paragraph = parent.appendChild(document.createElement("p"));
  paragraph.textContent = text;
  if (parent.children.length > most) parent.firstChild.remove();
  return paragraph;
}

function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}
