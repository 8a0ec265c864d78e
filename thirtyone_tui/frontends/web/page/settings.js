// The settings that belong to this browser, and not to the table.

import { prefer } from "./connection.js";
import { h, icon } from "./dom.js";
import { app } from "./store.js";
import { LANGUAGES, language, word } from "./words.js";

export function settings() {
  const toggle = (name) => h("li.item", {}, h("button.row", {
    role: "switch", "aria-checked": app.preferences[name], onclick: () => prefer(name, !app.preferences[name]),
  }, h("b", {}, word(name))));
  const suits = (name) => h("button.choice", {
    "aria-pressed": name === app.preferences.suits, onclick: () => prefer("suits", name),
  }, word(`${name ?? "game"}_suits`));
  return h("div.scroll.prose", {},
    languages(),
    h("h3", {}, word("suits")),
    h("div.choices", { role: "group", "aria-label": word("suits") }, [null, "french", "italian"].map(suits)),
    h("ul.items", {}, ["fourColours", "sound", "screenOn"].map(toggle)),
    h("h3", {}, word("keyboard")),
    h("p", {}, word("keys")));
}

/** Each under its own name, so that it can be found from any other. */
export function languages() {
  const choice = ([code, { name }]) =>
    h("button.choice", { lang: code, "aria-pressed": code === language(), onclick: () => prefer("language", code) }, name);
  return h("div.choices.languages", { key: "languages", role: "group", "aria-label": word("language") },
    icon("globe"), Object.entries(LANGUAGES).map(choice));
}
