// An encrypted WebSocket that reconnects. A locked phone's socket dies in silence, so it is pinged.

import { Channel, SUBPROTOCOL, secretIn } from "./channel.js";

const PING_MS = 2000;
const SILENCE_MS = 4000;
const WAKING_MS = 1500;
const RETRY_MS = [100, 500, 1000, 2000];

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {() => void} lost
 * @property {() => void} beat Every few seconds while it is open.
 * @property {(message: FromHost) => void} received
 */

export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Channel | null} */
  #channel = null;
  #listener;
  #isWanted = false;
  #failures = 0;
  #slowDials = 0; // in a row, that were given up before their first message
  #deadline = 0;
  #retry = 0;
  #pulse = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#wake());
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.#wake());
  }

  open() {
    this.#isWanted = true;
    this.#dial();
  }

  close() {
    this.#isWanted = false;
    this.#hangUp();
  }

  /** A socket is encrypted under the token or the key in its first message. Another needs a new socket.
   * @param {Command} message */
  send(message) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    this.#channel ??= new Channel(secretIn(message), (frame) => socket.send(frame));
    if (this.#channel.suits(message)) this.#channel.send(message);
    else this.#dial();
  }

  #dial() {
    this.#hangUp();
    // A tab that nobody looks at must not take the seat from one that is in use.
    if (document.hidden) return;
    const address = `${location.origin.replace("http", "ws")}/table`;
    const socket = (this.#socket = new WebSocket(address, SUBPROTOCOL));
    socket.binaryType = "arraybuffer";
    // Over a slow line, a wait that never grew would always end just before the answer.
    const patience = SILENCE_MS * Math.min(1 + this.#slowDials, 3);
    this.#deadline = setTimeout(() => {
      this.#slowDials++;
      this.#lose();
    }, patience);
    socket.onclose = () => this.#lose();
    socket.onopen = () => {
      this.#pulse = setInterval(() => {
        this.#ping(SILENCE_MS);
        this.#listener.beat();
      }, PING_MS);
      this.#listener.opened();
    };
    socket.onmessage = (event) => this.#receive(event.data);
  }

  /** @param {ArrayBuffer} frame */
  #receive(frame) {
    let message;
    try {
      message = this.#channel?.receive(new Uint8Array(frame));
    } catch {
      return this.#lose();
    }
    if (!message) return;
    clearTimeout(this.#deadline);
    this.#deadline = this.#failures = this.#slowDials = 0;
    this.#listener.received(message);
  }

  #hangUp() {
    clearInterval(this.#pulse);
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = this.#channel = null;
    }
  }

  #lose() {
    this.#hangUp();
    this.#retry = setTimeout(() => this.#dial(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    this.#listener.lost();
  }

  /** @param {number} patience */
  #ping(patience) {
    this.send({ type: "ping" });
    this.#expect(patience);
  }

  /** @param {number} patience */
  #expect(patience) {
    this.#deadline ||= setTimeout(() => this.#lose(), patience);
  }

  #wake() {
    if (!this.#isWanted || document.hidden) return;
    if (this.#socket && !this.#slowDials) this.#ping(WAKING_MS);
    else this.#dial();
  }
}
