// Encrypts the messages of one WebSocket. protocol/handshake.py is the host's side, and explains it.

import { hmac, sha256 } from "./libraries.js";
import { Handshake, joined, utf8 } from "./noise.js";

export const SUBPROTOCOL = "casino-noise-1";
const [NO_SECRET, WITH_SECRET] = [0, 1]; // what an offer begins with
const LAST = 2; // what a message's last piece begins with. The page's own are never more than one piece.
const WITHHELD = "?";
const ENDINGS = ["refused", "outcome", "closing", "pong"];

export class Channel {
  #write;
  #secret;
  #givenToken = "";
  #isProved;
  #handshake;
  /** @type {ReturnType<Handshake["read"]> | null} */
  #ciphers = null;
  /** @type {Command[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #pieces = [];

  /** Shakes hands under a key or a token, or with "" under nothing.
   * @param {string} secret @param {(frame: Uint8Array<ArrayBuffer>) => void} write */
  constructor(secret, write) {
    this.#secret = secret;
    this.#write = write;
    this.#isProved = Boolean(secret); // or will be, before anything is sent
    this.#handshake = this.#offer(secret);
  }

  /** Whether a message names no secret, or one that belongs to this channel. @param {Command} message */
  suits(message) {
    const secret = secretIn(message);
    if (!("key" in message || "token" in message)) return true;
    return secret === this.#secret || (secret !== "" && secret === this.#givenToken);
  }

  /** @param {Command} message */
  send(message) {
    if (this.#ciphers) {
      const text = JSON.stringify(this.#isProved ? message : this.#withoutSecrets(message));
      this.#write(joined(this.#ciphers.sending.encrypt(joined([LAST], utf8(text)))));
    } else {
      this.#unsent.push(message);
    }
  }

  /** Returns the message that a frame completes, if any. Throws if anything is amiss.
   * @param {Uint8Array} frame @returns {FromHost | null} */
  receive(frame) {
    if (!this.#ciphers) return this.#takeAnswer(frame);
    const plain = this.#ciphers.receiving.decrypt(frame);
    this.#pieces.push(plain.subarray(1));
    if (plain[0] !== LAST) return null;
    const message = JSON.parse(new TextDecoder().decode(joined(...this.#pieces.splice(0))));
    if (this.#secret && !this.#isProved && !ENDINGS.includes(message.type)) {
      throw Error("a host that does not know the secret cannot give a seat");
    }
    if (message.type === "welcome") this.#givenToken = message.token;
    return message;
  }

  /** @param {string} secret */
  #offer(secret) {
    const handshake = new Handshake(SUBPROTOCOL, secret ? digest(secret, SUBPROTOCOL) : null);
    this.#write(joined([secret ? WITH_SECRET : NO_SECRET], handshake.write()));
    return handshake;
  }

  /** @param {Uint8Array} frame */
  #takeAnswer(frame) {
    if (frame.length === 1 && this.#isProved) {
      this.#isProved = false; // the host does not know the secret, and will say so in words
      this.#handshake = this.#offer("");
    } else {
      this.#ciphers = this.#handshake.read(frame);
      for (const message of this.#unsent.splice(0)) this.send(message);
    }
    return null;
  }

  /** A message as it may be sent to a host that may be anyone. An id would get a seat back, too.
   * @param {Command} message */
  #withoutSecrets(message) {
    const safe = { ...message };
    for (const name of ["key", "token"]) safe[name] &&= this.#secret && WITHHELD;
    safe.id &&= digest(String(safe.id), this.#secret).join("-");
    return safe;
  }
}

/** @param {Command} message */
export function secretIn(message) {
  return String(message.token || message.key || "");
}

/** @param {string} secret @param {string} text */
function digest(secret, text) {
  return hmac(sha256, utf8(secret), utf8(text));
}
