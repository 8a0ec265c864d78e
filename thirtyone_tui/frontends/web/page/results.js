// The showdown, and the end of a game.

import { miniature, sentence } from "./cards.js";
import { h } from "./dom.js";
import { avatar, guessers, lives, nameOf } from "./people.js";
import { app } from "./store.js";
import { totals } from "./totals.js";
import { word } from "./words.js";

export function showdown({ number, headline, hands, count, explanation }, buttons) {
  const lines = [count?.counted, ...explanation].filter(Boolean);
  return h("main.scroll.results", { key: `showdown ${number}`, tabindex: 0 },
    h("h2.headline", {}, headline),
    lines.length > 0 && h("div.panel.explanation", {}, lines.map((text) => h("p", {}, sentence(text)))),
    h("ol.hands", { key: app.recounts, class: { roomy: hands.length < 5, crowded: hands.length > 6 }, "aria-label": word("everyonesCards") },
      hands.map((shown, index) => row(shown, index, count?.total))),
    buttons);
}

export function results(body, tonight, buttons) {
  return h("main.scroll.results.ending", { key: "results", tabindex: 0 },
    h("section.winner", {},
      h("svg.crown", { "aria-hidden": "true" }, h("use", { href: "#court-K" })),
      body.winner && avatar(body.winner),
      h("h2", {}, body.headline),
      h("p", {}, body.how)),
    totals(tonight),
    guessers(body),
    buttons);
}

function row({ who, cards, scoring, score, ranked, outcome, verdict, fates, before, after, lives: held, counts }, index, total) {
  const count = (number) => h("i", { class: { lands: number === total }, style: `--count: ${number}` }, `${number}`);
  const isIn = held.status !== "out";
  return h("li", { "data-outcome": outcome, style: `--row: ${index}` },
    avatar(who, held.status),
    h("span.whose", {},
      nameOf(who),
      h("span.fate", {},
        isIn && lives(held),
        isIn && after !== before && h("b", {}, after > before ? `+${after - before}` : `−${before - after}`),
        h("span.verdict", {}, [verdict, fates.at(-1)].filter(Boolean).join(" · ")))),
    counts.length > 0 && h("span.counts",
      { role: "img", "aria-label": word("countedAt", { numbers: counts.join(", ") }) }, counts.map(count)),
    h("span.miniatures", {}, cards.map((card, place) => miniature(card, place >= scoring))),
    h("span.score", { class: { ranked } }, score));
}
