// Choosing one of the moves on offer. Nothing is sent until the question about it is answered.

import { send } from "./link.js";
import { app, update } from "./store.js";

const SETTLING_MS = 400; // the second half of a double tap must not confirm a knock

export const NOTHING_CHOSEN = { picks: [], asked: null, andKnock: false, hint: "" };

let askedAt = 0;

export function offers() {
  return app.online && !app.sent ? (app.scene.dock?.offers ?? []) : [];
}

/** The offer that the picks add up to, if any. */
export function chosen(andKnock = app.andKnock) {
  const { picks, asked } = app;
  const isPicked = ({ cards }) => cards.length > 0 && cards.length === picks.length && cards.every((id) => picks.includes(id));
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
  askedAt = performance.now();
  if (canAsk(kind)) update({ ...NOTHING_CHOSEN, asked: kind });
  else if (barred) update({ ...NOTHING_CHOSEN, hint: barred.reason });
}

export function askToKnockToo() {
  askedAt = performance.now();
  update({ andKnock: true });
}

export function cancel() {
  update(NOTHING_CHOSEN);
}

export function confirm() {
  const offer = chosen();
  const isGrave = offer?.knocks || offer?.kind === "swap_all";
  if (!offer || (isGrave && performance.now() - askedAt < SETTLING_MS)) return;
  send(offer.request);
  update({ ...NOTHING_CHOSEN, sent: true });
}

/** Picks the coach's move, for the player to confirm or not. */
export function follow({ number, move, why }) {
  if (number !== app.scene.dock.number) return;
  const picks = [...(move.give ?? []), ...(move.take ?? [])];
  askedAt = performance.now();
  update({ picks, asked: picks.length ? null : move.kind, andKnock: Boolean(move.knock), hint: why });
}
