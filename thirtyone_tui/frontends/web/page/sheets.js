// What slides up over the table: the chat, the rules, the log, the menu, and "are you sure?".

import { sentence } from "./cards.js";
import { action } from "./dock.js";
import { h, icon, patch } from "./dom.js";
import { send } from "./link.js";
import { changes } from "./lobby.js";
import { app, toggle, update } from "./store.js";

const SHEETS = { chat, rules, log, menu, sure };
const dialog = document.querySelector("dialog");
const close = () => update({ sheet: null });

dialog.addEventListener("close", () => dialog.open || close());
dialog.addEventListener("click", (event) => event.target === dialog && close()); // on the backdrop

export function drawSheet() {
  if (!app.sheet || !app.scene.dock) return dialog.close();
  const [title, ...body] = SHEETS[app.sheet](app.scene);
  const isMyTurn = app.scene.dock.offers.length > 0;
  patch(document.getElementById("sheet"), [h(`div.sheet.${app.sheet}`, { key: app.sheet },
    h("header", {},
      h("h2", { id: "sheet-title" }, title),
      isMyTurn && h("button.your-turn", { key: "turn", onclick: close }, "Your turn"),
      h("button.round", { "aria-label": "Close", onclick: close }, icon("close"))),
    body)]);
  if (!dialog.open) dialog.showModal();
  else if (!dialog.contains(document.activeElement)) dialog.querySelector("button").focus();
}

function chat({ talk, reactions }) {
  const say = (event) => {
    event.preventDefault();
    const { text } = event.target.elements;
    if (!app.online || !text.value.trim()) return;
    send({ type: "chat", text: text.value });
    text.value = "";
  };
  const react = (reaction) => () => {
    send({ type: "react", reaction });
    close();
  };
  const line = ({ number, kind, by, text, mine }) => kind === "chat"
    ? h("li.bubble", { key: number, class: { own: mine } }, h("b", {}, h("bdi", {}, by)), h("bdi", {}, text))
    : h("li.aside", { key: number }, text);
  return ["Table talk",
    h("div.scroll.lines", { tabindex: 0 },
      h("ul", {}, talk.length ? talk.map(line) : h("li.aside", {}, "Nothing has been said yet."))),
    h("div.reactions", {},
      reactions.map(({ name, picture }) => h("button", { "aria-label": name, onclick: react(name) }, picture))),
    h("form", { onsubmit: say },
      h("input", {
        name: "text", maxlength: 200, autocomplete: "off", autofocus: true, enterkeyhint: "send",
        "aria-label": "Say something", placeholder: "Say something",
      }),
      h("button.button.primary", {}, "Send"))];
}

function rules({ rules: book }) {
  return [book.title, h("div.scroll.prose", { tabindex: 0 },
    h("p.lead", {}, book.summary),
    changes(book),
    book.ranking && h("p", {}, `Best first: ${book.ranking}`),
    book.sections.map(({ heading, paragraphs }) => [h("h3", {}, heading), paragraphs.map((text) => h("p", {}, text))]),
    h("h3", {}, "With a keyboard"),
    h("p", {}, "1 to 6 pick cards, K knocks, A swaps all three and P passes. Enter says yes and Esc says no. "
      + "Space hides your cards. C opens the chat, L the log and H these rules."))];
}

function log({ log: events }) {
  const items = events.length ? events : ["Nothing yet."];
  return ["This hand so far",
    h("div.scroll.lines", { tabindex: 0 }, h("ol", {}, items.map((text) => h("li", {}, sentence(text)))))];
}

function menu({ menu: { own, host } }) {
  const preference = (name, label) =>
    h("button.button", { role: "switch", "aria-checked": app[name], onclick: () => toggle(name) }, label);
  return ["Menu", h("div.scroll.choices", {},
    h("button.button", { onclick: () => update({ sheet: "log" }) }, "What happened"),
    preference("hidden", "Hide my cards"),
    preference("fourColours", "Four suit colours"),
    own.map(action),
    host.length > 0 && [h("h3", {}, "As the host"), host.map(action)])];
}

function sure() {
  const { confirm, ...button } = app.sure;
  return ["Are you sure?",
    h("p.lead", {}, confirm),
    h("div.buttons", {}, h("button.button.quiet", { onclick: close }, "No"), action({ ...button, primary: true }))];
}
