// One moment of a replay: what happened, the cards on the table, and every hand face up.

import { miniature, sentence } from "./cards.js";
import { h } from "./dom.js";
import { lives, nameOf } from "./people.js";
import { handList } from "./results.js";

/** A replay's page. Only the hands scroll, and `keepInSight` keeps the mover's in view. */
export function replay({ heading, told, tone, table, timeline, at }) {
  const bead = (kind, index) => h("i", { "data-kind": kind, class: { past: index < at, now: index === at } });
  return [
    h("div.replay", { key: "body" },
      (table.groups ?? []).filter(({ kind }) => kind !== "deck").map(group),
      h("div.scroll", { key: "hands", tabindex: 0 }, handList(table.hands, {}, table.kind === "showdown" ? shownHand : openHand, 4))),
    h("div.timeline", { key: "timeline", "aria-hidden": "true" }, timeline.map(bead)),
    h("div.footnote.told", { key: "told", role: "status", "data-tone": tone === "alarm" ? tone : null },
      h("h3", {}, heading), told.map((text) => h("p", {}, sentence(text)))),
  ];
}

function openHand({ cards, scoring, new: fresh, moved, knocked, ...hand }) {
  const card = (code) => marked(code, !scoring.includes(code), fresh.includes(code));
  return row(hand, hand.note, cards.map(card), { class: { moved, knocked } });
}

function shownHand({ cards, scoring, outcome, verdict, ...hand }) {
  return row(hand, verdict, cards.map((code, place) => miniature(code, place >= scoring)), { "data-outcome": outcome });
}

function row({ who, lives: held, score }, note, cards, attributes) {
  return h("li", { key: who.id, ...attributes },
    h("span.whose", {}, nameOf(who), h("span.fate", {}, lives(held), h("span.verdict", {}, note))),
    h("span.miniatures", {}, cards),
    h("span.score", { class: { ranked: score.length > 4 } }, score));
}

function group({ kind, heading, slots }) {
  const cards = slots.filter(({ card }) => card).map(({ card, picked }) => marked(card, false, picked));
  return h("div.laid", { key: kind }, h("span", {}, heading), h("span.miniatures", {}, cards));
}

function marked(code, isIdle, isFresh) {
  return h("span", { key: code, class: { fresh: isFresh } }, miniature(code, isIdle));
}
