// Moves a card with the finger. The scene says where each card may be dropped, and a drop is a whole move.

import { choose } from "./actions.js";
import { app } from "./store.js";

const SLACK_PX = 12; // a tap may wander this far
const REACH_PX = 28; // how far beside its target a card may be let go

let held = null; // the card under the finger, with its action and what that meant when it was touched
let hasJustDragged = false;

/** The attributes that let a slot's card be dragged. A target is an element whose `data-target` is in `drops`. */
export function draggable({ action, drops }) {
  return drops.length > 0 && {
    "data-drags": "",
    onpointerdown: (event) => take(event, action.id, drops),
  };
}

export function startDragging() {
  document.addEventListener("pointerdown", () => (hasJustDragged = false), { capture: true });
  document.addEventListener("pointermove", move);
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", (event) => isOfHeld(event) && putBack());
  // A mouse clicks at the end of a drag too.
  window.addEventListener("click", (event) => hasJustDragged && event.detail > 0 && event.stopPropagation(), { capture: true });
}

function take({ currentTarget: card, pointerId, isPrimary, button, clientX: x, clientY: y }, id, drops) {
  if (!isPrimary || button !== 0) return;
  if (held) putBack();
  held = { card, pointerId, x, y, id, drops, meaning: app.scene.meanings[id], targets: null };
}

function isOfHeld(event) {
  return held?.pointerId === event.pointerId;
}

function move(event) {
  if (!isOfHeld(event)) return;
  const [across, down] = [event.clientX - held.x, event.clientY - held.y];
  if (!held.targets && Math.hypot(across, down) < SLACK_PX) return;
  held.targets = held.drops.map((name) => document.querySelector(`[data-target="${name}"]`)).filter(Boolean);
  held.card.dataset.dragged = "";
  held.card.style.transform = `translate(${across}px, ${down}px)`;
  const under = targetAt(event);
  for (const target of held.targets) target.dataset.drop = target === under ? "now" : "here";
}

/** Drops the card. It goes back if it is let go beside every target, or after the table has moved on. */
function letGo(event) {
  if (!isOfHeld(event)) return;
  const { id, meaning, targets } = held;
  const target = targets && targetAt(event);
  hasJustDragged = Boolean(targets);
  putBack();
  if (target && app.scene.meanings[id] === meaning) choose(id, target.dataset.target);
}

function putBack() {
  for (const target of held.targets ?? []) delete target.dataset.drop;
  delete held.card.dataset.dragged;
  held.card.style.transform = "";
  held = null;
}

/** The nearest target within reach of the finger. */
function targetAt({ clientX: x, clientY: y }) {
  const distance = (target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  return held.targets.filter((target) => distance(target) <= REACH_PX).sort((a, b) => distance(a) - distance(b))[0];
}
