// Arrays of bytes, and the forms in which they travel.

export function join(...parts) {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

export function randomBytes() {
  return crypto.getRandomValues(new Uint8Array(32));
}

export function fromText(text) {
  return new TextEncoder().encode(text);
}

export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export function toBase64(bytes) {
  return btoa(String.fromCharCode(...bytes));
}

export function fromHex(text) {
  return Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
}

export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function bigEndian(bytes) {
  return BigInt(`0x${toHex(bytes)}`);
}

export function toBigEndian(number, length) {
  return fromHex(number.toString(16).padStart(2 * length, "0"));
}
