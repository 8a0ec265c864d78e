// All that the page knows, and what it keeps across a reload.

const PREFERENCES = { language: "", hidden: false }; // preferences.js adds those of the table of settings

const STORAGE_VERSION = 3; // tests/samples has one of each

export const isTelevision = location.pathname === "/tv";

export const app = {
  seat: null, // see seat.js; without one the page asks who is there
  scene: {}, // the parts of the presenter's scene
  online: false,
  lost: false, // the table has not answered for long
  goodbye: null,
  note: "", // the page's own word on the latest press
  drafts: {}, // what is typed and has not arrived, by the id of its action
  expanded: null, // the id of the setting that shows its choices
  deleting: null, // the evening whose bill is about to be deleted
  inSettings: false,
  recounts: 0,
  highlight: null, // the turning point that is on the screen
  preferences: Object.fromEntries(Object.entries(PREFERENCES).map(([name, usual]) => [name, recall(name) ?? usual])),
};

let redraw = () => {};

if (recall("version") < STORAGE_VERSION) remember("version", STORAGE_VERSION);

export function onChange(listener) {
  redraw = listener;
}

export function update(changes) {
  Object.assign(app, changes);
  redraw();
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
