// What only a television does: it goes on without a tap, fits the screen, and shows the QR code for phones.

import { choose } from "./actions.js";
import { h } from "./dom.js";
import { word } from "./words.js";

const READING_MS = 10000;
const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5];

let timer = null;

/** Chooses a television's only action, which leads from the last showdown to the results. */
export function goOnByItself({ actions: [action] }) {
  clearTimeout(timer);
  if (action) timer = setTimeout(() => choose(action.id), READING_MS);
}

/** Shrinks everything until it fits, since nobody can scroll a television. */
export function fitToScreen() {
  const main = document.querySelector("main");
  for (const scale of SCALES) {
    document.documentElement.style.setProperty("--scale", scale);
    if (main.scrollHeight <= main.clientHeight) return;
  }
}

export function invitation({ address, code, modules }) {
  const path = modules.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return h("aside.invitation", {},
    h("h2", {}, word("scanToJoin")),
    h("svg", { viewBox: `-2 -2 ${modules.length + 4} ${modules.length + 4}`, "aria-hidden": "true" }, h("path", { d: path })),
    h("p", {}, ...address.split(/(?=:)/).flatMap((part) => [part, h("wbr")])),
    code && h("p", {}, word("withCode", { code })));
}
