// A person's badge, name and lives.

import { h, icon } from "./dom.js";
import { word } from "./words.js";

const GOLDEN_ANGLE = 137.5; // keeps the colours of people who came one after another far apart
const MOST_DRAWN = 4;

export function avatar(who, status) {
  const picture = status === "zombie" ? icon("zombie") : who.robot ? icon("robot") : initial(who.name);
  const style = `--hue: ${(who.id * GOLDEN_ANGLE + 20) % 360}`;
  return h("span.avatar", { class: { zombie: status === "zombie" }, style, "aria-hidden": "true" }, picture);
}

export function nameOf(who) {
  return h("span.name", {}, h("bdi", {}, who.name), who.you && h("small", {}, word("you")));
}

/** A player's lives: a picture where one can be taken in at a glance, and words where not. */
export function lives({ kind, status, held, start, spare, last, loot, words, brief }) {
  let shown = [brief, loot > 0 && [counters(1, 1), `${loot}`]];
  if (status === "in" && kind === "corners" && start === 4 && !spare) shown = [bill(held), `${held}`];
  else if (status === "in" && held && Math.max(held, start) <= MOST_DRAWN) shown = counters(held, start);
  else if (status === "in" && held) shown = [counters(1, 1), `${held}`];
  return h("span.lives", { class: { last }, role: "img", "aria-label": words, title: words }, shown);
}

/** Who has guessed the loser, and how often they were right. */
export function guessers({ guessers: all, guessers_heading: heading }) {
  return all.length > 0 && h("section.guessers", { key: "guessers" },
    h("h2.label", {}, heading),
    h("ul", {}, all.map(({ who, tally, guess }) => h("li", {}, nameOf(who), h("bdi", {}, guess), h("span", {}, tally)))));
}

function initial(name) {
  const letters = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), (part) => part.segment) : [...name];
  return (letters[0] ?? "?").toUpperCase();
}

function counters(held, start) {
  return Array.from({ length: Math.max(held, start) }, (_, index) => h("i.counter", { class: { lost: index >= held } }));
}

function bill(corners) {
  const [a, b, c, d] = [0, 1, 2, 3].map((corner) => (corner < 4 - corners ? 6 : 0));
  const points = `0,${a} ${a},0 ${32 - b},0 32,${b} 32,${16 - c} ${32 - c},16 ${d},16 0,${16 - d}`;
  return h("svg.bill", { viewBox: "0 0 32 16" }, h("polygon", { points }), h("ellipse", { cx: 16, cy: 8, rx: 4, ry: 5 }));
}
