// The window's sounds, and the chime for one's turn. Each is fetched when it is first wanted.

import { memory } from "./memory.js";

const LANDING_S = 0.3; // a card's flight
const PAUSE_S = 0.35; // between two sounds of one move
const STALE_MS = 2000; // a sound that came this late belongs to a move long past

/** @type {AudioContext | null} */
let speakers = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const recordings = new Map();
/** @type {State | null} */
let last = null;

/** An iPhone gives a page its speakers only during a touch, and takes them back when it locks. */
export function wireSounds() {
  for (const event of ["touchend", "click", "keydown", "change"]) {
    addEventListener(event, ({ target }) => {
      if (!memory.sound || !window.AudioContext) return;
      speakers ??= new AudioContext();
      if (speakers.state !== "running") speakers.resume().catch(() => {}); // the next touch tries again
      const isSwitch = target instanceof HTMLInputElement && target.name === "sound";
      if (isSwitch && event === "change") play("turn", 0);
    });
  }
}

/** Plays what has happened since the last state. @param {State | null} state */
export function playSounds(state) {
  const before = last;
  last = state;
  if (!state || state === before) return;
  cues(before, state).forEach((name, order) => play(name, LANDING_S + order * PAUSE_S));
}

/** @param {State | null} before @param {State} state */
function cues(before, { seat, phone: { game, seats } }) {
  if (!game) return [];
  const old = before?.phone.game;
  const isNewRound = !old || old.round !== game.round || Boolean(old.ending && !game.played);
  const hasMoved = !isNewRound && game.played > old.played;
  const step = game.moves.at(-1);
  const heard = [];
  if (hasMoved && step?.sound) heard.push(step.sound);
  if (isNewRound ? !game.played : hasMoved && game.hand.length > old.hand.length) heard.push("deal");
  if (game.can_move && (isNewRound || hasMoved || !old.can_move)) heard.push("turn");
  const winner = game.ending?.winner ?? null;
  if (hasMoved && winner !== null) heard.push(winner === seats[seat].side ? "win" : "farewell");
  return heard;
}

/** @param {string} name @param {number} delay In seconds. */
async function play(name, delay) {
  if (!memory.sound || !speakers) return;
  const wanted = performance.now();
  const buffer = await recording(name, speakers).catch(() => {
    recordings.delete(name); // there was no contact, so the next time fetches it again
    return null;
  });
  const late = performance.now() - wanted;
  // Speakers that are asleep would save it up, and play it at the next touch.
  if (!buffer || !memory.sound || late > STALE_MS || speakers.state !== "running") return;
  const source = new AudioBufferSourceNode(speakers, { buffer });
  source.connect(speakers.destination);
  source.start(speakers.currentTime + Math.max(0, delay - late / 1000));
}

/** @param {string} name @param {AudioContext} decoder */
function recording(name, decoder) {
  const load = async () => decoder.decodeAudioData(await (await fetch(`sounds/${name}.wav`)).arrayBuffer());
  const found = recordings.get(name) ?? load();
  recordings.set(name, found);
  return found;
}
