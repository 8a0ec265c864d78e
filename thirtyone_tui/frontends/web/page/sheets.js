// What slides up over the table: the scene's dialog, or this phone's settings.

import { button, choose, form, item, offering } from "./actions.js";
import { onBack } from "./back_button.js";
import { sentence } from "./cards.js";
import { h, icon, patch } from "./dom.js";
import { replay } from "./replay.js";
import { settings } from "./settings.js";
import { app, update } from "./store.js";
import { word } from "./words.js";

const BODIES = { menu, page, chat, replay };
const element = document.querySelector("dialog");

let shown = null; // the id of the sheet
let opener = null;

element.addEventListener("click", (event) => event.target === element && close()); // beside the sheet
element.addEventListener("cancel", (event) => {
  event.preventDefault();
  close();
});
// A browser closes it unasked at a second Esc in a row.
element.addEventListener("close", () => shown && !element.open && update({}));

export function drawSheet(isAtTable) {
  const { scene } = app;
  const dialog = isAtTable && (app.inSettings ? { id: "this_phone", title: word("thisPhone") } : scene.dialog);
  const before = shown;
  shown = dialog?.id ?? null;
  onBack(dialog ? close : isAtTable && scene.meanings.cancel ? () => choose("cancel") : null);
  patch(document.getElementById("sheet"), [dialog && sheet(dialog, scene)]);
  const [toasts, onTop] = [document.getElementById("toasts"), dialog ? element : document.body];
  if (toasts.parentNode !== onTop) onTop.append(toasts); // nothing else can lie over a modal dialog
  if (!dialog) {
    element.close();
    if (before && opener?.isConnected) opener.focus();
    return;
  }
  if (!before) opener = document.activeElement;
  if (!element.open) element.showModal();
  if (before !== shown || !element.contains(document.activeElement)) {
    (element.querySelector("[autofocus]") ?? element.querySelector("h2")).focus();
  }
}

function close() {
  if (app.inSettings) update({ inSettings: false });
  else if (app.online) choose("back");
  else update({ scene: { ...app.scene, dialog: null } }); // the next connection opens it again
}

function sheet(dialog, scene) {
  const warning = app.online ? scene.banner : word("reconnecting");
  const problem = app.note || scene.problem;
  const closing = { "data-meaning": dialog.id, onclick: close };
  return h("div.sheet", { key: dialog.id, "data-kind": dialog.kind },
    h("div.top", {},
      h("h2", { id: "sheet-title", tabindex: -1 }, h("bdi", {}, dialog.title)),
      scene.your_turn && h("button.your-turn", { key: "turn", ...closing }, word("yourTurn")),
      h("button.round", { "data-action": "back", "aria-label": word("close"), ...closing }, icon("close"))),
    dialog.status && h("p.status", { key: "status" }, dialog.status),
    warning && h("p.warning", { key: "warning" }, warning),
    dialog.kind ? BODIES[dialog.kind](dialog, scene) : settings(),
    problem && h("p.problem", { key: "problem" }, sentence(problem)),
    dialog.shortcuts?.length > 0 && h("div.buttons", { key: "shortcuts" }, dialog.shortcuts.map((each) => button(each))));
}

function menu({ text, items, is_question: isQuestion }) {
  return h("div.scroll.prose", { key: "body", class: { question: isQuestion } },
    text.length > 0 && h("div.prose", { id: "sheet-text" }, text.map((line) => h("p.lead", {}, sentence(line)))),
    h("ul.items", { key: "items" }, items.map(item)));
}

function page({ sections, note_heading: noteHeading, note, from_end: fromEnd }) {
  const section = ({ heading, paragraphs }) => [
    heading && h("h3", {}, heading),
    paragraphs.map(({ text, tone }) => h("p", { "data-tone": tone }, sentence(text))),
  ];
  return [
    h("div.scroll", { key: "body", class: { lines: fromEnd }, tabindex: 0 }, h("div.prose", {}, sections.map(section))),
    note && h("div.footnote", { key: "note" }, noteHeading && h("h3", {}, noteHeading), h("p", {}, sentence(note))),
  ];
}

function chat({ say, reactions }, { talk }) {
  const line = ({ number, kind, by, text, mine }) => kind === "chat"
    ? h("li.bubble", { key: number, class: { own: mine } }, h("b", {}, h("bdi", {}, by)), h("bdi", {}, text))
    : h("li.aside", { key: number }, text);
  return [
    h("div.scroll.lines", { key: "body", tabindex: 0 },
      h("ul.prose", {}, talk.length ? talk.map(line) : h("li.aside", {}, word("nothingSaid")))),
    h("div.reactions", { key: "reactions" },
      reactions.map((action) => h("button", { ...offering(action), "aria-label": action.label }, action.value))),
    form(say, word("yourMessage"), { submit: word("send"), autofocus: true, placeholder: word("yourMessage") }),
  ];
}
