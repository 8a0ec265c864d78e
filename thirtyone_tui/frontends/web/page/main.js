// Joins the parts: messages change the store, and every change redraws the page.

import { dock } from "./dock.js";
import { h, icon, patch } from "./dom.js";
import { onKey } from "./keys.js";
import { start } from "./link.js";
import { lobby, welcome } from "./lobby.js";
import { announce, lastLine, speak, toast } from "./news.js";
import { results } from "./results.js";
import { drawSheet } from "./sheets.js";
import { app, onChange, recall, settle, update } from "./store.js";
import { table } from "./table.js";
import { NOTHING_CHOSEN, follow } from "./turn.js";

function hear(message) {
  if (message.type === "scene") {
    const before = app.scene;
    const scene = { ...before, ...message.parts };
    const hasMoved = scene.dock.number !== before.dock?.number;
    const show = scene.showdown && !before.showdown ? settle : update; // Ready appears under the last tap
    show({ scene, online: true, goodbye: null, ...(hasMoved && { ...NOTHING_CHOSEN, sent: false }) });
    if (hasMoved) document.querySelector(".seat.turn")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    announce(before, scene);
  } else if (message.type === "advice") {
    follow(message);
  } else if (message.type === "refused") {
    update({ sent: false });
    toast(message.reason, true);
  }
}

function draw() {
  const { scene, seat } = app;
  const [hadFocus, wasAsked] = [document.activeElement, asking()];
  // A host that resumes numbers its lines afresh.
  if (app.sheet === "chat" || app.linesRead > lastLine(scene)) app.linesRead = lastLine(scene);
  document.body.classList.toggle("four-colours", app.fourColours);
  document.title = seat && scene.dock?.offers.length ? "Your turn · Thirty-one" : "Thirty-one";
  patch(document.getElementById("app"), seat && scene.dock ? seated(scene) : [welcome()]);
  drawSheet();
  if (!app.sheet && (!hadFocus.isConnected || hadFocus.disabled)) {
    (document.getElementById("yes") ?? document.querySelector(".dock"))?.focus();
  }
  if ((app.asked || app.picks.length || app.hint) && asking() !== wasAsked) speak(asking());
}

function asking() {
  const words = (node) => node.getAttribute?.("aria-label") ?? node.textContent;
  return [...document.querySelectorAll(".dock p")].flatMap((line) => [...line.childNodes].map(words)).join(" ");
}

function seated(scene) {
  const warning = app.online ? scene.title.warning : (app.goodbye?.reason ?? "Reconnecting. Your seat is kept.");
  const unread = scene.talk.filter((line) => line.kind === "chat" && !line.mine && line.number > app.linesRead).length;
  const opener = (sheet, label, badge) =>
    h("button.round", { "aria-label": label, onclick: () => update({ sheet }) }, icon(sheet), badge);
  return [
    h("header.bar", {},
      h("h1", {}, h("bdi", {}, scene.title.name), h("small", {}, scene.title.facts)),
      opener("rules", "Rules"),
      opener("chat", unread ? `Chat, ${unread} unread` : "Chat", unread > 0 && h("b", {}, `${unread}`)),
      opener("menu", "Menu")),
    warning && h("p.warning", { role: "alert" }, warning),
    scene.lobby ? lobby(scene) : scene.hand ? table(scene.hand) : results(scene),
    dock(scene.dock),
  ];
}

onChange(draw);
update({ hidden: Boolean(recall("hidden")), fourColours: Boolean(recall("fourColours")) });
document.addEventListener("keydown", onKey);
start(hear);
