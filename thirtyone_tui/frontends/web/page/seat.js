// This browser's seat: what shows that it is ours, how it is stored, and what becomes of it at each host.
//
//   name, watch, code   what was asked for
//   isAsked             somebody has just asked for it, and no table has answered yet
//   isOlder, table      it was migrated from storage that had no lineage; the id of the table in that storage
//   lineage, removed    the evening's hosts, and the seat keys that may not become one
//   addresses           where the evening may go on
//   token, standby      shown to the last host of the lineage, and no use at another
//   secret              makes the seat's key, which is the same at every host of the evening
//   challenge, masked   the secret as it is stored, masked by this host's signature of this challenge
//   at, isGivenUp       when the table was last heard, and whether the seat has been left since

import { randomBytes, toBase64, toHex } from "./bytes.js";
import { lastTerm, mask, mayFollow, proveSeat } from "./proofs.js";
import { isTelevision, recall, remember } from "./store.js";

const KEPT_MS = 24 * 3600 * 1000;
const MOST_ADDRESSES = 96;
const STORED_AS = isTelevision ? "television" : "seat"; // a television must not take this browser's seat

export function storedSeat() {
  const seat = recall(STORED_AS);
  return seat && !hasLapsed(seat) ? seat : null;
}

/** Stores the seat with its secret masked, since whoever serves a page at this address later can read the storage. */
export function storeSeat(seat) {
  remember(STORED_AS, seat && { ...seat, secret: undefined, standby: undefined });
}

export function hasLapsed({ at }) {
  return Date.now() - at > KEPT_MS;
}

export function newChallenge() {
  return toHex(randomBytes());
}

/** Whether the host with this lineage is one at which the seat may be shown. A new seat knows no evening yet. */
export function belongsTo(seat, lineage) {
  return !seat.lineage || mayFollow(seat, lineage);
}

/** The challenge to send: for a stored seat, the one whose signature unmasks its secret, and otherwise a new one. */
export function challengeFor({ secret, challenge }) {
  return (!secret && challenge) || newChallenge();
}

/** The seat as it is at the host at this address, given that host's answer to the challenge that was sent. */
export function atHost(seat, { lineage, signature }, challenge) {
  const isSameHost = !seat.lineage || lastTerm(seat.lineage).host_key === lastTerm(lineage).host_key;
  if (isSameHost && seat.standby) return { ...seat, lineage };
  const secret = seat.secret ?? (isSameHost && seat.masked ? mask(seat.masked, signature) : toBase64(randomBytes()));
  const token = (isSameHost && seat.token) || toHex(randomBytes());
  const standby = proveSeat(secret, token, lineage);
  return { ...seat, lineage, token, standby, secret, challenge, masked: mask(secret, signature), code: isSameHost ? seat.code : "" };
}

/** The seat, with what the table has said about where it may move. */
export function withSuccessors(seat, { removed = [], addresses = [] } = {}) {
  const known = new Set([...addresses, location.host, ...(seat.addresses ?? [])]);
  return { ...seat, removed, addresses: [...known].slice(0, MOST_ADDRESSES) };
}

/** The part of the seat that goes to the page of another host. */
export function forNewHost({ name, watch, removed, addresses, secret, at }, lineage) {
  return { name, watch, lineage, removed, addresses, secret, at };
}
