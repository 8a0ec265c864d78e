// A turning point of the game, shown large for a moment: a knock, a 31, an attack, going out or winning.

import { face } from "./cards.js";
import { h } from "./dom.js";
import { app, update } from "./store.js";

const SHOWN_MS = 1400;
const GLANCE_MS = 1800; // at the showdown's cards, before going out is shown
const COUNT_MS = 400; // for each number of a zombie's count, as in panels.css
const CONFETTI = 24;
// Outlines in a square of 24: a fist, the number, a flame, a skull, a broken heart and a cup.
const PICTURES = {
  knock: "M5 11V7.5a1.8 1.8 0 0 1 3.6 0V10m0-3.5a1.8 1.8 0 0 1 3.6 0V10m0-3.5a1.8 1.8 0 0 1 3.6 0V11m0-3.5a1.8 1.8 0 0 1 3.6 0V13c0 3-1.4 4.5-3 6v2.5H8V19c-2.5-1.5-3.5-3.5-3.5-6 0-1.3.7-2 2-2H12c1.8 0 1.8 3 0 3H9.5",
  thirty_one: "M3.5 7.5c2-3.5 8-3 8 1 0 2-1.5 3.2-4 3.2 3 0 4.5 1.3 4.5 3.6 0 4.5-7 5-9 1.2M16 8l4-3v14",
  three_aces: "M12 2c1 4.5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4.5 2.5-6 .3 1.5 1 2.5 2 3C9 8 10 5 12 2z",
  attack: "M8 21v-4c-7-4-4-14 4-14s11 10 4 14v4zM12 18v3M7.8 9.8l2.4 2.4m0-2.4-2.4 2.4m6-2.4 2.4 2.4m0-2.4-2.4 2.4",
  out: "M12 21C8 17 2.5 13.5 2.5 8.5c0-5 7-6.5 9.5-2 2.5-4.5 9.5-3 9.5 2C21.5 13.5 16 17 12 21zM12 6.5l-2 4 3.5 2.5-2 3.5",
  win: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1 5 3.8 5.5M17 6h3.5c0 3.5-1 5-3.8 5.5M12 15v5m-4 0h8",
};

let timer = null;
let celebrated = null; // the game whose win has been shown

export function startHighlights() {
  // A knock covers no card, so the tap or key that ends it also does its own job.
  document.addEventListener("click", () => app.highlight?.kind === "knock" && skip());
  window.addEventListener("keydown", (event) => {
    if (!app.highlight || document.querySelector("dialog[open]")) return;
    if (app.highlight.kind !== "knock") {
      event.preventDefault();
      event.stopPropagation();
    }
    skip();
  }, { capture: true });
}

/** Plays the highlights that are new in this scene. A page that has just loaded has no news. */
export function playHighlights(before, { body, number, totals }) {
  const isSameStage = before.body?.kind === body.kind && before.body.number === body.number;
  if (isSameStage && (body.kind !== "hand" || before.body.highlights.length === body.highlights.length)) return;
  const game = `${number} ${totals.heading}`;
  const isOld = !before.body || (body.kind === "results" && game === celebrated);
  if (body.kind === "results") celebrated = game;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  play(isOld || isStill ? [] : body.highlights ?? [], GLANCE_MS + COUNT_MS * (body.count?.total ?? 0));
}

/** The highlight that is showing. It is hidden from screen readers, which are told the same by the scene. */
export function highlight() {
  if (!app.highlight) return null;
  const { kind, title, cards } = app.highlight;
  const confetti = (_, index) => h("i.confetti", { style: `--piece: ${index}; --late: ${(index * 7) % 10}` });
  return h("button.highlight", { key: `${kind} ${title}`, "data-kind": kind, "aria-hidden": "true", tabindex: -1, onclick: skip },
    ["thirty_one", "win"].includes(kind) && Array.from({ length: CONFETTI }, confetti),
    h("svg.icon", { viewBox: "0 0 24 24" }, h("path", { d: PICTURES[kind] })),
    h("strong", {}, title),
    cards.length > 0 && h("span.cards", {}, cards.map((code) => h("span.card", {}, face(code)))));
}

function skip() {
  play([], 0);
}

/** Plays highlights in turn. Going out waits `glance` milliseconds, until the cards have been seen. */
function play([next, ...rest], glance) {
  clearTimeout(timer);
  const waits = next?.kind === "out" && glance > 0;
  if (waits) timer = setTimeout(() => play([next, ...rest], 0), glance);
  else if (next) timer = setTimeout(() => play(rest, glance), SHOWN_MS);
  const shown = (!waits && next) || null;
  if (shown === app.highlight) return;
  const uncoversCount = app.highlight?.kind === "attack"; // so the count starts afresh
  update({ highlight: shown, recounts: app.recounts + uncoversCount });
}
