// Choosing one of the moves on offer. Nothing is sent until the question about it is answered.

import { send } from "./link.js";
import { app, settle, update } from "./store.js";

export const NOTHING_CHOSEN = { picks: [], asked: null, andKnock: false, hint: "" };

export function offers() {
  return app.online && !app.sent ? (app.scene.dock?.offers ?? []) : [];
}

/** The offer that the picks add up to, if any. */
export function chosen(andKnock = app.andKnock) {
  const { picks, asked } = app;
  const isPicked = ({ cards }) =>
    cards.length > 0 && cards.length === picks.length && cards.every((id) => picks.includes(id));
  return offers().find((offer) => offer.andKnock === andKnock && (asked ? offer.kind === asked : isPicked(offer)));
}

export function canPick(card) {
  return offers().some((offer) => offer.cards.includes(card.id));
}

export function canAsk(kind) {
  return offers().some((offer) => offer.kind === kind);
}

/** A pick that no offer has room for pushes out the oldest one that is in its way. */
export function pick(card) {
  if (!canPick(card)) return;
  const isOffered = (ids) => offers().some((offer) => ids.every((id) => offer.cards.includes(id)));
  const others = app.picks.filter((id) => id !== card.id);
  const ways = [others, ...others.map((dropped) => others.filter((id) => id !== dropped)), []];
  const picks = others.length < app.picks.length ? others : ways.map((kept) => [...kept, card.id]).find(isOffered);
  update({ ...NOTHING_CHOSEN, picks });
}

export function ask(kind) {
  const barred = app.scene.dock.barred.find((each) => each.kind === kind);
  if (canAsk(kind)) settle({ ...NOTHING_CHOSEN, asked: kind });
  else if (barred) update({ ...NOTHING_CHOSEN, hint: barred.reason });
}

export function askToKnockToo() {
  settle({ andKnock: true });
}

export function cancel() {
  update(NOTHING_CHOSEN);
}

/** A draw or a take may be a double tap, and picking cards is a step of its own. The rest must be meant. */
export function isTooSoon(offer) {
  return app.settling && (offer.knocks || !(offer.cards.length || ["draw", "take"].includes(offer.kind)));
}

export function confirm() {
  const offer = chosen();
  if (!offer || isTooSoon(offer)) return;
  send(offer.request);
  update({ ...NOTHING_CHOSEN, sent: true });
}

/** Picks the coach's move, for the player to confirm or not. */
export function follow({ number, move, why }) {
  if (number !== app.scene.dock.number) return;
  const picks = [...(move.give ?? []), ...(move.take ?? [])];
  settle({ picks, asked: picks.length ? null : move.kind, andKnock: Boolean(move.knock), hint: why });
}
