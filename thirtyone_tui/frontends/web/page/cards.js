// Playing cards, drawn on a face of 100 by 140.

import { h } from "./dom.js";

// For each number, the rows of the two outer columns and of the centre column, from 0 (top) to 1.
const PIPS = {
  2: [[], [0.1, 0.9]],
  3: [[], [0, 0.5, 1]],
  4: [[0.1, 0.9], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [[0, 0.5, 1], [0.25, 0.75]],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};

export function face(card) {
  return h("svg.face", { key: card.id, viewBox: "0 0 100 140", "data-suit": card.suit, "aria-hidden": "true" },
    h("text", { x: 9, y: 36 }, card.rank),
    mark(card.suit, 78, 24, 25),
    h("rect.inset", { class: { court: !PIPS[card.rank] }, x: 8, y: 44, width: 84, height: 88, rx: 6 }),
    centre(card));
}

export function back() {
  return h("span.back", { key: "back", "aria-hidden": "true" }, h("span", {}, "31"));
}

/** For a row of the showdown. */
export function miniature(card) {
  return h("span.miniature", { class: { idle: card.idle }, "data-suit": card.suit, role: "img", "aria-label": card.name },
    card.rank, sign(card.suit));
}

/** One of the gateway's sentences. A card in it is its rank, suit and name, set off by control characters. */
export function sentence(text) {
  return text.split("\x1e").map((part, index) => {
    if (index % 2 === 0) return part;
    const [rank, suit, name] = part.split("\x1f");
    return h("span.chip", { "data-suit": suit, role: "img", "aria-label": name }, rank, sign(suit));
  });
}

/** The same, to be read aloud. */
export function spelled(text) {
  return text.split("\x1e").map((part) => part.split("\x1f").at(-1)).join("");
}

function sign(suit) {
  return h("svg", { viewBox: "0 0 100 100" }, mark(suit, 50, 50, 100));
}

function centre(card) {
  if (card.rank === "A") return mark(card.suit, 50, 88, 56);
  if (!PIPS[card.rank]) return mark(`court-${card.rank}`, 50, 88, 62);
  const [outer, inner] = PIPS[card.rank];
  const size = outer.length > 3 ? 18 : card.rank === "2" || card.rank === "4" ? 27 : 21;
  const column = (x, rows) => rows.map((row) => mark(card.suit, x, 59 + 58 * row, size));
  return [column(27, outer), column(50, inner), column(73, outer)];
}

function mark(symbol, x, y, size) {
  return h("use", { href: `#${symbol}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
}
