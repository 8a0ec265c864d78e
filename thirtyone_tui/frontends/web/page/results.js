// The showdown, and the end of a game.

import { miniature, sentence } from "./cards.js";
import { h } from "./dom.js";
import { avatar, guessers, lives, nameOf } from "./people.js";
import { app } from "./store.js";
import { totals } from "./totals.js";
import { word } from "./words.js";

/** A showdown. The hands come before the explanation, and are small enough that all twelve are in sight. */
export function showdown({ number, headline, hands, count, explanation, highlights }, buttons) {
  const isFeat = highlights.some(({ kind }) => kind === "thirty_one" || kind === "three_aces");
  return h("main.scroll.results", { key: `showdown ${number}`, tabindex: 0 },
    h("h2.headline", { class: { feat: isFeat } }, headline),
    handList(hands, { key: app.recounts, "aria-label": word("everyonesCards") }, (shown, index) => row(shown, index, count?.total)),
    explanation.length > 0 && h("div.panel.explanation", {}, explanation.map((text) => h("p", {}, sentence(text)))),
    buttons);
}

/** A list of hands. More than `most` stand in two columns, which are read downwards. */
export function handList(hands, attributes, each, most = 6) {
  const sizes = { roomy: hands.length < most - 1, paired: hands.length > most, ranks: hands.some(({ score }) => score.length > 4) };
  sizes.counted = hands.some(({ counts }) => counts?.length > 0);
  return h("ol.hands", { ...attributes, class: sizes, style: `--rows: ${Math.ceil(hands.length / 2)}` }, hands.map(each));
}

export function results(body, tonight, buttons) {
  return h("main.scroll.results.ending", { key: "results", tabindex: 0, class: { many: tonight.rows.length > 3 } },
    h("section.winner", {},
      body.winner && h("div.crowned", {}, h("svg.crown", { "aria-hidden": "true" }, h("use", { href: "#court-K" })), avatar(body.winner)),
      h("div", {}, h("h2", {}, body.headline), h("p", {}, body.how))),
    totals(tonight),
    guessers(body),
    buttons);
}

function row({ who, cards, scoring, score, ranked, outcome, verdict, fates, before, after, lives: held, counts }, index, total) {
  const count = (number) => h("i", { class: { lands: number === total }, style: `--count: ${number}` }, `${number}`);
  const isIn = held.status !== "out";
  return h("li", { "data-outcome": outcome, class: { own: who.you }, style: `--row: ${index}` },
    avatar(who, held.status),
    h("span.whose", {},
      nameOf(who),
      h("span.fate", {},
        isIn && lives(held),
        isIn && after !== before && h("b", {}, after > before ? `+${after - before}` : `−${before - after}`),
        h("span.verdict", {}, [verdict, fates[fates.length - 1]].filter(Boolean).join(" · ")))),
    counts.length > 0 && h("span.counts",
      { role: "img", "aria-label": word("countedAt", { numbers: counts.join(", ") }) }, counts.map(count)),
    h("span.miniatures", {}, cards.map((card, place) => miniature(card, place >= scoring))),
    h("span.score", { class: { ranked } }, score));
}
