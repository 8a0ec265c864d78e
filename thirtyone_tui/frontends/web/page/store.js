// All that the page knows, and what it keeps across a reload.

export const app = {
  seat: null, // {name, token, watch, code}; without one the page asks who is there
  scene: {}, // the gateway's description of the table
  online: false,
  goodbye: null,
  sent: false, // a request is on its way: a second tap must not repeat it
  settling: false, // a button has just appeared: the second half of a double tap must not press it
  picks: [], // ids of the cards picked
  asked: null, // the kind of a move without cards, waiting for a yes
  andKnock: false,
  hint: "",
  hidden: false, // my cards are face down
  fourColours: false,
  sheet: null, // "chat", "rules", "log", "menu" or "sure"
  sure: null, // the button that the "sure" sheet asks about
  linesRead: 0,
};

const SETTLING_MS = 400;

let redraw = () => {};
let settled = 0;

export function onChange(listener) {
  redraw = listener;
}

export function update(changes) {
  Object.assign(app, changes);
  redraw();
}

export function settle(changes) {
  clearTimeout(settled);
  settled = setTimeout(() => update({ settling: false }), SETTLING_MS);
  update({ ...changes, settling: true });
}

// With cookies blocked, storage throws. The page then works until it is reloaded.
export function remember(name, value) {
  try {
    localStorage.setItem(`thirtyone.${name}`, JSON.stringify(value));
  } catch {}
}

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`thirtyone.${name}`));
  } catch {
    return null;
  }
}

export function toggle(preference) {
  remember(preference, !app[preference]);
  update({ [preference]: !app[preference] });
}
