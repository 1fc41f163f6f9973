// Starts the page, and shows whatever the seat has last been told.

import { stayAwake } from "./awake.js";
import { announce, byId, isFocusLost, setText } from "./dom.js";
import { Guest } from "./guest.js";
import { Guide } from "./guide.js";
import { memory, remember, unanswered } from "./memory.js";
import { retryFailedPictures } from "./picture-retry.js";
import { Play } from "./play.js";
import { isOwnPortraitTaken, setTakenPortraits, watchProfile } from "./profile.js";
import { showUndoQuestion } from "./question.js";
import { showEnding, showResult } from "./score.js";
import { screen, showContact, showJoin, showLobby, showNotice, turnTo } from "./screens.js";
import { openedSheet, showRemark, showSheets, wireSheets } from "./sheets.js";
import { playSounds, wireSounds } from "./sounds.js";
import { plain, speak, text } from "./words.js";

const LINGER_MS = 500;
const RETRY_MS = 1000;
// In the text's size: on a screen that is narrower than this, only what matters most is spelled out.
const TIGHT = { upright: 19, sideways: 30 };

const guest = new Guest(show, hear);
const play = new Play(guest);
const guide = new Guide(guest);
let lingering = 0; // the timer that holds the count back while a round's last move is shown
let hasLostPortrait = false; // to someone who chose it a moment sooner, and has been told so

function show() {
  const { state, contact, vacancy } = guest;
  const game = state?.phone.game;
  const before = screen;
  fitText();
  stayAwake(state !== null && contact !== "closed");
  const others = state?.phone.seats.filter((_, seat) => seat !== state.seat).map(({ face }) => face);
  setTakenPortraits(others ?? vacancy?.faces ?? []);
  showContact(guest);
  showUndoQuestion(contact === "seated" ? state : null);
  if (contact === "join" && vacancy) {
    turnTo("join");
    showJoin(guest, vacancy);
  } else if (!state) {
    turnTo("notice");
    showNotice(guest);
  } else if (!game) {
    turnTo("lobby");
    showLobby(state);
  } else {
    showGame(state, game);
  }
  if (screen !== "play") play.forget();
  if (state) showSheets(state, (phrase) => guest.send({ type: "say", phrase }));
  guide.show();
  playSounds(state);
  if (state) showOwnSeat(state);
  const isMyTurn = screen === "play" && game?.can_move;
  document.title = isMyTurn ? `● ${text("yourTurn")} – ${text("casino")}` : text("casino");
  if (screen !== "play" && (screen !== before || isFocusLost())) {
    byId(screen).querySelector("h1")?.focus({ preventScroll: true });
  }
}

/** @param {State} state */
function showOwnSeat({ phase, seat, phone }) {
  setText(byId("leaving-text"), text(phase === "play" || phase === "score" ? "leaveGame" : "leaveLobby"));
  if (isOwnPortraitTaken() && !hasLostPortrait) showRemark(phone.seats[seat], text("portraitLost"));
  hasLostPortrait = isOwnPortraitTaken();
}

/** @param {State} state @param {Game} game */
function showGame(state, game) {
  if (!game.ending) turnTo("play");
  const moving = screen === "play" ? play.show(state, game) : 0;
  if (game.ending && moving) {
    lingering = setTimeout(() => {
      lingering = 0;
      show();
    }, moving + LINGER_MS);
  }
  if (game.ending && !lingering) {
    if (turnTo("ending")) announce(`${game.ending.story} ${game.score.spoken}`);
    showEnding(state, game, game.ending);
    // Until the host hears this, it keeps the result for after a rematch has begun.
    if (state.phase === "over" && !document.hidden) guest.send({ type: "seen" });
  }
}

/** @param {Answer | Foreseen | Help | Hint | Refused | Remark | Why | Result} message */
function hear(message) {
  const { gestures } = play;
  if (message.type === "meaning") {
    gestures.hear(message);
  } else if (message.type === "foreseen") {
    gestures.foresee(message);
  } else if (message.type === "hint" || message.type === "why") {
    play.advice.hear(message);
  } else if (message.type === "help") {
    guide.hear(message);
  } else if (message.type === "result") {
    showResult(message);
    guest.send({ type: "seen" });
  } else if (message.type === "said" || message.type === "undone") {
    if (guest.state) showRemark(guest.state.phone.seats[message.seat], message.text);
  } else if (screen === "play" && !openedSheet()) {
    gestures.say(plain(message.text), "alert");
  } else if (guest.state) {
    showRemark(guest.state.phone.seats[guest.state.seat], message.text);
  }
}

function fitText() {
  const root = document.documentElement;
  root.classList.toggle("large-text", memory.largeText);
  const line = parseFloat(getComputedStyle(root).fontSize);
  const needed = innerWidth > innerHeight ? TIGHT.sideways : TIGHT.upright;
  root.classList.toggle("tight", innerWidth < needed * line);
}

/** @param {Partial<typeof memory>} changes */
async function change(changes) {
  remember(changes);
  if (changes.language) await learnWords();
  if (guest.state) guest.introduce();
  show();
}

async function learnWords() {
  while (!(await speak(memory.language).then(() => true, () => false))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function start() {
  retryFailedPictures();
  await learnWords();
  wireSheets(show);
  wireSounds();
  watchProfile(byId("join"), change);
  watchProfile(byId("menu"), change);
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    remember({ name: /** @type {HTMLInputElement} */ (byId("name")).value.trim() });
    guest.join();
  });
  byId("settings").addEventListener("submit", (event) => event.preventDefault());
  byId("onward").addEventListener("click", () => {
    if (!unanswered) guest.sendUntilAnswered({ type: guest.state?.phase === "over" ? "rematch" : "ready" });
  });
  byId("leave").addEventListener("click", () => guest.leave());
  byId("undo-last").addEventListener("click", () => guest.send({ type: "undo" }));
  byId("allow").addEventListener("click", () => guest.send({ type: "undo-answer", yes: true }));
  byId("decline").addEventListener("click", () => guest.send({ type: "undo-answer", yes: false }));
  for (const event of ["keydown", "pointerdown"]) {
    addEventListener(event, () => document.body.classList.toggle("keys", event === "keydown"));
  }
  addEventListener("resize", show);
  document.addEventListener("visibilitychange", show);
  addEventListener("hashchange", () => location.reload()); // a new link was opened in this tab
  if (memory.token) guest.join();
  else guest.look();
}

start();
