// Scrolls to what matters where not everything fits: on a tiny screen, or with very large text.

let lastMoment = null;

/** Scrolls to what the turn is about. Call it when the table has moved on. */
export function showTurn(isMyTurn) {
  const [seats, seat] = [document.querySelector(".seats"), document.querySelector(".seat.turn")];
  if (seat && (seats.scrollHeight > seats.clientHeight || seats.scrollWidth > seats.clientWidth)) reveal(seat);
  if (isMyTurn) document.querySelectorAll(".mine, .dock").forEach(reveal);
}

/** Scrolls once for each showdown and each step of a replay. Call it after every change to the page. */
export function keepInSight({ body, dialog }) {
  const moment = dialog?.kind === "replay" ? `${dialog.status} ${dialog.at}` : body?.kind === "showdown" && body.number;
  if (moment === lastMoment) return;
  lastMoment = moment;
  const wanted = dialog ? [".replay .moved", '.replay [data-outcome="lost"]'] : ['.hands [data-outcome="lost"]', ".hands .own"];
  wanted.map((selector) => document.querySelector(selector)).filter(Boolean).forEach(reveal);
}

function reveal(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}
