// The beginning end of Noise's NN and NNpsk0 handshakes, with 25519, ChaChaPoly and SHA256. No browser
// library has them, so they are put together here from a library's parts, and tested against the host's.

import { chacha20poly1305, hmac, sha256, x25519 } from "./libraries.js";

const KEY_BYTES = 32;
const NOTHING = new Uint8Array();
// `getPublicKey` multiplies by this too, but first makes tables that take ten times as long as one key.
const BASE_POINT = joined([9], new Uint8Array(KEY_BYTES - 1));

/** @param {string} text */
export function utf8(text) {
  return new TextEncoder().encode(text);
}

/** @param {...ArrayLike<number>} parts */
export function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((start, part) => (whole.set(part, start), start + part.length), 0);
  return whole;
}

/** Noise's HKDF. @param {Uint8Array} chain @param {Uint8Array} input @param {number} count */
function derive(chain, input, count) {
  const key = hmac(sha256, chain, input);
  /** @type {Uint8Array[]} */
  const outputs = [];
  while (outputs.length < count) {
    outputs.push(hmac(sha256, key, joined(outputs.at(-1) ?? NOTHING, [outputs.length + 1])));
  }
  return outputs;
}

/** One direction of a connection. Decrypting throws if a frame is changed, repeated or left out. */
export class Cipher {
  #key;
  #count = 0n;

  /** @param {Uint8Array} key */
  constructor(key) {
    this.#key = key;
  }

  /** @param {Uint8Array} plain @param {Uint8Array} [signed] */
  encrypt(plain, signed) {
    return this.#next(signed).encrypt(plain);
  }

  /** @param {Uint8Array} frame @param {Uint8Array} [signed] */
  decrypt(frame, signed) {
    return this.#next(signed).decrypt(frame);
  }

  /** @param {Uint8Array} [signed] */
  #next(signed) {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.#count++, true);
    return chacha20poly1305(this.#key, nonce, signed);
  }
}

export class Handshake {
  #secretKey = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  #hasSharedKey;
  /** @type {Uint8Array} */
  #hash;
  /** @type {Uint8Array} */
  #chain;
  /** @type {Cipher | null} */
  #cipher = null;

  /** @param {string} prologue @param {Uint8Array | null} sharedKey */
  constructor(prologue, sharedKey) {
    const name = utf8(`Noise_${sharedKey ? "NNpsk0" : "NN"}_25519_ChaChaPoly_SHA256`);
    this.#hash = this.#chain = name.length > KEY_BYTES ? sha256(name) : name; // neither is shorter
    this.#hasSharedKey = Boolean(sharedKey);
    this.#mixHash(utf8(prologue));
    if (sharedKey) {
      const [chain, hashed] = derive(this.#chain, sharedKey, 2);
      this.#chain = chain;
      this.#mixHash(hashed);
    }
  }

  /** Makes the first frame. */
  write() {
    const publicKey = x25519.scalarMult(this.#secretKey, BASE_POINT);
    this.#mixPublicKey(publicKey);
    const tag = this.#cipher?.encrypt(NOTHING, this.#hash) ?? NOTHING;
    this.#mixHash(tag);
    return joined(publicKey, tag);
  }

  /** Takes the answer, and throws unless its sender has the shared key. @param {Uint8Array} frame */
  read(frame) {
    const publicKey = frame.subarray(0, KEY_BYTES);
    this.#mixPublicKey(publicKey);
    const cipher = this.#mixKey(x25519.getSharedSecret(this.#secretKey, publicKey));
    cipher.decrypt(frame.subarray(KEY_BYTES), this.#hash);
    const [sending, receiving] = derive(this.#chain, NOTHING, 2).map((key) => new Cipher(key));
    return { sending, receiving };
  }

  /** @param {Uint8Array} publicKey */
  #mixPublicKey(publicKey) {
    this.#mixHash(publicKey);
    if (this.#hasSharedKey) this.#mixKey(publicKey);
  }

  /** @param {Uint8Array} data */
  #mixHash(data) {
    this.#hash = sha256(joined(this.#hash, data));
  }

  /** @param {Uint8Array} input */
  #mixKey(input) {
    const [chain, key] = derive(this.#chain, input, 2);
    this.#chain = chain;
    return (this.#cipher = new Cipher(key));
  }
}
