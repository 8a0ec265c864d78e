// What only a television does: it shows the QR code by which a phone joins, and goes on without a tap.

import { choose } from "./actions.js";
import { h } from "./dom.js";
import { word } from "./words.js";

const READING_MS = 10000;

let timer = null;

/** Its only action leads from the last showdown to the results. */
export function goOnByItself({ actions: [action] }) {
  clearTimeout(timer);
  if (action) timer = setTimeout(() => choose(action.id), READING_MS);
}

export function invitation({ address, code, modules }) {
  const path = modules.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return h("aside.invitation", {},
    h("h2", {}, word("scanToJoin")),
    h("svg", { viewBox: `-2 -2 ${modules.length + 4} ${modules.length + 4}`, "aria-hidden": "true" }, h("path", { d: path })),
    h("p", {}, address),
    code && h("p", {}, word("withCode", { code })));
}
