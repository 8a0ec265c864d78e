// The showdown, and the end of a game.

import { miniature, sentence } from "./cards.js";
import { h } from "./dom.js";
import { avatar, lives, nameOf } from "./people.js";

export function results({ showdown, ending }) {
  return h("main.scroll.results", { key: ending ? "ending" : "showdown", tabindex: 0 },
    ending && [winner(ending), totals(ending)],
    showdown && hands(showdown, Boolean(ending)));
}

function hands({ headline, rows, explanation }, isLast) {
  return [
    isLast ? h("h2.label", {}, "The last hand") : h("h2.headline", {}, headline),
    h("div.panel.explanation", {}, isLast && h("p", {}, headline), explanation.map((text) => h("p", {}, sentence(text)))),
    h("ol.hands", { class: { crowded: rows.length > 6 }, "aria-label": "Everyone's cards" }, rows.map(row)),
  ];
}

function row({ who, cards, score, ranked, verdict, outcome, standing, change, counts, countsTo }, index) {
  const count = (number) => h("i", { class: { lands: number === countsTo }, style: `--count: ${number}` }, `${number}`);
  return h("li", { "data-outcome": outcome, style: `--row: ${index}` },
    avatar(who, standing.status),
    h("span.whose", {},
      nameOf(who),
      h("span.fate", {},
        standing.status !== "out" && lives(standing),
        change !== 0 && standing.status !== "out" && h("b", {}, change > 0 ? `+${change}` : `−${-change}`),
        verdict && h("span.verdict", {}, verdict))),
    counts.length > 0
      && h("span.counts", { role: "img", "aria-label": `Counted at ${counts.join(", ")}` }, counts.map(count)),
    h("span.miniatures", {}, cards.map(miniature)),
    h("span.score", { class: { ranked } }, score));
}

function winner({ title, how, winner: who }) {
  return h("section.winner", {},
    h("svg.crown", { "aria-hidden": "true" }, h("use", { href: "#court-K" })),
    avatar(who),
    h("h2", {}, title),
    h("p", {}, how));
}

function totals({ tonight, totals: rows, debts }) {
  const forMoney = rows.some((each) => each.balance);
  const headings = ["Player", "This game", "Wins", forMoney && "Tonight"].filter(Boolean);
  return [
    h("h2.label", {}, tonight),
    h("table.panel.totals", {},
      h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", {}, rows.map(({ who, place, wins, balance }) => h("tr", {},
        h("th", { scope: "row" }, nameOf(who)),
        h("td", {}, place),
        h("td", {}, `${wins}`),
        forMoney && h("td", { class: { gain: balance.startsWith("+") } }, balance))))),
    debts.length > 0 && [
      h("h2.label", {}, "If you stop now"),
      h("ul.panel.debts", {}, debts.map((text) => h("li", {}, text))),
    ],
  ];
}
