// This browser's settings, as the gateway's table of settings describes them.

import { app, recall } from "./store.js";
import { LANGUAGES, language } from "./words.js";

for (const { name, usual } of settingRows()) app.preferences[name] = recall(name) ?? usual;

/** Each is {key, name, label, usual, choices}. It is stored under its name, and is a switch if it has no choices. */
export function settingRows() {
  return LANGUAGES[language()].settings;
}

/** What is stored may come from another release, and then the usual value holds. */
export function chosenValue({ name, usual, choices }) {
  const value = app.preferences[name];
  return (choices.length ? choices.some(([each]) => each === value) : typeof value === "boolean") ? value : usual;
}
