// Before a game: what will be played, and who is here.

import { item, offering } from "./actions.js";
import { h, icon } from "./dom.js";
import { avatar, nameOf } from "./people.js";

export function lobby({ heading, players, watchers, game, summary, settings, house_rules: houseRules, length }, shortcuts) {
  const more = (isWanted) => h("div.buttons", {}, shortcuts.filter(isWanted)
    .map((action) => h("button.button", offering(action), action.about || action.label)));
  return h("main.scroll.lobby", { key: "lobby", tabindex: 0 },
    h("section.attendees", {},
      h("h2.label", {}, heading),
      h("ul.people", {}, [...players, ...watchers].map(attendee)),
      more(({ id }) => id !== "house_rules")),
    h("section.game", {},
      h("h2", {}, h("bdi", {}, game)),
      h("p", {}, summary),
      h("ul.changes", {}, [houseRules, length].map((text) => text && h("li", {}, text))),
      h("ul.items", {}, settings.map(item)),
      more(({ id }) => id === "house_rules")));
}

function attendee({ who, state, note }) {
  return h("li", { key: who.id, class: { away: state === "away", watcher: state === "watching" } },
    avatar(who),
    h("span.whose", {}, nameOf(who), h("span.note", {}, state === "ready" && icon("tick"), note)));
}
