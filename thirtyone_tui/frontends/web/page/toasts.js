// What is said at the table, shown for a few seconds at the top of the screen. Remarks that come together take turns,
// and a long one is shown two lines at a time.

const SHOWN_MS = 4000;
const HURRIED_MS = 2000; // while others wait
const MOST_WAITING = 3;

const waiting = [];
let shownMs = null; // for how long the current one has been shown

export function toast(text, isUrgent) {
  waiting.push({ text, isUrgent });
  if (waiting.length > MOST_WAITING) waiting.shift();
  if (shownMs === null) showNext();
}

function showNext() {
  const [place, next] = [document.getElementById("toasts"), waiting.shift()];
  place.textContent = "";
  shownMs = next ? 0 : null;
  if (!next) return;
  const text = place.appendChild(document.createElement("p"));
  text.textContent = next.text;
  place.classList.toggle("urgent", next.isUrgent);
  setTimeout(review, HURRIED_MS, text);
}

function review(text) {
  const hasMore = text.scrollHeight - text.scrollTop > 1.25 * text.clientHeight;
  text.scrollTop += text.clientHeight;
  shownMs += HURRIED_MS;
  if (!hasMore && (waiting.length > 0 || shownMs >= SHOWN_MS)) showNext();
  else setTimeout(review, HURRIED_MS, text);
}
