// Which screen shows, and those that come before the game: the join form, the notices and the lobby.

import { announce, byId, setText } from "./dom.js";
import { showProfile } from "./profile.js";
import { showLobbySeats } from "./seats.js";
import { closePassingSheets, closeSheets } from "./sheets.js";
import { text } from "./words.js";

/** @typedef {import("./guest.js").Guest} Guest */

const NEEDS_A_LINK = ["wrong-key", "no-key", "unknown-token", "removed"];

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

/** @param {Guest} guest */
export function showJoin({ key }) {
  setText(byId("join-text"), text(key ? "welcome" : "knockFirst"));
  setText(byId("enter"), text(key ? "join" : "knock"));
  showProfile(byId("join"));
}

/** What the notice says, and what its button does. @param {Guest} guest */
function notice(guest) {
  const toJoin = () => guest.showJoin();
  if (guest.contact !== "refused" || !guest.refusal) {
    const what = guest.contact === "knocking" ? "knocking" : "connecting";
    return { title: text(what), body: text(`${what}Help`), help: "", button: "cancel", go: toJoin };
  }
  const { reason, text: body } = guest.refusal;
  const told = { title: text("refused"), body, help: NEEDS_A_LINK.includes(reason) ? text("scanAgain") : "" };
  const knock = () => {
    guest.key = "";
    guest.join();
  };
  if (reason === "replaced") return { ...told, button: "playHere", go: () => guest.join() };
  if (reason === "protocol") return { ...told, button: "again", go: () => location.reload() };
  if (["wrong-key", "declined", "removed"].includes(reason)) return { ...told, button: "knock", go: knock };
  return { ...told, button: "again", go: toJoin };
}

/** @param {Guest} guest */
export function showNotice(guest) {
  const { title, body, help, button, go } = notice(guest);
  if (byId("notice-text").textContent !== body) announce(`${title} ${body}`);
  byId("notice").classList.toggle("busy", button === "cancel");
  setText(byId("notice-title"), title);
  setText(byId("notice-text"), body);
  setText(byId("notice-help"), help);
  setText(byId("notice-button"), text(button));
  byId("notice-button").className = button === "cancel" ? "plain" : "primary";
  byId("notice-button").onclick = go;
}

/** @param {State} state */
export function showLobby({ phone }) {
  setText(byId("lobby-rules"), phone.rules);
  showLobbySeats(phone.seats);
}

/** @param {Guest} guest */
function warning({ contact, state, trouble }) {
  if (!state) return "";
  if (contact === "lost" || contact === "closed") return text(contact);
  return trouble || (state.phone.seats[state.seat].presence === "stand-in" ? text("standIn") : "");
}

/** @param {Guest} guest */
export function showContact(guest) {
  const [banner, now] = [byId("contact"), warning(guest)];
  if (guest.state && now !== banner.textContent) announce(now || text("back"));
  setText(banner, now);
}
