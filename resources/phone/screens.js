// Which screen shows, and those that come before the game: the join form, the notices and the lobby.

import { isFarAway, maker } from "./device.js";
import { announce, button, byId, make, redraw, setText } from "./dom.js";
import { remember } from "./memory.js";
import { portrait } from "./pictures.js";
import { showProfile } from "./profile.js";
import { showLobbySeats } from "./seats.js";
import { closePassingSheets, closeSheets } from "./sheets.js";
import { text, words } from "./words.js";

/** @typedef {import("./guest.js").Guest} Guest */

// In sockets that have failed in a row.
const BLOCKED_AFTER = 2;
const ADVICE_AFTER = 5;

const UNBLOCKING = { Apple: "blockedApple", Android: "blockedAndroid", Other: "blockedOther" };

export let screen = "";

/** Returns whether it is another than before. @param {string} id */
export function turnTo(id) {
  if (id === screen) return false;
  screen = document.body.dataset.screen = id;
  if (["join", "notice"].includes(id)) closeSheets();
  else closePassingSheets();
  for (const section of document.querySelectorAll("main > section")) {
    section.toggleAttribute("hidden", section.id !== id);
  }
  return true;
}

/** The words at the top of the join form. @param {string} key @param {Vacancy} vacancy */
function invitation(key, { has_seat, has_host, held }) {
  if (has_seat) return key ? "welcome" : "knockFirst";
  if (!key) return "fullKnock";
  if (!has_host) return "fullNoHost";
  return held.length ? "fullPick" : "fullAsk";
}

/** @param {Guest} guest @param {Vacancy} vacancy */
export function showJoin(guest, vacancy) {
  const { key, setback } = guest;
  const said = [setback && text(setback), text(invitation(key, vacancy))].join(" ").trim();
  const held = vacancy.held.filter(({ is_away }) => is_away || !vacancy.has_seat);
  setText(byId("join-text"), said);
  setText(byId("enter"), text(key ? "join" : "knock"));
  byId("entry").hidden = Boolean(key) && !vacancy.has_seat;
  byId("entry-portraits").hidden = !vacancy.has_seat;
  byId("held").hidden = !held.length;
  redraw(byId("held"), held, () =>
    held.map(({ name, face }) => {
      const ask = () => {
        remember({ name, portrait: words.offered.includes(face) ? face : "" });
        guest.join(true);
      };
      return button("plain", ask, portrait(face), make("span", "name", text("iAm", { name })));
    }),
  );
  showProfile(byId("join"));
}

/** @typedef {{ title: string, body: string, help?: string, label?: string, go?: () => void }} Notice */

function reload() {
  location.reload();
}

function reachingHelp() {
  return text(isFarAway ? "connectingFar" : "connectingHelp");
}

/** @param {Guest} guest @returns {Notice} */
function waitingNotice(guest) {
  if (guest.contact === "knocking") {
    const body = text(guest.isReturning || !guest.vacancy?.has_seat ? "askingHelp" : "knockingHelp");
    return { title: text("knocking"), body, label: "cancel", go: () => guest.look() };
  }
  if (guest.contact === "closed") return { title: text("closedTitle"), body: text("closedHelp") };
  if (!guest.hasReached && guest.failures >= BLOCKED_AFTER) {
    const help = text(isFarAway ? "blockedFar" : UNBLOCKING[maker]);
    return { title: text("blocked"), body: text("blockedHelp"), help, label: "again", go: reload };
  }
  return { title: text("connecting"), body: guest.failures ? reachingHelp() : "" };
}

/** @param {Guest} guest @param {Refused} refusal @returns {Notice} */
function refusalNotice(guest, { reason, text: body }) {
  const told = { title: text("refused"), body, label: "again", go: () => guest.look() };
  switch (reason) {
    case "no-key":
      return { title: told.title, body: guest.setback ? text(guest.setback) : body, help: text("wholeLink") };
    case "replaced":
      return { ...told, label: "playHere", go: () => guest.join() };
    case "protocol":
      return { ...told, go: reload };
    case "full":
      return { ...told, help: text("fullHelp") };
    case "removed":
    case "played-here":
      return { ...told, help: text("askTheHost") };
    case "left":
      return { ...told, title: text("left"), body: text("leftHelp"), label: "comeBack" };
    case "left-unheard":
      return { ...told, title: text("left"), label: "comeBack", go: () => guest.join() };
    default:
      return told;
  }
}

/** @param {Guest} guest */
export function showNotice(guest) {
  const refusal = guest.contact === "refused" ? guest.refusal : null;
  const notice = refusal ? refusalNotice(guest, refusal) : waitingNotice(guest);
  const { title, body, help = "", label, go } = notice;
  if (body && byId("notice-text").textContent !== body) announce(`${title} ${body} ${help}`);
  byId("notice").classList.toggle("busy", !refusal);
  byId("notice").classList.toggle("brief", !body);
  setText(byId("notice-title"), title);
  setText(byId("notice-text"), body);
  setText(byId("notice-help"), help);
  setText(byId("notice-button"), label ? text(label) : "");
  byId("notice-button").hidden = !go;
  byId("notice-button").className = label === "cancel" ? "plain" : "primary";
  byId("notice-button").onclick = go ?? null;
}

/** @param {State} state */
export function showLobby({ phone }) {
  setText(byId("lobby-rules"), phone.rules);
  showLobbySeats(phone.seats);
}

/** @param {Guest} guest */
function warning({ contact, state, trouble, failures }) {
  if (!state) return "";
  if (contact === "lost" && failures >= ADVICE_AFTER) return `${text("lost")} ${reachingHelp()}`;
  if (contact === "lost" || contact === "closed") return text(contact);
  return trouble || (state.phone.seats[state.seat].presence === "stand-in" ? text("standIn") : "");
}

/** @param {Guest} guest */
export function showContact(guest) {
  const [banner, now] = [byId("contact"), warning(guest)];
  if (guest.state && now !== banner.textContent) announce(now || text("back"));
  setText(banner, now);
}
