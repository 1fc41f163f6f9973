// This phone's seat at the table. It outlives the sockets that carry it.

import { ReconnectingSocket } from "./socket.js";
import { memory, randomName, remember, setUnanswered, unanswered } from "./memory.js";

const PROTOCOL = 1;
const RUN = randomName(); // by which the host tells this page's late join from another tab's
const FINAL = [
  ...["protocol", "wrong-key", "no-key", "unknown-token", "declined"],
  ...["full", "busy", "replaced", "removed", "played-here"],
];

/** @typedef {"join" | "connecting" | "knocking" | "seated" | "lost" | "closed" | "refused"} Contact */

/** The same for the same cards, whatever the revision. @param {State} state */
export function situation({ phase, turn, hand, table, scores, phone }) {
  return JSON.stringify([phase, turn, hand, table, scores, phone.game?.round, phone.game?.played]);
}

export class Guest {
  /** @type {Contact} */
  contact = "join";
  /** @type {State | null} */
  state = null;
  /** @type {Refused | null} */
  refusal = null;
  /** Why the host cannot take a move just now. */
  trouble = "";
  key = location.hash.slice(1);

  #changed;
  #told;
  #isFresh = true; // no state has come over this socket yet
  #isJoining = false;
  #socket = new ReconnectingSocket({
    opened: () => {
      this.#isFresh = true;
      this.introduce();
    },
    lost: () => this.#onLost(),
    beat: () => (this.#isJoining ? this.introduce() : this.#resend()),
    received: (message) => this.#receive(message),
  });

  /** @param {() => void} changed @param {(message: Answer | Help | Hint | Refused | Remark) => void} told */
  constructor(changed, told) {
    this.#changed = changed;
    this.#told = told;
  }

  join() {
    remember({});
    this.state = null;
    this.#socket.open();
    this.#setContact("connecting");
  }

  showJoin() {
    this.#socket.close();
    this.#setContact("join");
  }

  /** Sends the join. Sent again, it changes the name, the portrait or the language, and brings a state. */
  introduce() {
    const { id, token, name, portrait, language } = memory;
    const who = { id, token, name, portrait, language, client: "phone" };
    this.#isJoining = true;
    this.#socket.send({ type: "join", protocol: PROTOCOL, key: this.key, run: RUN, ...who });
  }

  /** @param {Command} command */
  send(command) {
    if (this.contact === "seated") this.#socket.send({ revision: this.state?.revision, ...command });
  }

  /** Sends it until the host has answered, through cuts and reloads. @param {Command} command */
  sendUntilAnswered(command) {
    if (!this.state) return;
    const { revision } = this.state;
    setUnanswered({ command: { ...command, revision }, situation: situation(this.state) });
    this.#resend();
    this.#changed();
  }

  #resend() {
    if (unanswered) this.send(unanswered.command);
  }

  /** @param {FromHost} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return remember({ token: message.token });
      case "knocked":
        this.#isJoining = false;
        return this.#setContact("knocking");
      case "closing":
        return this.#setContact("closed");
      case "state":
        return this.#take(message);
      case "refused":
        return this.#onRefused(message);
      case "meaning":
      case "hint":
        return message.revision === this.state?.revision ? this.#told(message) : undefined;
      case "help":
      case "said":
        return this.#told(message);
    }
  }

  /** @param {State} state */
  #take(state) {
    const wasFresh = this.#isFresh;
    if (!wasFresh && this.state && state.revision < this.state.revision) return; // it was overtaken
    this.state = state;
    this.contact = "seated";
    this.trouble = "";
    this.#isFresh = this.#isJoining = false;
    if (unanswered) {
      const hasMovedOn = state.revision !== unanswered.command.revision && !wasFresh;
      if (hasMovedOn || situation(state) !== unanswered.situation || state.ready.includes(state.seat)) {
        setUnanswered(null);
      } else if (wasFresh) {
        // A host that was restarted has a new revision for the same cards, and still needs the move.
        this.sendUntilAnswered(unanswered.command);
      }
    }
    this.#changed();
  }

  /** @param {Refused} refusal */
  #onRefused(refusal) {
    if (refusal.reason === "not-saved") {
      this.trouble = refusal.text;
      this.#changed();
    } else if (FINAL.includes(refusal.reason)) {
      this.#turnAway(refusal);
    } else if (refusal.reason === "stale") {
      if (unanswered) this.introduce(); // the state that answered it went missing
    } else if (refusal.reason !== "no-join" && refusal.reason !== "too-fast") {
      if (refusal.reason !== "undo-declined") setUnanswered(null);
      this.#told(refusal);
    }
  }

  /** @param {Refused} refusal */
  #turnAway(refusal) {
    const isFromAnotherEvening = refusal.reason === "unknown-token" && !this.state;
    if (["unknown-token", "removed", "played-here"].includes(refusal.reason)) remember({ token: "" });
    setUnanswered(null);
    this.#socket.close();
    this.refusal = refusal;
    this.state = null;
    this.#setContact(isFromAnotherEvening ? "join" : "refused");
  }

  #onLost() {
    this.#isJoining = false;
    if (this.contact !== "closed") this.#setContact(this.state ? "lost" : "connecting");
  }

  /** @param {Contact} contact */
  #setContact(contact) {
    this.contact = contact;
    this.#changed();
  }
}
