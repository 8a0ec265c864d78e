// Takes this browser's seat, settings and bills to the page of another host, since storage belongs to one address.
// They travel in the fragment of the URL, which a browser never sends over the network.

import { addBills, storedBills } from "./bills.js";
import { app, isTelevision, remember, update } from "./store.js";

const MARK = "#moved=";

let arrived = null;

export function moveTo(address, seat) {
  const luggage = { seat, preferences: app.preferences, bills: storedBills() };
  location.replace(`http://${address}${location.pathname}${MARK}${encodeURIComponent(JSON.stringify(luggage))}`);
}

/** The seat that another host's page has sent here, if one has. */
export function arrivingSeat() {
  if (!location.hash.startsWith(MARK)) return null;
  const text = location.hash.slice(MARK.length);
  history.replaceState(null, "", location.pathname);
  try {
    const { seat, preferences, bills } = JSON.parse(decodeURIComponent(text));
    if (!seat.lineage.length) return null;
    arrived = { name: seat.name, preferences: { ...app.preferences, ...preferences }, bills };
    update({ preferences: arrived.preferences });
    return seat;
  } catch {
    return null;
  }
}

/** Stores what came with the seat. Call it once this host has proved its evening, since any link can write a fragment. */
export function unpack() {
  if (!arrived) return;
  if (!isTelevision) remember("name", arrived.name);
  for (const [name, value] of Object.entries(arrived.preferences)) remember(name, value);
  addBills(arrived.bills);
  arrived = null;
}
