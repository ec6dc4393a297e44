// The live link: patches in the fragments that the server sends, and comes back by itself.

import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";
import { cue, hasSound } from "../widgets/cues.js";
import { lookingBack } from "../taps/job-turn.js";
import { all, announceChange, asker, game, isLinked, isShown, on, page, setText, station } from "../page.js";
import { closeSheet } from "../widgets/panels.js";
import { noteFrame, waiting } from "../taps/queue.js";
import { device, obey } from "./remote-control.js";
import { signer } from "../taps/signature.js";
import { setServerTime } from "./server-time.js";

// A dead socket can look open for minutes, so silence is what counts as lost. It is counted in
// ticks and not in time, so that a page that was itself held up does not blame the link.
const TICK_MS = 500;
const TICKS = { aHeartbeat: 4, untilLost: 9, untilRedialled: 12, untilAdvice: 60 };
const KNOCK_MS = 4000;
const OVERTAKEN_MS = 900;
const FRAME_MS = 1000;
const NO_CONSOLE = `No link to the laptop. ${document.body.dataset.meanwhile}`;
const STILL_NONE = "Still no link to the laptop. Check this device’s Wi-Fi. If the laptop has a new address, give it to this page.";
const IS_THE_LAPTOP = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
const STOPPED = "The console is not answering. If it has stopped, start it with the same command: the game is kept, and so are your taps.";
const NO_KEY = `This device’s code no longer works. Ask the ${document.body.dataset.chief} for the new one, and scan it.`;

let socket;
let [ticks, heardAt, dialledAt] = [0, 0, 0];
let askedAt = 0;
let roundTripMs;
let isTurnedAway = false;
let drawnSeq = 0;
let onFrame;

/** Each new socket brings every fragment, and patching one such as the map is slow on an old tablet. */
const patchedIn = new Map();

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  const address = new URL(`/ws${location.search}`, location.href.replace(/^http/, "ws"));
  for (const [key, value] of Object.entries({ station, game, page, device, ...signer(), ...lookingBack() })) address.searchParams.set(key, value);
  dialledAt = ticks;
  socket = new WebSocket(address);
  socket.onopen = beat;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = closed;
}

/** The answer is the laptop's time. What it says is for the Devices page. */
function beat() {
  askedAt = performance.now();
  socket.send(JSON.stringify({ ms: roundTripMs, sound: hasSound() || undefined, waiting: waiting().length || undefined }));
}

function receive({ now, seq, fragments, ...signals }) {
  const wasLost = !isLinked();
  [heardAt, isTurnedAway] = [ticks, false];
  showLink("live", "Live");
  if (now) setServerTime(now, (roundTripMs = Math.round(performance.now() - askedAt)));
  drawnSeq = seq ?? drawnSeq;
  noteFrame(drawnSeq);
  if (fragments) patch(fragments);
  onFrame?.();
  if (wasLost) announceChange("linked");
  obey(signals);
}

/** An answer comes ahead of its frame. If the entry changes nothing on this page, none follows. */
export const drawn = (seq) =>
  new Promise((resolve) => {
    onFrame = () => drawnSeq >= seq && resolve();
    setTimeout(resolve, FRAME_MS);
    onFrame();
  });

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
  announceChange("patching");
  for (const [name, html] of Object.entries(fragments)) {
    if (patchedIn.get(name) === html) continue;
    patchedIn.set(name, html);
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
  document.querySelector("[data-moved]").hidden = notice !== STILL_NONE || page === "hall";
}

function lost() {
  const advice = ticks - heardAt > TICKS.untilAdvice ? STILL_NONE : NO_CONSOLE;
  const notice = isTurnedAway ? NO_KEY : IS_THE_LAPTOP && station === "game" ? STOPPED : advice;
  showLink("lost", "Offline", notice);
  // What is on show is all that there will be for now, so it must take taps again.
  if (document.documentElement.hasAttribute("data-refocusing")) hideDrawnSheets();
  document.documentElement.removeAttribute("data-refocusing");
}

/** The laptop would have taken them away. Its next frame draws the page afresh. */
function hideDrawnSheets() {
  for (const veil of all(".fragment .veil:not([data-panel])")) veil.hidden = true;
  patchedIn.clear();
}

const isOnThisPage = (query) => (new URLSearchParams(query).get("page") ?? page) === page;

/** A browser never says why a socket was refused, so ask in a way that does. */
async function wouldBeLetIn() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), KNOCK_MS);
  const answer = await fetch(`/api/journal?limit=0&${asker}`, { signal: giveUp.signal }).catch(() => null);
  if (answer) isTurnedAway = [401, 403].includes(answer.status);
  if (!isLinked()) lost();
  return answer && !isTurnedAway;
}

function closed() {
  lost();
  wouldBeLetIn();
}

/** After each socket that fails, Firefox holds the next one back for longer, up to a minute. */
async function redial() {
  if ((await wouldBeLetIn()) && socket.readyState === WebSocket.CLOSED) connect();
}

function tick() {
  const isDue = ++ticks % TICKS.aHeartbeat === 0;
  if (ticks - heardAt >= TICKS.untilLost || !isLinked()) lost();
  if (socket.readyState === WebSocket.CLOSED) {
    if (isDue) redial();
  } else if (ticks - Math.max(heardAt, dialledAt) >= TICKS.untilRedialled) connect();
  else if (isDue && socket.readyState === WebSocket.OPEN) beat();
}

/** Look at something else, on this page or another. The address keeps it, so a reload does too. */
export function refocus(query) {
  if (!isOnThisPage(query)) return location.assign(query);
  const focus = new URLSearchParams(query);
  focus.set("page", page);
  closeSheet();
  if (location.search === `?${focus}`) return;
  history.replaceState(null, "", `?${focus}`);
  if (!isLinked()) hideDrawnSheets();
  redraw();
}

/** Until the new fragments come, the buttons on show still belong to the old area, table or turn. */
function redraw() {
  if (isLinked()) document.documentElement.toggleAttribute("data-refocusing", true);
  connect();
}

/** After a tap that has to wait. Its sheet must not stay open, to be filled in a second time. */
export function refocusUnanswered(query) {
  if (!isOnThisPage(query)) return;
  const before = location.search;
  refocus(query);
  if (location.search !== before) hideDrawnSheets();
}

on("click", "a[href]", (link, event) => {
  const isFocus = "focus" in link.dataset;
  // Without the laptop, another page would be the browser's error page, which never reconnects.
  const isOutOfReach = !isLinked() && !("dismiss" in link.dataset);
  if (isFocus || isOutOfReach) event.preventDefault();
  if (isOutOfReach) cue("That page cannot open until the link is back.");
  else if (isFocus) refocus(link.getAttribute("href"));
});

// A tablet that slept has missed frames, and its stopwatch has stood still.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
for (const change of ["signed", "rekeyed"]) document.addEventListener(change, connect);
// The change comes in the middle of a patch, which would end the wait for the new fragments.
document.addEventListener("redated", () => queueMicrotask(redraw));
addEventListener("pageshow", (event) => event.persisted && connect());
setInterval(tick, TICK_MS);
connect();
