// The bill of each evening that this browser was at. It is kept until its owner deletes it.

import { h } from "./dom.js";
import { app, recall, remember, update } from "./store.js";
import { language, word } from "./words.js";

const RECENT_MS = 12 * 3600 * 1000;

// By evening: {at, isFinal, rows, payments, note}. A deleted one keeps its `at`, so that no other address brings it back.
let bills = {};

// Migrates the earlier storage, which had the presenter's totals as they were, by the id of the table.
if (recall("totals")) {
  addBills(Object.fromEntries(Object.entries(recall("totals")).map(([table, totals]) => [table, billOf(totals, totals.at)])));
  if (recall("bills")) remember("totals", null);
}

/** The stored bills. They are read afresh each time, since another tab may have changed them. */
export function storedBills() {
  return (bills = recall("bills") ?? bills);
}

/** Stores more bills. Of two for one evening, the later is kept. */
export function addBills(added) {
  const known = storedBills();
  const later = Object.entries(added).filter(([evening, { at }]) => !(known[evening]?.at > at));
  remember("bills", (bills = { ...known, ...Object.fromEntries(later) }));
}

/** Stores an evening's bill. `totals` are the presenter's, or null while there is nothing to count. */
export function keepBill(evening, totals, { isFinal = false } = {}) {
  const kept = totals && (totals.rows.length > 0 || !isFinal || storedBills()[evening]?.rows);
  replace(evening, kept ? { ...billOf(totals, Date.now()), isFinal } : undefined);
}

/** Drops a migrated bill that is stored by its table's id, once the bill is kept under the evening's id. */
export function forgetOlderBill(table) {
  replace(table, undefined);
}

/** That evening's bill, in full view. */
export function bill(evening) {
  const shown = storedBills()[evening];
  return shown?.rows && h("section.bill-tonight", { key: "bill" }, lines(shown));
}

/** The bills of every evening but one, the latest first. Each is folded away under its date, unless it is today's. */
export function pastBills(except) {
  const past = Object.entries(storedBills()).filter(([evening, { rows }]) => rows && evening !== except);
  const date = (at) => new Date(at).toLocaleDateString(language(), { weekday: "long", day: "numeric", month: "long", year: "numeric" });
  const folded = ([evening, shown]) => h("details", { key: evening, open: Date.now() - shown.at < RECENT_MS },
    h("summary", {}, date(shown.at)), lines(shown), deleting(evening));
  return past.length > 0 && h("section.past-bills", { key: "past" },
    h("h2.label", {}, word("pastBills")),
    past.sort(([, a], [, b]) => b.at - a.at).map(folded));
}

function billOf({ rows, payments, note }, at) {
  return {
    at,
    rows: rows.map(({ who, wins, balance }) => ({ name: who.name, wins, balance })),
    payments: payments.map(({ text, payer, payee }) => ({ text, own: payer.you || payee.you })),
    note,
  };
}

function replace(evening, kept) {
  const { [evening]: _replaced, ...others } = storedBills();
  remember("bills", (bills = kept ? { ...others, [evening]: kept } : others));
}

function lines({ at, isFinal, rows, payments, note }) {
  const when = new Date(at).toLocaleString(language(), { weekday: "long", hour: "numeric", minute: "2-digit" });
  const forMoney = rows.some((row) => row.balance);
  const hasWins = rows.some((row) => row.wins);
  const row = ({ name, wins, balance }) => h("tr", {},
    h("th", { scope: "row" }, h("bdi", {}, name)), hasWins && h("td", {}, `${wins}`), forMoney && h("td", {}, balance));
  return [
    !isFinal && h("p.out-of-date", { key: "warning" }, word("outOfDate", { when })),
    payments.length > 0 && [
      h("h2.label", {}, word("whoPaysWhom")),
      h("ul.panel.debts", {}, payments.map(({ text, own }) => h("li", { class: { own } }, text))),
    ],
    note && h("p.aside", { key: "note" }, note),
    rows.length > 0 && h("table.panel.totals", {},
      h("thead", {}, h("tr", {}, ["player", hasWins && "wins", forMoney && "total"].map((name) => name && h("th", { scope: "col" }, word(name))))),
      h("tbody", {}, rows.map(row))),
  ];
}

function deleting(evening) {
  const button = (name, onclick) => h("button.button.minor", { key: name, onclick }, word(name));
  const remove = () => {
    replace(evening, { at: Date.now() });
    update({ deleting: null });
  };
  if (app.deleting !== evening) return h("div.buttons", {}, button("deleteBill", () => update({ deleting: evening })));
  return [
    h("p.aside", { key: "question", role: "alert" }, word("deleteBillQuestion")),
    h("div.buttons", {}, button("keepBill", () => update({ deleting: null })), button("reallyDelete", remove)),
  ];
}
