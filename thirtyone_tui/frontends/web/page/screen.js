// Lays a scene out: the bar, the body and the dock.

import { button, offering } from "./actions.js";
import { dock } from "./dock.js";
import { h, icon } from "./dom.js";
import { highlight } from "./highlight.js";
import { lobby } from "./lobby.js";
import { results, showdown } from "./results.js";
import { app } from "./store.js";
import { table } from "./table.js";
import { invitation } from "./television.js";
import { word } from "./words.js";

const IN_THE_BAR = ["help", "totals", "chat", "menu"];

export function screen(scene) {
  const unplaced = new Map(scene.shortcuts.map((action) => [action.id, action]));
  const take = (id) => {
    const action = unplaced.get(id);
    unplaced.delete(id);
    return action;
  };
  const warning = app.online ? scene.banner : word(navigator.onLine ? "reconnecting" : "offline");
  return [
    h("header.bar", {},
      h("h1", {}, h("bdi", {}, scene.title)),
      IN_THE_BAR.map(take).map((action) => action && opener(action, action.id === "chat" ? scene.unread : 0)),
      h("p", {}, scene.facts.join(" · "))),
    warning && h("p.warning", { role: "alert" }, warning),
    body(scene, take, () => [...unplaced.keys()].map(take)),
    scene.invitation && invitation(scene.invitation),
    dock(scene, [...unplaced.values()]),
    highlight(),
  ];
}

/** The scene's body, which takes the shortcuts that it has a place for. */
function body({ body: shown, totals }, take, takeAll) {
  switch (shown.kind) {
    case "lobby": return lobby(shown, takeAll());
    case "hand": return table(shown, { hide: shown.mine && take("hide"), log: take("log") });
    case "showdown": return showdown(shown, lookingBack(take));
    default: return results(shown, totals, lookingBack(take));
  }
}

function lookingBack(take) {
  return h("div.buttons", {}, ["last_showdown", "recount", "log"].map(take).map((action) => action && button(action, { minor: true })));
}

function opener(action, count) {
  const label = count ? word("unread", { label: action.label, count }) : action.label;
  return h("button.round", { ...offering(action), "aria-label": label, title: action.label },
    icon(action.id), count > 0 && h("b", { "aria-hidden": "true" }, `${count}`));
}
