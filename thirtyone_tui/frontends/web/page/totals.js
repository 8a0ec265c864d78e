// Tonight's totals. The browser keeps the last that it saw of each table, until its owner dismisses them.

import { h } from "./dom.js";
import { nameOf } from "./people.js";
import { isTelevision, recall, remember, update } from "./store.js";
import { language, word } from "./words.js";

let kept = recall("totals") ?? {}; // by the id of the table

export function totals({ heading, rows, for_money: forMoney, payments_heading: paymentsHeading, payments, note }) {
  const placed = rows.some((row) => row.place);
  const headings = ["player", placed && "thisGame", "wins", forMoney && "tonight"].filter(Boolean);
  const row = ({ who, place, wins, balance, trend }) => h("tr", {},
    h("th", { scope: "row" }, nameOf(who)),
    placed && h("td", {}, place),
    h("td", {}, `${wins}`),
    forMoney && h("td", { class: { gain: trend === "up" } }, balance));
  return h("section.tonight", {},
    rows.length > 0 && h("div", {},
      h("h2.label", {}, heading),
      h("table.panel.totals", {},
        h("thead", {}, h("tr", {}, headings.map((name) => h("th", { scope: "col" }, word(name))))),
        h("tbody", {}, rows.map(row)))),
    h("div", {},
      payments.length > 0 && [
        h("h2.label", {}, paymentsHeading),
        h("ul.panel.debts", {}, payments.map(({ text, payer, payee }) => h("li", { class: { own: payer.you || payee.you } }, text))),
      ],
      note && h("p.aside", {}, note)));
}

/** `earlier` is the id that the same table had before it was resumed. */
export function keepTotals(scene, earlier) {
  kept = { ...(recall("totals") ?? kept) };
  delete kept[earlier];
  if (scene.tonight) kept[scene.table] = { at: Date.now(), ...scene.tonight };
  remember("totals", kept);
}

/** Those of every table but one, the latest first. */
export function keptTotals(except) {
  const dismiss = (table) => () => {
    delete kept[table];
    remember("totals", kept);
    update({});
  };
  const when = (at) => new Date(at).toLocaleString(language(), { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return Object.entries(kept).filter(([table]) => table !== except).sort(([, a], [, b]) => b.at - a.at)
    .slice(0, isTelevision ? 1 : undefined)
    .map(([table, each]) => h("div.kept", { key: table },
      totals(each),
      h("p.aside", {}, word("lastTotals", { when: when(each.at) })),
      h("button.button.quiet", { onclick: dismiss(table) }, word("dismiss"))));
}
