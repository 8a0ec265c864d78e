// The settings that belong to this browser, and not to the table.

import { prefer } from "./connection.js";
import { h, icon } from "./dom.js";
import { chosenValue, settingRows } from "./preferences.js";
import { LANGUAGES, language, word } from "./words.js";

export function settings() {
  const toggle = (row) => h("li.item", {}, h("button.row", {
    role: "switch", "aria-checked": chosenValue(row), onclick: () => prefer(row.name, !chosenValue(row)),
  }, h("b", {}, row.label)));
  const choice = (row, [value, label]) =>
    h("button.choice", { "aria-pressed": value === chosenValue(row), onclick: () => prefer(row.name, value) }, label);
  const group = (row) => [
    h("h3", {}, row.label),
    h("div.choices", { role: "group", "aria-label": row.label }, row.choices.map((each) => choice(row, each))),
  ];
  return h("div.scroll.prose", {},
    languages(),
    settingRows().filter((row) => row.choices.length).flatMap(group),
    h("ul.items", {}, settingRows().filter((row) => !row.choices.length).map(toggle)),
    h("h3", {}, word("keyboard")),
    h("p", {}, word("keys")));
}

/** The languages, each under its own name, so that it can be found from any other. */
export function languages() {
  const choice = ([code, { name }]) =>
    h("button.choice", { lang: code, "aria-pressed": code === language(), onclick: () => prefer("language", code) }, name);
  return h("div.choices.languages", { key: "languages", role: "group", "aria-label": word("language") },
    icon("globe"), Object.entries(LANGUAGES).map(choice));
}
