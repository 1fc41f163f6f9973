// This phone's seat at the table. It outlives the sockets that carry it.

import { ReconnectingSocket } from "./socket.js";
import { memory, randomName, remember, setUnanswered, unanswered } from "./memory.js";
import { text } from "./words.js";

const PROTOCOL = 1;
const RUN = randomName(); // by which the host tells this page's late join from another tab's
const FINAL = [
  ...["protocol", "wrong-key", "no-key", "unknown-token", "declined"],
  ...["full", "busy", "replaced", "removed", "left", "played-here"],
];
const ENDS_THE_SEAT = ["unknown-token", "removed", "left", "played-here"];
// These are for the moment, and are not sent again. So the player is told if one may not have arrived.
const SENT_ONCE = ["say", "undo", "undo-answer", "hint", "why"];

/** @typedef {"join" | "connecting" | "knocking" | "seated" | "lost" | "closed" | "refused"} Contact */

/** The same for the same cards, whatever the revision. @param {State} state */
export function situation({ phase, turn, hand, table, scores, phone }) {
  return JSON.stringify([phase, turn, hand, table, scores, phone.game?.round, phone.game?.played]);
}

export class Guest {
  /** @type {Contact} */
  contact = "connecting";
  /** @type {State | null} */
  state = null;
  /** @type {Refused | null} */
  refusal = null;
  /** Why the host cannot take a move just now. */
  trouble = "";
  key = location.hash.slice(1);
  /** @type {Vacancy | null} */
  vacancy = null;
  /** What has led to the join form, if it was not expected. @type {"" | "oldLink" | "seatGone"} */
  setback = "";
  /** The seat with this guest's name is theirs, and they ask the host for it. */
  isReturning = false;
  /** How many sockets in a row have failed, and whether any has ever worked. */
  failures = 0;
  hasReached = false;

  #changed;
  #told;
  #isFresh = true; // no state has come over this socket yet
  #isJoining = false;
  /** @type {"look" | "sit" | "leave"} */
  #aim = "look";
  #joinedWith = ""; // the token
  #isUnconfirmed = false; // nothing has been heard since one of `SENT_ONCE`
  #socket = new ReconnectingSocket({
    opened: () => {
      this.#isFresh = this.hasReached = true;
      if (this.#aim === "look") this.#askForVacancy();
      else this.introduce();
    },
    lost: () => this.#onLost(),
    beat: () => this.#onBeat(),
    received: (message) => this.#receive(message),
  });

  /** @param {() => void} changed
   * @param {(message: Answer | Foreseen | Help | Hint | Refused | Remark | Why | Result) => void} told */
  constructor(changed, told) {
    this.#changed = changed;
    this.#told = told;
    addEventListener("storage", () => this.#giveWayToOtherTab());
  }

  /** Asks what a join would meet, and then shows the join form. @param {Guest["setback"]} setback */
  look(setback = "") {
    remember({}); // so that a tab which is opened next has the same id
    this.setback = setback;
    this.isReturning = false;
    this.#begin("look");
  }

  join(isReturning = false) {
    this.setback = "";
    this.isReturning = isReturning;
    this.#begin("sit");
  }

  /** Gives up the seat. With no contact the token stays, since the table still keeps the seat. */
  leave() {
    this.#aim = "leave";
    if (this.contact === "seated") this.send({ type: "leave" });
    else this.#stop({ type: "refused", reason: "left-unheard", text: text("leftUnheard") });
  }

  /** A socket proves the key or the token that it was opened with, so each aim gets a new one.
   * @param {"look" | "sit"} aim */
  #begin(aim) {
    this.#aim = aim;
    this.state = null;
    this.#socket.open();
    this.#setContact("connecting");
  }

  /** Sends the join. Sent again, it changes the name, the portrait or the language, and brings a state. */
  introduce() {
    remember({});
    const { id, token, name, portrait, language } = memory;
    const who = { id, token, name, portrait, language, client: "phone", returning: this.isReturning };
    this.#joinedWith = token;
    this.#isJoining = true;
    this.#socket.send({ type: "join", protocol: PROTOCOL, key: this.key, run: RUN, ...who });
  }

  /** @param {Command} command */
  send(command) {
    this.#isUnconfirmed ||= SENT_ONCE.includes(command.type);
    if (this.contact === "seated") this.#socket.send({ revision: this.state?.revision, ...command });
    else this.#tellIfUnsent();
  }

  /** Sends it until the host has answered, through cuts and reloads. @param {Command} command */
  sendUntilAnswered(command) {
    if (!this.state) return;
    const { revision } = this.state;
    setUnanswered({ command: { ...command, revision }, situation: situation(this.state) });
    this.#resend();
    this.#changed();
  }

  /** Withdraws a knock once another tab has a seat. The host cannot tell that the two are one browser. */
  #giveWayToOtherTab() {
    if (this.contact !== "knocking") return;
    remember({});
    if (memory.token) this.#stop({ type: "refused", reason: "replaced", text: text("otherTab") });
  }

  #askForVacancy() {
    this.#socket.send({ type: "look", key: this.key, id: memory.id, language: memory.language });
  }

  #onBeat() {
    if (this.#aim === "look") this.#askForVacancy();
    else if (this.#aim === "leave") this.send({ type: "leave" });
    else if (this.#isJoining) this.introduce();
    else this.#resend();
  }

  #tellIfUnsent() {
    if (this.#isUnconfirmed) this.#told({ type: "refused", reason: "no-contact", text: text("notSent") });
    this.#isUnconfirmed = false;
  }

  #resend() {
    if (unanswered) this.send(unanswered.command);
  }

  /** @param {FromHost} message */
  #receive(message) {
    this.failures = 0;
    this.#isUnconfirmed = false;
    switch (message.type) {
      case "table":
        if (this.#aim !== "look") return;
        this.vacancy = message;
        return this.#setContact("join");
      case "welcome":
        this.isReturning = false;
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
      case "foreseen":
      case "hint":
      case "why":
        return message.revision === this.state?.revision ? this.#told(message) : undefined;
      case "help":
      case "result":
      case "said":
      case "undone":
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
      if (refusal.reason !== "undo-declined" && refusal.reason !== "too-soon") setUnanswered(null);
      this.#told(refusal);
    }
  }

  /** @param {Refused} refusal */
  #turnAway(refusal) {
    const { reason } = refusal;
    remember({});
    if (reason === "unknown-token" && memory.token && memory.token !== this.#joinedWith) return this.join();
    if (ENDS_THE_SEAT.includes(reason)) remember({ token: "" });
    if (reason === "unknown-token") {
      setUnanswered(null);
      this.look(this.state ? "seatGone" : "");
    } else if (reason === "wrong-key") {
      this.key = ""; // the table may still take a knock
      this.look("oldLink");
    } else if (reason === "full" && this.key) {
      this.look();
    } else {
      this.#stop(refusal);
    }
  }

  /** @param {Refused} refusal */
  #stop(refusal) {
    setUnanswered(null);
    this.#socket.close();
    this.refusal = refusal;
    this.state = null;
    this.#setContact("refused");
  }

  #onLost() {
    this.#isJoining = false;
    this.failures++;
    // The table hangs up on a page that only looks, now and then. That must not disturb someone typing.
    const stays = this.contact === "closed" || (this.contact === "join" && this.failures === 1);
    if (!stays) this.#setContact(this.state ? "lost" : "connecting");
    this.#tellIfUnsent();
    if (this.#aim === "leave") this.leave();
  }

  /** @param {Contact} contact */
  #setContact(contact) {
    this.contact = contact;
    this.#changed();
  }
}
