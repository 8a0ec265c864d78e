// Makes the phone's Back button, and its swipe from the edge, close what is open before they leave the page.
// The page adds one entry to the browser's history, and hears when Back takes that away.

let close = null;
let hasEntry = Boolean(history.state?.catchesBack); // a reload keeps it

window.addEventListener("popstate", ({ state }) => {
  const wasTakenAway = hasEntry && state?.isCaught; // a new fragment in the URL is a popstate too
  hasEntry = Boolean(state?.catchesBack);
  if (!wasTakenAway) return;
  if (close) close();
  else history.back(); // nothing is open any more, so this Back was meant for the page
});

/** Sets what Back is to do now, or with null nothing. Call it after every change to the page. */
export function onBack(action) {
  close = action;
  if (!action || hasEntry) return;
  history.replaceState({ isCaught: true }, "");
  history.pushState({ catchesBack: true }, "");
  hasEntry = true;
}
