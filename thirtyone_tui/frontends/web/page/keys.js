// The terminal's keys, for a phone or tablet with a keyboard. Tab and Enter reach everything as well.

import { app, toggle, update } from "./store.js";
import { NOTHING_CHOSEN, ask, askToKnockToo, canAsk, cancel, chosen, pick } from "./turn.js";

const TYPING_MS = 2000;
const SHEET_KEYS = { c: "chat", l: "log", h: "rules", "?": "rules" };

let resting = null;

export function onKey(event) {
  const isTyping = event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || app.sheet || !app.seat || !app.scene.dock) return;
  if (event.repeat && event.key !== "Tab" && !event.key.startsWith("Arrow")) return event.preventDefault();
  const key = event.key.toLowerCase();
  if (resting && key === "escape") return wake();
  const deed = resting ? null : deedFor(key, event.target.matches("button"));
  if (!deed && !/^\p{L}$/u.test(key)) return;
  event.preventDefault();
  (deed ?? rest)();
  document.querySelector(".dock").focus(); // off any button, so that Enter answers and Space hides
}

/** A letter with no meaning says that somebody is typing into a closed chat: none of it may be a move. */
function rest() {
  clearTimeout(resting);
  resting = setTimeout(wake, TYPING_MS);
  update({ ...NOTHING_CHOSEN, hint: "Typing? Press Esc, then C for the chat." });
}

function wake() {
  clearTimeout(resting);
  resting = null;
  update({ hint: "" });
}

function deedFor(key, isOnButton) {
  if (key === "escape") return app.asked || app.picks.length ? cancel : () => update({ sheet: "menu" });
  if (key === " ") return isOnButton ? null : () => toggle("hidden");
  if (key === "enter") return isOnButton ? null : () => document.querySelector(".dock .primary")?.click();
  if (SHEET_KEYS[key]) return () => update({ sheet: SHEET_KEYS[key] });
  if (/^[1-6]$/.test(key)) return () => pressNumber(Number(key));
  if (key === "k") return () => (chosen(true) ? askToKnockToo() : ask(canAsk("keep") ? "keep" : "knock"));
  if (key === "a") return () => ask(canAsk("switch") ? "switch" : "swap_all");
  if (key === "x") return () => ask("replace");
  if (key === "p") return () => ask("pass");
  return null;
}

function pressNumber(number) {
  const { hand } = app.scene;
  if (!hand) return;
  const card = [...hand.cards, ...hand.middle][number - 1];
  if (card) pick(card);
  else if (number > 4) ask(number === 5 ? "draw" : "take");
}
