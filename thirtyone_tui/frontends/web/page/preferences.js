// This browser's settings, as the gateway's table of settings describes them.

import { app, recall } from "./store.js";
import { LANGUAGES, language } from "./words.js";

for (const { name, usual } of settingRows()) app.preferences[name] = recall(name) ?? usual;

/** The settings, as {key, name, label, usual, choices}. Each is stored by name, and is a switch if it has no choices. */
export function settingRows() {
  return LANGUAGES[language()].settings;
}

/** A setting's stored value, or the usual one if what is stored is not among its choices. */
export function chosenValue({ name, usual, choices }) {
  const value = app.preferences[name];
  return (choices.length ? choices.some(([each]) => each === value) : typeof value === "boolean") ? value : usual;
}
