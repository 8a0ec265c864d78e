// The terminal's keys, for a phone or tablet with a keyboard. Tab and Enter reach everything as well.

import { choose } from "./actions.js";
import { app, update } from "./store.js";
import { word } from "./words.js";

const TYPING_MS = 2000;
// For each key, the names that an action may give it.
const KEYS = {
  enter: ["confirm"], escape: ["menu"], " ": ["hide"], "?": ["help"], "!": ["nudge"], 0: ["totals"],
  a: ["swap_all"], b: ["buy_back", "add_robot"], c: ["chat"], d: ["deal_now"], g: ["different_game"], h: ["help"],
  k: ["knock"], l: ["log"], m: ["move_seats"], p: ["pass"], r: ["recount", "house_rules"], s: ["stay_out", "sit_out"],
  t: ["coach"], v: ["last_showdown"], w: ["hold"], x: ["replace"],
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [number, [`pick_${number}`]])),
};

let resting = null;

export function onKey(event) {
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const dock = document.querySelector(".dock");
  const isTyping = event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || !dock || document.querySelector("dialog[open]")) return;
  const key = keyOf(event);
  if (event.target.matches("button") && ["enter", " "].includes(key)) return;
  if (resting && key === "escape") return wake();
  const control = !resting && controlFor(key);
  const isLetter = /^\p{L}$/u.test(key);
  if (!control && !isLetter) return;
  event.preventDefault();
  if (event.repeat) return;
  dock.querySelector(".rest").focus({ preventScroll: true }); // off any button, so that Enter answers and Space hides
  if (control) control.click();
  else rest();
}

/** A key's name. Where a layout has no Latin letters, or no digits without Shift, it goes by the key's place. */
function keyOf({ key, code }) {
  const typed = key.toLowerCase();
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  return KEYS[typed] || /^[a-z]$/.test(typed) ? typed : (place ?? typed);
}

function controlFor(key) {
  const selectors = (KEYS[key] ?? []).flatMap((name) => [`.dock [data-key="${name}"]`, `#app [data-key="${name}"]`]);
  if (key === "enter") selectors.push(".dock .primary");
  return selectors.map((selector) => document.querySelector(selector)).find(Boolean);
}

/** Ignores keys for a while after a letter with no meaning, since somebody may be typing into a closed chat. */
function rest() {
  clearTimeout(resting);
  resting = setTimeout(wake, TYPING_MS);
  if (app.scene.prompt.is_asking) choose("cancel");
  update({ note: word("typing") });
}

function wake() {
  clearTimeout(resting);
  resting = null;
  update({ note: "" });
}
