// Tonight's totals, and who pays whom.

import { h } from "./dom.js";
import { nameOf } from "./people.js";
import { word } from "./words.js";

export function totals({ heading, rows, for_money: forMoney, payments_heading: paymentsHeading, payments, note }) {
  const placed = rows.some((row) => row.place);
  const headings = ["player", placed && "thisGame", "wins", forMoney && "tonight"].filter(Boolean);
  const row = ({ who, place, wins, balance, trend }) => h("tr", {},
    h("th", { scope: "row" }, nameOf(who)),
    placed && h("td", {}, place),
    h("td", {}, `${wins}`),
    forMoney && h("td", { class: { gain: trend === "up" } }, balance));
  return h("section.tonight", {},
    h("div", {},
      payments.length > 0 && [
        h("h2.label", {}, paymentsHeading),
        h("ul.panel.debts", {}, payments.map(({ text, payer, payee }) => h("li", { class: { own: payer.you || payee.you } }, text))),
      ],
      note && h("p.aside", {}, note)),
    rows.length > 0 && h("div", {},
      h("h2.label", {}, heading),
      h("table.panel.totals", {},
        h("thead", {}, h("tr", {}, headings.map((name) => h("th", { scope: "col" }, word(name))))),
        h("tbody", {}, rows.map(row)))));
}
