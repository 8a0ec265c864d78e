// A hand in play: the seats, the cards on the felt, and mine.

import { back, face, sentence } from "./cards.js";
import { h, icon } from "./dom.js";
import { send } from "./link.js";
import { avatar, lives, nameOf } from "./people.js";
import { app, toggle } from "./store.js";
import { ask, canAsk, canPick, chosen, confirm, pick } from "./turn.js";

export function table(hand) {
  const count = hand.seats.length;
  const columns = count <= 4 ? count : count <= 6 || count === 9 ? 3 : 4;
  return h("main.table", { key: "table", class: { crowded: count > 2 * columns } },
    h("ul.seats", { "aria-label": "Players", style: `--columns: ${columns}` }, hand.seats.map(seat)),
    hand.ranking && h("p.ranking", { key: "ranking" }, hand.ranking),
    h("section.felt", { "aria-label": "The table" },
      hand.knock && h("p.knock", { key: "knock" }, hand.knock),
      hand.table === "pile" ? deckAndPile(hand) : middle(hand),
      h("p.news", { key: hand.news }, sentence(hand.news))),
    hand.cards.length ? mine(hand) : h("p.watching", {}, hand.watching));
}

function seat({ who, standing, turn, knocked, dealer, note, guess, guessed }) {
  const flag = knocked ? "knocked" : guessed ? "your guess" : turn ? "to play" : dealer ? "dealer" : "";
  const flags = { turn, knocked, guessed, you: who.you, away: who.away, [standing.status]: true };
  const inside = [
    h("span.badge", {}, avatar(who, standing.status), lives(standing)),
    nameOf(who),
    note && h("span.note", {}, sentence(note)),
    flag && h("span.flag", {}, flag),
  ];
  return h("li", { "aria-current": turn }, guess
    ? h("button.seat", { class: flags, "aria-pressed": guessed, onclick: () => send(guess) }, inside)
    : h("div.seat", { class: flags }, inside));
}

function deckAndPile({ stock, pile }) {
  const stack = (kind, label, picture, caption, more) => h("div.place", {},
    h(`button.card.${kind}`, {
      class: { picked: app.asked === kind, ...more },
      disabled: !canAsk(kind),
      "aria-label": label,
      onclick: () => (app.asked === kind ? confirm() : ask(kind)),
    }, picture),
    h("span.caption", { "aria-hidden": "true" }, caption));
  return h("div.cards", {},
    stack("draw", `The deck, ${stock} left`, back(), `Deck · ${stock}`, { stacked: stock > 1 }),
    stack("take", `The pile: ${pile?.name ?? "empty"}`, pile && face(pile), "Pile", { empty: !pile }));
}

function middle({ middle: cards, middleName }) {
  const unseen = () => h("span.card", { role: "img", "aria-label": "A card face down" }, back());
  return h("div.place", { role: "group", "aria-label": `The ${middleName}` },
    h("div.cards", {}, cards.length ? cards.map((card) => playable(card, "take")) : [unseen(), unseen(), unseen()]),
    h("span.caption", { "aria-hidden": "true" }, cards.length ? `The ${middleName}` : "The other hand"));
}

function mine({ cards, value }) {
  const faceDown = () =>
    h("button.card", { "aria-label": "Hidden. Show my cards", onclick: () => toggle("hidden") }, back());
  const verb = cards.length > 3 ? "throw" : "give";
  return h("section.mine", { "aria-label": "Your hand" },
    h("div.worth", {},
      h("p", {}, h("small", {}, "Your hand"), h("strong", {}, app.hidden ? "Hidden" : value)),
      h("button.hide", { onclick: () => toggle("hidden") }, icon("eye"), app.hidden ? "Show" : "Hide")),
    h("div.cards", { class: { four: cards.length > 3 } },
      cards.map((card, slot) => (app.hidden ? faceDown() : playable(card, verb, slot === 3 && "new")))));
}

function playable(card, verb, idleTag) {
  const picked = app.picks.includes(card.id) || chosen()?.kind === "swap_all";
  const tag = picked ? verb : idleTag;
  return h("button.card", {
    class: { picked },
    disabled: !canPick(card),
    "aria-label": idleTag ? `${card.name}, ${idleTag}` : card.name,
    "aria-pressed": picked,
    onclick: () => pick(card),
  }, face(card), tag && h("span.tag", { "aria-hidden": "true" }, tag));
}
