// Offers the scene's actions, and sends the one that is chosen back to the gateway.

import { sentence } from "./cards.js";
import { prefer, send } from "./connection.js";
import { h, icon } from "./dom.js";
import { app, update } from "./store.js";
import { word } from "./words.js";

const COMMANDS = {
  hide: () => prefer("hidden", !app.preferences.hidden),
  settings: () => update({ inSettings: true }),
  recount: () => update({ recounts: app.recounts + 1 }),
};

let unanswered = 0;

export function choose(id, value = "") {
  const isSent = send({ type: "choose", id, value, meaning: app.scene.meanings[id] ?? "" });
  unanswered += isSent;
  update({ note: isSent ? "" : word("notSent") });
}

export function hearAnswer({ id, done, command }) {
  unanswered -= 1;
  // A line of chat is kept for longer, until it comes back from the table.
  if (done && id !== app.scene.dialog?.say?.id) {
    update({ drafts: { ...app.drafts, [id]: undefined }, ...(id === app.expanded && { expanded: null }) });
  }
  COMMANDS[command]?.();
}

/** What to say about the choices that a broken connection has swallowed. */
export function forgetUnanswered() {
  const note = unanswered > 0 ? word("notAnswered") : app.note;
  unanswered = 0;
  return note;
}

/** The attributes that make any button stand for an action. */
export function offering(action, value = "") {
  return {
    key: `${action.id} ${value}`,
    "data-action": action.id,
    "data-key": action.key || null,
    "data-meaning": app.scene.meanings[action.id],
    "data-guided": action.id === app.scene.guided_action && "",
    onclick: () => choose(action.id, value),
  };
}

export function button(action, classes = {}) {
  const flags = { primary: action.primary, barred: action.barred, ...classes };
  return h("button.button", { ...offering(action), class: flags }, action.label);
}

/** A row of a list: a button, a setting that opens to show its help and choices, or something to type. */
export function item(action) {
  const { id, label, about, value, marked, barred, choices, field } = action;
  if (field && !choices.length && !barred) {
    return h("li.item.typed", { key: id }, h("b", {}, label), h("small", {}, sentence(about)), form(action, label));
  }
  const isSetting = choices.length > 0 || Boolean(action.chosen);
  const isExpanded = isSetting && app.expanded === id;
  const expanding = { "aria-expanded": isExpanded, onclick: () => update({ expanded: isExpanded ? null : id }) };
  const choice = (each) => h("button.choice", {
    ...offering(action, each.value), "data-value": each.value, "aria-pressed": each.value === action.chosen,
  }, each.label);
  return h("li.item", { key: id, class: { expanded: isExpanded, primary: action.primary } },
    h("button.row", { ...offering(action), ...(isSetting && expanding), class: { barred: barred && !isSetting, fixed: barred } },
      h("b", {}, h("bdi", {}, label)),
      value && h("span.value", { class: { marked } }, h("bdi", {}, value), isSetting && !barred && icon("down")),
      about && (isExpanded || !isSetting) && h("small", {}, sentence(about)),
      isExpanded && barred && h("small", {}, h("em", {}, barred))),
    isExpanded && !barred && [
      h("div.choices", { role: "group", "aria-label": label }, choices.map(choice)),
      field && h("small.other", { "aria-hidden": "true" }, word("otherValue")),
      field && form(action, word("otherValue")),
    ]);
}

export function form(action, label, { submit = word("ok"), ...attributes } = {}) {
  const { id, field } = action;
  const onsubmit = (event) => {
    event.preventDefault();
    const { value } = event.target.elements.text;
    if (value.trim()) choose(id, value);
  };
  return h("form.line", { key: id, onsubmit },
    h("input", {
      name: "text", value: app.drafts[id] ?? field.text, maxlength: field.limit, autocomplete: "off", ...attributes,
      enterkeyhint: "send", "aria-label": label,
      oninput: ({ target }) => update({ drafts: { ...app.drafts, [id]: target.value } }),
    }),
    h("button.button.primary", { "data-action": id, "data-meaning": app.scene.meanings[id] }, submit));
}
