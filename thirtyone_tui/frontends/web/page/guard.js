// The one guard against slips of the finger. A control ignores presses for a moment after it has been pressed, has
// appeared, has been uncovered or has changed its meaning, unless the press cannot be the second half of a double tap.

const GUARD_MS = 600;
const FINGER_PX = 40; // how far apart the two halves of a double tap can land

let meanings = new Map(); // of the controls that can be reached
let lastTap = { at: -Infinity, x: 0, y: 0 };
const timers = new Map(); // of the controls that ignore presses

export function startGuard() {
  document.addEventListener("click", onPress, { capture: true });
  // A field acts before the click, by opening the keyboard.
  document.addEventListener("mousedown", (event) => isIgnored(event) && event.preventDefault(), { capture: true });
}

/** Guards each control that is new or has changed its meaning. Call it after every change to the page. */
export function guardNewControls() {
  const sheet = document.querySelector("dialog[open]");
  const controls = sheet ? [sheet, ...sheet.querySelectorAll("button")] : document.querySelectorAll("#app button");
  const before = meanings;
  meanings = new Map(Array.from(controls, (control) => [control, control.dataset.meaning ?? control.textContent]));
  const sinceTap = performance.now() - lastTap.at;
  for (const [control, meaning] of meanings) {
    const isNew = !before.has(control) || (control !== sheet && before.get(control) !== meaning);
    if (sinceTap >= GUARD_MS) {
      if (isNew) ignore(control, GUARD_MS);
    } else if (control === sheet || isUnderLastTap(control)) {
      ignore(control, isNew ? GUARD_MS : GUARD_MS - sinceTap);
    }
    mark(control);
  }
}

function onPress(event) {
  if (isIgnored(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const control = controlAt(event);
  if (!control) return;
  const isByKey = event.detail === 0;
  lastTap = { at: isByKey ? -Infinity : performance.now(), x: event.clientX, y: event.clientY };
  ignore(control, GUARD_MS);
}

function controlAt({ target }) {
  return target.closest("button") ?? (target.matches("dialog") ? target : null);
}

function isIgnored(event) {
  const control = controlAt(event);
  if (control) return timers.has(control);
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  return performance.now() - lastTap.at < GUARD_MS && distance < FINGER_PX;
}

function isUnderLastTap(control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { x, y } = lastTap;
  return x > left - FINGER_PX && x < right + FINGER_PX && y > top - FINGER_PX && y < bottom + FINGER_PX;
}

function ignore(control, milliseconds) {
  const until = performance.now() + milliseconds;
  if (timers.get(control)?.until > until) return;
  clearTimeout(timers.get(control)?.id);
  const id = setTimeout(() => {
    timers.delete(control);
    mark(control);
  }, milliseconds);
  timers.set(control, { id, until });
  mark(control);
}

function mark(control) {
  if (control.matches("dialog")) return;
  control.setAttribute("aria-disabled", timers.has(control) || control.matches(".barred, .idle"));
}
