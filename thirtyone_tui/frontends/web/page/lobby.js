// Before a game: asking for a name, then who is here and what will be played.

import { face } from "./cards.js";
import { h, icon } from "./dom.js";
import { sitDown } from "./link.js";
import { avatar, nameOf } from "./people.js";
import { app, recall, update } from "./store.js";

const THIRTY_ONE = ["10", "K", "A"].map((rank) => ({ id: rank, rank, suit: "hearts" }));

export function welcome() {
  const { goodbye, scene, seat } = app;
  const needsCode = goodbye?.code === "code";
  const submit = (event) => {
    event.preventDefault();
    const { name, code } = event.target.elements;
    sitDown({ name: name.value.trim(), code: code?.value ?? "", watch: event.submitter?.value === "watch" });
  };
  const field = (label, attributes) => h("label", { key: label }, label, h("input", { required: true, ...attributes }));
  return h("main.scroll.welcome", { key: "welcome" },
    h("div.fan", { "aria-hidden": "true" }, THIRTY_ONE.map((card) => h("span.card", {}, face(card)))),
    h("h1", {}, "Thirty-one"),
    h("p.greeting", { role: "status" }, goodbye?.reason ?? (seat ? "Finding your seat…" : "There is a seat for you.")),
    !seat && scene.ending?.debts.length > 0 && h("ul.panel.debts", {}, scene.ending.debts.map((text) => h("li", {}, text))),
    !seat && h("form", { onsubmit: submit },
      field("Your name", { name: "name", value: recall("name"), maxlength: 24, autocomplete: "given-name" }),
      needsCode && field("Code", { name: "code", maxlength: 16, autocomplete: "off", autocapitalize: "characters" }),
      h("button.button.primary", {}, goodbye?.code === "replaced" ? "Play here instead" : "Sit down"),
      h("button.button.quiet", { value: "watch" }, "Just watch")));
}

export function lobby({ lobby: { people }, rules }) {
  return h("main.scroll.lobby", { key: "lobby", tabindex: 0 },
    h("section.game", {},
      h("h2", {}, h("small", {}, "Tonight's game"), rules.title),
      h("p", {}, rules.summary),
      changes(rules),
      h("dl", {}, rules.facts.map(({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value)))),
      h("button.link", { onclick: () => update({ sheet: "rules" }) }, "Read the rules")),
    h("h2.label", {}, `At the table: ${people.length}`),
    h("ul.people", {}, people.map(({ who, note, ready }) => h("li", { key: who.id, class: { ready, away: who.away } },
      avatar(who),
      h("span.whose", {}, nameOf(who), h("span.note", {}, ready && !who.robot && icon("tick"), note))))));
}

export function changes(rules) {
  return rules.changes.length > 0
    && h("ul.changes", { "aria-label": "House rules" }, rules.changes.map((text) => h("li", {}, text)));
}
