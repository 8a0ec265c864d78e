// Joins the parts: messages change the store, and every change redraws the page.

import { forgetUnanswered, hearAnswer } from "./actions.js";
import { startConnection } from "./connection.js";
import { keepScreenOn, startDevice } from "./device.js";
import { patch } from "./dom.js";
import { startDragging } from "./drag.js";
import { guardNewControls, startGuard } from "./guard.js";
import { playHighlights, startHighlights } from "./highlight.js";
import { keepInSight, showTurn } from "./in_sight.js";
import { onKey } from "./keys.js";
import { announce, newRemarks, speak } from "./news.js";
import { screen } from "./screen.js";
import { drawSheet } from "./sheets.js";
import { app, isTelevision, onChange, update } from "./store.js";
import { fitToScreen, goOnByItself } from "./television.js";
import { welcome } from "./welcome.js";
import { language, word } from "./words.js";

let noteSpoken = "";
let expandedShown = null;

function hear(message) {
  if (message.type === "answer") return hearAnswer(message);
  const before = app.scene;
  const scene = { ...before, ...message.parts };
  const hasMoved = scene.number !== before.number;
  // A line of chat stays in its field until the table has passed it on.
  const isSaid = newRemarks(before, scene).some((remark) => remark.mine && remark.kind === "chat") && before.talk;
  const drafts = isSaid ? { ...app.drafts, say: undefined } : app.drafts;
  update({ scene, drafts, online: true, lost: false, goodbye: null, ...(hasMoved && { note: "" }) });
  if (scene.body.kind !== before.body?.kind) document.getElementById("app").scrollTop = 0;
  if (hasMoved || message.parts.prompt) showTurn(scene.your_turn);
  playHighlights(before, scene);
  if (isTelevision && message.parts.prompt) goOnByItself(scene.prompt);
  announce(before, scene, message.moves);
}

function dropped() {
  update({ online: false, note: forgetUnanswered() });
}

function draw() {
  const { scene, preferences } = app;
  const isAtTable = Boolean(app.seat && scene.body && !app.goodbye && !app.lost);
  const hadFocus = document.activeElement;
  document.documentElement.lang = language();
  document.body.classList.toggle("four-colours", preferences.fourColours);
  document.title = word(isAtTable && scene.your_turn ? "tabOnTurn" : "game");
  patch(document.getElementById("app"), isAtTable ? screen(scene) : [welcome()]);
  if (isTelevision) fitToScreen();
  drawSheet(isAtTable);
  if (!hadFocus.isConnected && document.activeElement === document.body) {
    document.querySelector(".rest, .welcome").focus({ preventScroll: true });
  }
  if (app.expanded !== expandedShown) document.querySelector(".expanded")?.scrollIntoView({ block: "nearest" });
  expandedShown = app.expanded;
  keepInSight(scene);
  guardNewControls();
  keepScreenOn(isAtTable && preferences.screenOn);
  if (app.note !== noteSpoken) speak((noteSpoken = app.note));
}

document.documentElement.classList.toggle("television", isTelevision);
document.addEventListener("keydown", onKey);
if (isTelevision) window.addEventListener("resize", fitToScreen);
startGuard();
startDragging();
startHighlights();
startDevice();
onChange(draw);
update({});
startConnection({ hear, dropped });
