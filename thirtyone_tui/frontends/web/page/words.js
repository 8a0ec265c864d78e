// The page's own few words. The gateway writes them into index.html, in every language.

import { app } from "./store.js";

export const LANGUAGES = JSON.parse(document.getElementById("languages").textContent);
const BROWSERS_LANGUAGE = document.documentElement.lang;

export function language() {
  return Object.keys(LANGUAGES).includes(app.preferences.language) ? app.preferences.language : BROWSERS_LANGUAGE;
}

export function word(name, values = {}) {
  return LANGUAGES[language()].words[name].replace(/\{(\w+)\}/g, (_, placeholder) => values[placeholder]);
}
