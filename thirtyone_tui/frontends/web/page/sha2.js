// SHA-256 and SHA-512 (FIPS 180-4). A page that comes over plain HTTP has no crypto.subtle.

import { bigEndian, join, toBigEndian } from "./bytes.js";

// Each list of turns is for Σ0, Σ1, σ0 and σ1 in the standard.
export const sha256 = sha2(32n, 64, [[2n, 13n, 22n], [6n, 11n, 25n], [7n, 18n, 3n], [17n, 19n, 10n]]);
export const sha512 = sha2(64n, 80, [[28n, 34n, 39n], [14n, 18n, 41n], [1n, 8n, 7n], [19n, 61n, 6n]]);

/** Makes the function that hashes its arguments, which are arrays of bytes, with words of this many bits. */
function sha2(bits, rounds, turns) {
  const size = Number(bits) / 8;
  const cut = (word) => BigInt.asUintN(Number(bits), word);
  const rotate = (word, by) => cut((word >> by) | (word << (bits - by)));
  const mix = (word, [a, b, c]) => rotate(word, a) ^ rotate(word, b) ^ rotate(word, c);
  const spread = (word, [a, b, c]) => rotate(word, a) ^ rotate(word, b) ^ (word >> c);
  const fractions = (count, degree) => primes(count).map((prime) => cut(root(prime << (degree * bits), degree)));
  let start, constants; // worked out at the first use, so that the page opens sooner

  function compress(state, block) {
    const words = Array.from({ length: 16 }, (_, index) => bigEndian(block.slice(index * size, (index + 1) * size)));
    let [a, b, c, d, e, f, g, h] = state;
    constants.forEach((constant, t) => {
      if (t >= 16) words[t] = cut(words[t - 16] + spread(words[t - 15], turns[2]) + words[t - 7] + spread(words[t - 2], turns[3]));
      const first = h + mix(e, turns[1]) + ((e & f) ^ (~e & g)) + constant + words[t];
      const second = mix(a, turns[0]) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [cut(first + second), a, b, c, cut(d + first), e, f, g];
    });
    return [a, b, c, d, e, f, g, h].map((word, index) => cut(word + state[index]));
  }

  return (...parts) => {
    if (!start) [start, constants] = [fractions(8, 2n), fractions(rounds, 3n)];
    const [message, blockSize] = [join(...parts), 16 * size];
    const zeros = (blockSize - ((message.length + 1 + 2 * size) % blockSize)) % blockSize;
    const padded = join(message, [0x80], new Uint8Array(zeros), toBigEndian(BigInt(8 * message.length), 2 * size));
    let state = start;
    for (let at = 0; at < padded.length; at += blockSize) state = compress(state, padded.slice(at, at + blockSize));
    return join(...state.map((word) => toBigEndian(word, size)));
  };
}

function primes(count) {
  const found = [];
  for (let number = 2n; found.length < count; number++) if (found.every((prime) => number % prime)) found.push(number);
  return found;
}

/** The whole part of a root that is less than 2 ** 68. */
function root(number, degree) {
  let result = 0n;
  for (let bit = 1n << 67n; bit; bit >>= 1n) if ((result | bit) ** degree <= number) result |= bit;
  return result;
}
