// The live link: patches in the fragments that the server sends, and comes back by itself.

import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";
import { cue } from "./cues.js";
import { all, announceChange, isShown, on, page, setText, station } from "./page.js";
import { closeSheet } from "./panels.js";
import { signer } from "./signer.js";
import { setServerTime } from "./time.js";

// A dead socket can look open for minutes, so silence is what counts as lost.
const HEARTBEAT_MS = 2000;
const SILENT_BEATS = 2;
const OVERTAKEN_MS = 900;
const NO_CONSOLE = "No link to the laptop. This screen may be out of date, and is trying again.";
const NO_KEY = "This device’s code no longer works. Scan the station’s code again.";

let socket;
let unanswered = 0;
let askedAt = 0;

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  const address = new URL(`/ws${location.search}`, location.href.replace(/^http/, "ws"));
  address.searchParams.set("station", station);
  address.searchParams.set("page", page);
  for (const [key, value] of Object.entries(signer())) address.searchParams.set(key, value);
  unanswered = 0;
  socket = new WebSocket(address);
  socket.onopen = askTheTime;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lost;
}

function askTheTime({ target } = { target: socket }) {
  askedAt = performance.now();
  target.send("time?");
}

function receive({ now, fragments }) {
  unanswered = 0;
  showLink("live", "Live");
  if (now) setServerTime(now, performance.now() - askedAt);
  if (fragments) patch(fragments);
}

/** What is unfolded, and what is being typed, belong to whoever holds the device. */
const isTheServers = (attribute, element) =>
  attribute !== "open" && !(attribute === "value" && element === document.activeElement);

const nextAction = () => all(".next .primary").filter(isShown)[0]?.firstElementChild?.textContent;

/** Another device has moved the fight on, and a finger may be on its way to the old button. */
function holdTaps() {
  const root = document.documentElement;
  if (root.hasAttribute("data-busy") || root.hasAttribute("data-refocusing")) return;
  root.toggleAttribute("data-overtaken", true);
  setTimeout(() => root.removeAttribute("data-overtaken"), OVERTAKEN_MS);
}

function patch(fragments) {
  const before = nextAction();
  for (const [name, html] of Object.entries(fragments)) {
    Idiomorph.morph(document.getElementById(`fragment-${name}`), html, {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated: isTheServers },
    });
  }
  announceChange("patched");
  if (before && before !== nextAction()) holdTaps();
  if (document.documentElement.hasAttribute("data-refocusing")) {
    document.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
  }
  document.documentElement.removeAttribute("data-refocusing");
}

function showLink(state, word, notice = "") {
  document.documentElement.dataset.link = state;
  setText(document.querySelector(".link"), word);
  const banner = document.querySelector("[data-offline]");
  setText(banner, notice);
  banner.hidden = !notice;
}

async function lost() {
  if (document.documentElement.dataset.link !== "lost") showLink("lost", "Offline", NO_CONSOLE);
  // A browser never says why a socket was refused, so ask in a way that does.
  const answer = await fetch(`/api/journal?limit=0&station=${station}`).catch(() => null);
  const stillLost = document.documentElement.dataset.link === "lost";
  if (stillLost && [401, 403].includes(answer?.status)) showLink("lost", "Offline", NO_KEY);
}

function beat() {
  if (socket.readyState === WebSocket.CLOSED) return connect();
  if (++unanswered > SILENT_BEATS) {
    lost();
    return connect();
  }
  if (socket.readyState === WebSocket.OPEN) askTheTime();
}

/** Look at something else, on this page or another. The address keeps it, so a reload does too. */
export function refocus(query) {
  const focus = new URLSearchParams(query);
  if ((focus.get("page") ?? page) !== page) return location.assign(query);
  focus.set("page", page);
  closeSheet();
  if (location.search === `?${focus}`) return;
  // Until the new fragments come, the buttons on show still belong to the old area or table.
  document.documentElement.toggleAttribute("data-refocusing", true);
  history.replaceState(null, "", `?${focus}`);
  connect();
}

on("click", "a[href]", (link, event) => {
  const isFocus = "focus" in link.dataset;
  // Without the laptop, another page would be the browser's error page, which never reconnects.
  const isOutOfReach = !isFocus && document.documentElement.dataset.link === "lost";
  if (isFocus || isOutOfReach) event.preventDefault();
  if (isFocus) refocus(link.getAttribute("href"));
  if (isOutOfReach) cue("That page cannot open until the link is back.");
});

// A tablet that slept has missed frames, and its stopwatch has stood still.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
document.addEventListener("signed", connect);
addEventListener("pageshow", (event) => event.persisted && connect());
setInterval(beat, HEARTBEAT_MS);
connect();
