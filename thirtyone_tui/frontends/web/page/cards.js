// Playing cards, drawn on a face of 100 by 140.

import { h } from "./dom.js";
import { app } from "./store.js";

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
  T: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};
const MARKED_CARD = /\0([2-9TJQKA][cdhs])/;

export function face(code, card = app.scene.faces[code]) {
  return h("svg.face", { key: code, viewBox: "0 0 100 140", "data-suit": card.suit, "aria-hidden": "true" },
    h("text", { x: 9, y: 36 }, card.rank),
    mark(card.suit, 78, 24, 25),
    h("rect.inset", { class: { court: !PIPS[code[0]] }, x: 8, y: 44, width: 84, height: 88, rx: 6 }),
    centre(code[0], card));
}

export function back() {
  return h("span.back", { key: "back", "aria-hidden": "true" }, h("span", {}, "31"));
}

/** A small card, for a row of the showdown. */
export function miniature(code, isIdle) {
  return small("span.miniature", code, { idle: isIdle });
}

/** One of the presenter's sentences, with the cards in it drawn. */
export function sentence(text) {
  return text.split(MARKED_CARD).map((part, index) => (index % 2 ? small("span.chip", part) : part));
}

/** One of the presenter's sentences, with the cards in it as words, to be read aloud. */
export function spelled(text) {
  return text.split(MARKED_CARD).map((part, index) => (index % 2 ? app.scene.faces[part].name : part)).join("");
}

function small(selector, code, classes = {}) {
  const { rank, suit, name } = app.scene.faces[code];
  return h(selector, { class: classes, "data-suit": suit, role: "img", "aria-label": name }, rank, sign(suit));
}

function sign(suit) {
  return h("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, mark(suit, 50, 50, 100));
}

function centre(rank, card) {
  if (rank === "A") return mark(card.suit, 50, 88, 56);
  // As on German cards, the Ober has its suit above and the Unter below.
  if (card.figure === "O") return [mark(card.suit, 50, 67, 38), mark("court-J", 50, 109, 38)];
  if (card.figure === "U") return [mark("court-J", 50, 67, 38), mark(card.suit, 50, 109, 38)];
  if (card.figure) return mark(`court-${card.figure}`, 50, 88, 62);
  const [outer, inner] = PIPS[rank];
  const size = outer.length > 3 ? 18 : rank === "2" || rank === "4" ? 27 : 21;
  const column = (x, rows) => rows.map((row) => mark(card.suit, x, 59 + 58 * row, size));
  return [column(27, outer), column(50, inner), column(73, outer)];
}

function mark(symbol, x, y, size) {
  return h("use", { href: `#${symbol}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
}
