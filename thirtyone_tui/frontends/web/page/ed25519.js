// Ed25519 signatures (RFC 8032). A page that comes over plain HTTP has no crypto.subtle.
// The time that signing takes depends on the secret, so a page signs only once for each host, and never on request.

import { bigEndian, join, toBigEndian, toHex } from "./bytes.js";
import { sha512 } from "./sha2.js";

const PRIME = 2n ** 255n - 19n;
const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
const D = 37095705934669439343138083508754565189542113879843219016388785533085940283555n;
const BASE = point(
  15112221349535400772501151409588531511454012693041857206046113283949847762202n,
  46316835694926478169428394003475163141307993866256225615783033603165251855960n);

/** Returns the public `key` of a secret of 32 bytes, and its `signature` of the message. */
export function sign(secret, message) {
  const digest = sha512(secret);
  const scalar = (littleEndian(digest.slice(0, 32)) & (2n ** 254n - 8n)) | (2n ** 254n);
  const key = encode(multiply(BASE, scalar));
  const nonce = hashed(digest.slice(32), message);
  const commitment = encode(multiply(BASE, nonce));
  const response = (nonce + hashed(commitment, key, message) * scalar) % ORDER;
  return { key, signature: join(commitment, toLittleEndian(response)) };
}

export function isSigned(key, signature, message) {
  const signer = key.length === 32 && signature.length === 64 && decode(key);
  if (!signer) return false;
  const [commitment, response] = [signature.slice(0, 32), littleEndian(signature.slice(32))];
  const negated = point(reduce(-signer.x), signer.y);
  const expected = add(multiply(BASE, response), multiply(negated, hashed(commitment, key, message)));
  return response < ORDER && toHex(encode(expected)) === toHex(commitment);
}

function hashed(...parts) {
  return littleEndian(sha512(...parts)) % ORDER;
}

/** A point of the curve in extended coordinates, in which adding needs no division. */
function point(x, y) {
  return { x, y, z: 1n, t: reduce(x * y) };
}

function add(p, q) {
  const [a, b] = [reduce((p.y - p.x) * (q.y - q.x)), reduce((p.y + p.x) * (q.y + q.x))];
  const [c, d] = [reduce(2n * D * p.t * q.t), reduce(2n * p.z * q.z)];
  const [e, f, g, h] = [b - a, d - c, d + c, b + a];
  return { x: reduce(e * f), y: reduce(g * h), z: reduce(f * g), t: reduce(e * h) };
}

function multiply(p, scalar) {
  let sum = point(0n, 1n);
  for (; scalar; scalar >>= 1n, p = add(p, p)) if (scalar & 1n) sum = add(sum, p);
  return sum;
}

function encode({ x, y, z }) {
  const inverse = power(z, PRIME - 2n);
  return toLittleEndian(reduce(y * inverse) | ((reduce(x * inverse) & 1n) << 255n));
}

/** The point that these bytes name, or null if they name none. */
function decode(bytes) {
  const number = littleEndian(bytes);
  const [y, parity] = [BigInt.asUintN(255, number), number >> 255n];
  const square = reduce((y * y - 1n) * power(D * y * y + 1n, PRIME - 2n));
  const guess = power(square, (PRIME + 3n) / 8n);
  const x = [guess, reduce(guess * power(2n, (PRIME - 1n) / 4n))].find((each) => reduce(each * each) === square);
  return x && y < PRIME ? point((x & 1n) === parity ? x : PRIME - x, y) : null;
}

function power(base, exponent) {
  let result = 1n;
  for (; exponent; exponent >>= 1n, base = reduce(base * base)) if (exponent & 1n) result = reduce(result * base);
  return result;
}

function reduce(number) {
  const rest = number % PRIME;
  return rest < 0n ? rest + PRIME : rest;
}

function littleEndian(bytes) {
  return bigEndian([...bytes].reverse());
}

function toLittleEndian(number) {
  return toBigEndian(number, 32).reverse();
}
