// Checks who answers at an address, and proves this phone's seat there. protocol/TAKEOVER.md lists what is signed.
// Keys and signatures are in base64, as the gateway sends them.

import { fromBase64, fromHex, fromText, join, toBase64, toBigEndian } from "./bytes.js";
import { isSigned, sign } from "./ed25519.js";
import { sha256 } from "./sha2.js";

const ANSWER_MS = 4000;

/** Resolves to the `lineage` and `signature` of the host at that address, or to null. It sends only the challenge. */
export async function enquire(address, challenge) {
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), ANSWER_MS);
  try {
    const options = { signal: call.signal, cache: "no-store", redirect: "error" };
    const { lineage, signature } = await (await fetch(`http://${address}/host?challenge=${challenge}`, options)).json();
    // The address is signed too, so that a stranger cannot pass on the true host's answer.
    const message = labelled("host", fromHex(challenge), fromText(address));
    return isSignedBy(lastTerm(lineage).host_key, signature, message) ? { lineage, signature } : null;
  } catch {
    return null; // nobody is there, or nobody who speaks as a host does
  } finally {
    clearTimeout(timer);
  }
}

/** Whether a lineage goes on with the evening that a seat knows, through nobody who was removed from it. */
export function mayFollow({ lineage: known, removed = [] }, lineage) {
  const trusted = new Set(known.map((term) => JSON.stringify(term)));
  const isNew = (term) => !trusted.has(JSON.stringify(term));
  const hosts = [...lineage.filter(isNew), lastTerm(lineage)];
  if (isNew(lineage[0]) || hosts.some((term) => removed.includes(term.seat_key))) return false;
  return lineage.every((term, index) => !isNew(term) || succeeds(term, lineage[index - 1]));
}

/** The `standby` of a hello. It holds for this token at the last host of this lineage, and nowhere else. */
export function proveSeat(secret, token, lineage) {
  const message = labelled("seat", fromBase64(lastTerm(lineage).table_key), sha256(fromHex(token)));
  const { key, signature } = sign(fromBase64(secret), message);
  return { seat_key: toBase64(key), proof: toBase64(signature) };
}

/** Hides a seat's secret behind a host's signature, which is the same each time. Doing it again brings it back. */
export function mask(secret, signature) {
  const pad = sha256(fromBase64(signature));
  return toBase64(fromBase64(secret).map((byte, index) => byte ^ pad[index]));
}

export function eveningId(lineage) {
  return lineage[0].host_key;
}

export function lastTerm(lineage) {
  return lineage[lineage.length - 1];
}

function succeeds(term, before) {
  const keys = [before.signature, term.table_key, term.host_key, term.seat_key].map(fromBase64);
  const numbers = [term.start.hands, term.start.games, term.opened].map((number) => toBigEndian(BigInt(number), 8));
  return isSignedBy(before.host_key, term.voucher, labelled("voucher", fromBase64(term.seat_key)))
    && isSignedBy(term.seat_key, term.signature, labelled("term", ...keys, ...numbers));
}

function isSignedBy(key, signature, message) {
  return isSigned(fromBase64(key), fromBase64(signature), message);
}

function labelled(label, ...fields) {
  return join(fromText(`thirtyone ${label}\0`), ...fields);
}
