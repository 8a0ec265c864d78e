// A hand in play: the seats, the cards on the felt, and mine.

import { offering } from "./actions.js";
import { back, face, sentence } from "./cards.js";
import { h, icon } from "./dom.js";
import { draggable } from "./drag.js";
import { avatar, guessers, lives, nameOf } from "./people.js";
import { app } from "./store.js";
import { word } from "./words.js";

/** The table during a hand. `hide` and `log` are shortcuts, if the scene has them. */
export function table(hand, { hide, log }) {
  const places = hand.direction === "left" ? hand.places : [...hand.places].reverse(); // to read in playing order
  const count = places.length;
  const columns = count <= 4 ? count : count <= 6 || count === 9 ? 3 : 4;
  return h("main.table", { key: "table", class: { crowded: count > 2 * columns, knocked: hand.knock }, tabindex: 0 },
    h("ul.seats", { "aria-label": word("players"), style: `--columns: ${columns}` }, places.map(seat)),
    hand.ranking && h("p.ranking", { key: "ranking" }, hand.ranking),
    h("section.felt", { key: "felt", "aria-label": word("theTable") },
      h("div.cards.groups", {}, hand.table.map(group)),
      h("p.news", { key: hand.news }, sentence(hand.news))),
    hand.mine ? mine(hand, hide, log) : h("div.watching", {}, guessers(hand), log && tool(log, "log")));
}

function seat({ who, lives: held, turn, knocked, note, alarm, guess, guessed }) {
  const flags = { turn, knocked, guessed, you: who.you, away: who.away, [held.status]: true };
  const inside = [
    h("span.badge", {}, avatar(who, held.status), lives(held)),
    nameOf(who),
    note && h("span.flag", { class: { alarm } }, sentence(note)),
  ];
  return h("li", { "aria-current": turn }, guess
    ? h("button.seat", { ...offering(guess), class: flags, "aria-pressed": guessed, "aria-description": guess.about }, inside)
    : h("div.seat", { class: flags }, inside));
}

function group({ kind, heading, slots }) {
  const caption = slots.length === 1 && slots[0].caption;
  return h(`div.place.${kind}`, { role: "group", "aria-label": heading },
    h("div.cards", { "data-target": kind }, slots.map(card)),
    h("span.caption", {}, h("span", { "aria-hidden": "true" }, heading), caption && h("span", {}, caption)));
}

function mine({ mine: { heading, slots }, worth }, hide, log) {
  return h("section.mine", { key: "mine", "aria-label": heading },
    h("div.worth", {},
      h("p", {}, h("small", { "aria-hidden": "true" }, heading), h("strong", {}, worth)),
      log && tool(log, "log"),
      hide && tool(hide, "eye")),
    h("div.cards", { class: { four: slots.length > 3 }, "data-target": "hand" }, slots.map(card)));
}

function tool(action, picture) {
  return h("button.round.tool", { ...offering(action), "aria-label": action.label, title: action.label }, icon(picture));
}

/** A slot's card. It is the same element with or without an action, so that it keeps the focus between turns. */
function card(slot, index) {
  const { card: code, empty, picked, tag, action } = slot;
  if (empty) return h("span.card.empty", {});
  const name = code ? app.scene.faces[code].name : word("faceDown");
  return h("button.card", {
    ...(action && offering(action)),
    ...draggable(slot),
    "data-target": action?.id,
    key: index,
    class: { picked, idle: !action, barred: action?.barred },
    tabindex: action ? null : -1,
    "aria-label": tag && !picked ? `${name}, ${tag}` : name,
    "aria-description": action?.label,
    "aria-pressed": picked,
  }, code ? face(code) : back(), tag && h("span.tag", { "aria-hidden": "true" }, tag));
}
