// The box at the bottom that says what to do now. It lights up only when something is asked of me.

import { button } from "./actions.js";
import { sentence } from "./cards.js";
import { h } from "./dom.js";
import { app } from "./store.js";

/** The dock for a scene. The shortcuts are those that have no place of their own on the page. */
export function dock({ prompt, problem, guide, dialog, body }, shortcuts) {
  const trouble = !dialog && (app.note || problem);
  const flags = { lit: prompt.tone !== "quiet" && app.online, grave: prompt.tone === "alarm" };
  return h("footer.dock", { class: flags },
    // The focus rests here when its button has gone. On the dock itself, the dock would be read out at every move.
    // Orca calls an empty span or div "clickable", but not an em.
    h("em.unseen.rest", { key: "rest", tabindex: -1 }),
    guide && h("p.guide", { key: guide }, sentence(guide)),
    prompt.heading && h("h2", {}, prompt.heading),
    trouble ? h("p.problem", {}, sentence(trouble)) : prompt.text.map((text) => h("p", {}, sentence(text))),
    prompt.note && h("p.hint", {}, sentence(prompt.note)),
    h("div.buttons", { key: "buttons" },
      !prompt.is_asking && stacks(body).map((action) => button(action)),
      answers(prompt.actions),
      shortcuts.map((action) => button(action, { minor: true }))));
}

/** The actions of the deck and the pile, which are buttons in the dock too. */
function stacks({ table = [] }) {
  return table.filter(({ kind }) => kind !== "middle").map(({ slots }) => slots[0].action).filter(Boolean);
}

/** A prompt's answers, with no first and yes last, under the thumb. */
function answers(actions) {
  const place = (action) => (action.primary ? 2 : action.id === "cancel" ? 0 : 1);
  return [...actions].sort((a, b) => place(a) - place(b)).map((action) => button(action, { quiet: place(action) === 0 }));
}
