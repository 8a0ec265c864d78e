// The box at the bottom that says what to do now. It lights up only when something is asked of me.

import { sentence } from "./cards.js";
import { h } from "./dom.js";
import { send } from "./link.js";
import { app, settle, update } from "./store.js";
import { ask, askToKnockToo, cancel, chosen, confirm, isTooSoon, offers } from "./turn.js";

export function dock(part) {
  const offer = chosen();
  const isPicking = app.picks.length > 0 && app.online;
  const [heading, text, buttons] = offer ? question(offer) : isPicking ? halfPicked() : waiting(part);
  const flags = { lit: part.lit && app.online, grave: offer?.knocks };
  return h("footer.dock", { class: flags, tabindex: -1, "aria-label": "What to do now" },
    heading && h("h2", {}, heading),
    h("p", { id: "asking" }, sentence(app.hint && !offer ? app.hint : text)),
    offer && app.hint && !app.hidden && h("p.hint", { key: "hint" }, sentence(app.hint)),
    h("div.buttons", {}, buttons));
}

/** One of the gateway's buttons. */
export function action(button) {
  const press = () => {
    if (app.settling) return;
    if (button.confirm) return settle({ sheet: "sure", sure: button });
    send(button.request);
    update({ sheet: null });
  };
  const state = { class: { primary: button.primary }, disabled: !app.online, "aria-disabled": app.settling };
  return h("button.button", { key: button.label, ...state, onclick: press }, button.label);
}

function waiting(part) {
  const moves = offers().filter((offer) => offer.label && !offer.andKnock);
  const move = ({ kind, label }, barred) =>
    h("button.button", { key: kind, class: { barred }, "aria-disabled": barred, onclick: () => ask(kind) }, label);
  return [part.heading, part.text, [
    moves.map((offer) => move(offer, false)),
    !app.sent && part.barred.map((each) => move(each, true)),
    part.buttons.map(action),
  ]];
}

function halfPicked() {
  const { cards, middleName } = app.scene.hand;
  const given = cards.filter((card) => app.picks.includes(card.id)).length;
  const missing = Math.abs(2 * given - app.picks.length) > 1 ? "two" : "one";
  const where = 2 * given > app.picks.length ? `from the ${middleName}` : "of your own";
  return [app.scene.dock.heading, `Now pick ${missing} ${where}.`, [no("Clear")]];
}

function question(offer) {
  const knockToo = !offer.andKnock && chosen(true);
  const described = { "aria-describedby": "asking", "aria-disabled": isTooSoon(offer) };
  return [offer.title, app.hidden ? "Show your cards to see what you would hold." : offer.text, [
    no("No"),
    knockToo && h("button.button", { key: "too", onclick: askToKnockToo }, "And knock"),
    h("button.button.primary", { key: "yes", id: "yes", ...described, onclick: confirm }, offer.yes),
  ]];
}

function no(label) {
  return h("button.button.quiet", { key: "no", onclick: cancel }, label);
}
