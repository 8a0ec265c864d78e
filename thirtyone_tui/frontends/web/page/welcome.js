// The page without a table: before a seat, after a goodbye, and when the table is lost.

import { bill, pastBills } from "./bills.js";
import { face } from "./cards.js";
import { sitDown } from "./connection.js";
import { h } from "./dom.js";
import { eveningId } from "./proofs.js";
import { languages } from "./settings.js";
import { app, isTelevision, recall, update } from "./store.js";
import { word } from "./words.js";

const THIRTY_ONE = { Th: { rank: "10" }, Kh: { rank: "K", figure: "K" }, Ah: { rank: "A" } };

export function welcome() {
  const { goodbye, seat, lost } = app;
  const evening = goodbye?.evening ?? (seat?.lineage && eveningId(seat.lineage));
  const isAnotherTable = goodbye?.code === "another_table";
  const tonight = (goodbye || lost) && bill(evening);
  const past = !isTelevision && pastBills(evening);
  const card = ([code, drawn]) => h("span.card", {}, face(code, { suit: "hearts", ...drawn }));
  const greeting = goodbye?.reason ?? word(lost ? "lost" : seat ? "findingSeat" : "greeting");
  return h("main.scroll.welcome", { key: "welcome", class: { brief: tonight || past }, tabindex: -1 },
    h("div.fan", { "aria-hidden": "true" }, Object.entries(THIRTY_ONE).map(card)),
    h("h1", { style: `--letters: ${word("game").length}` }, word("game")),
    h("p.greeting", { role: "status" }, greeting),
    seat && !isAnotherTable && (lost || goodbye?.code === "suspended") && h("p.aside", { key: "advice" }, word("lostAdvice")),
    isAnotherTable ? [joining(), tonight] : [tonight, joining()],
    languages(),
    past,
    !seat && !goodbye && h("a.aside", { href: `/tv${location.hash}` }, word("asTelevision")));
}

function joining() {
  const { goodbye, seat } = app;
  if (seat && goodbye?.code !== "another_table") return null;
  if (goodbye?.code === "old_page") return h("button.button.primary", { onclick: () => location.reload() }, word("reload"));
  if (goodbye?.code === "closed") return h("button.button.quiet", { onclick: () => update({ goodbye: null }) }, word("joinAnother"));
  const onsubmit = (event) => {
    event.preventDefault();
    const { name, code } = event.target.elements;
    sitDown({ name: name?.value.trim(), code: code?.value, watch: event.submitter?.value === "watch" });
  };
  const field = (name, attributes) => h("label", { key: name }, word(name), h("input", { required: true, ...attributes }));
  return h("form", { onsubmit },
    !isTelevision && field("yourName", { name: "name", value: recall("name"), maxlength: 24, autocomplete: "given-name" }),
    goodbye?.code === "code" && field("code", { name: "code", maxlength: 16, autocomplete: "off", autocapitalize: "characters" }),
    !isTelevision && h("button.button.primary", { key: "sit" }, word(goodbye?.code === "replaced" ? "playHere" : "sitDown")),
    h("button.button.quiet", { value: "watch" }, word("justWatch")));
}
