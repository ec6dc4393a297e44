// The live link: patches in the fragments that the server sends, and reconnects by itself.

import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";
import { cue, hasSound } from "../widgets/cues.js";
import { lateTurnQuery } from "../taps/job-turn.js";
import { all, emit, stationQuery, game, isLinked, isShown, on, page, setText, station } from "../page.js";
import { closeSheet } from "../widgets/panels.js";
import { noteFrame, waiting } from "../taps/queue.js";
import { abortAfter } from "./http.js";
import { device, handleControlMessage } from "./remote-control.js";
import { signature } from "../taps/signature.js";
import { setServerTime } from "./server-time.js";

// A dead socket can look open for minutes, so silence is what counts as lost. It is counted in
// ticks and not in time, so that a page that was itself suspended does not report a lost link.
const TICK_MS = 500;
const TICKS = { perHeartbeat: 4, untilLost: 9, untilReconnect: 12, untilAdvice: 60 };
const PROBE_TIMEOUT_MS = 4000;
const TAP_BLOCK_MS = 900;
const FRAME_MS = 1000;
const NO_CONSOLE = `No link to the laptop. ${document.body.dataset.meanwhile}`;
const STILL_NONE = "Still no link to the laptop. Check this device’s Wi-Fi. If the laptop has a new address, give it to this page.";
const IS_THE_LAPTOP = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
const STOPPED = "The console is not answering. If it has stopped, start it again, and open this game: the game is kept, and so are your taps.";
const NO_KEY = `This device’s code no longer works. Ask the ${document.body.dataset.chief} for the new one, and scan it.`;

let socket;
let [ticks, heardAt, connectedAt] = [0, 0, 0];
let askedAt = 0;
let roundTripMs;
let isKeyRejected = false;
/** What the laptop last said, if that was that it runs another game. */
let closure;
let renderedSeq = 0;
let onFrame;

/** To skip unchanged fragments: a new socket resends them all, and an old tablet patches slowly. */
const lastHtml = new Map();

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  const address = new URL(`/ws${location.search}`, location.href.replace(/^http/, "ws"));
  for (const [key, value] of Object.entries({ station, game, page, device, ...signature(), ...lateTurnQuery() })) address.searchParams.set(key, value);
  connectedAt = ticks;
  socket = new WebSocket(address);
  socket.onopen = heartbeat;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = closed;
}

/** The fields sent are shown on the Devices page. The laptop replies with its time. */
function heartbeat() {
  askedAt = performance.now();
  socket.send(JSON.stringify({ ms: roundTripMs, sound: hasSound() || undefined, waiting: waiting().length || undefined }));
}

function receive({ now, seq, fragments, ...control }) {
  const wasLost = !isLinked();
  [heardAt, isKeyRejected, closure] = [ticks, false, undefined];
  showLink("live", "Live");
  if (now) setServerTime(now, (roundTripMs = Math.round(performance.now() - askedAt)));
  renderedSeq = seq ?? renderedSeq;
  noteFrame(renderedSeq);
  if (fragments) patch(fragments);
  onFrame?.();
  if (wasLost) emit("linked");
  handleControlMessage(control);
}

/** Waits for the frame that shows entry `seq`, or times out: none comes if this page is unchanged. */
export const whenRendered = (seq) =>
  new Promise((resolve) => {
    onFrame = () => renderedSeq >= seq && resolve();
    setTimeout(resolve, FRAME_MS);
    onFrame();
  });

/** A patch must not open or close a <details>, or overwrite the field that is being typed in. */
const mayPatch = (attribute, element) =>
  attribute !== "open" && !(attribute === "value" && element === document.activeElement);

const nextAction = () => all(".next .primary").filter(isShown)[0]?.firstElementChild?.textContent;

/** Another device has moved the fight on, and a finger may be on its way to the old button. */
function blockTapsBriefly() {
  const root = document.documentElement;
  if (root.hasAttribute("data-busy") || root.hasAttribute("data-refocusing")) return;
  root.toggleAttribute("data-overtaken", true);
  setTimeout(() => root.removeAttribute("data-overtaken"), TAP_BLOCK_MS);
}

function patch(fragments) {
  const before = nextAction();
  emit("patching");
  for (const [name, html] of Object.entries(fragments)) {
    if (lastHtml.get(name) === html) continue;
    lastHtml.set(name, html);
    Idiomorph.morph(document.getElementById(`fragment-${name}`), html, {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated: mayPatch },
    });
  }
  emit("patched");
  if (before && before !== nextAction()) blockTapsBriefly();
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
  document.documentElement.toggleAttribute("data-closed", Boolean(closure));
  for (const way of all("[data-key-works]")) way.hidden = way.dataset.keyWorks !== String(closure?.key_works);
}

function lost() {
  const advice = ticks - heardAt > TICKS.untilAdvice ? STILL_NONE : NO_CONSOLE;
  const notice = isKeyRejected ? NO_KEY : IS_THE_LAPTOP && station === "game" ? STOPPED : advice;
  if (closure) showLink("lost", "Closed");
  else showLink("lost", "Offline", notice);
  // No new fragments will come for now, so the page must accept taps again.
  if (document.documentElement.hasAttribute("data-refocusing")) hideServerSheets();
  document.documentElement.removeAttribute("data-refocusing");
}

/** Offline, the server cannot close the sheets that it rendered. Its next frame redraws everything. */
function hideServerSheets() {
  for (const veil of all(".fragment .veil:not([data-panel])")) veil.hidden = true;
  lastHtml.clear();
}

/** An open sheet would hide the news that the game is closed. */
function clearSheets() {
  closeSheet();
  hideServerSheets();
}

const isOnThisPage = (query) => (new URLSearchParams(query).get("page") ?? page) === page;

/** A browser never says why a socket was refused, so ask over HTTP, which does. */
async function probeAccess() {
  const answer = await fetch(`/api/journal?limit=0&${stationQuery}`, { signal: abortAfter(PROBE_TIMEOUT_MS) }).catch(() => null);
  if (answer) {
    isKeyRejected = [401, 403].includes(answer.status);
    const wasClosed = closure;
    closure = (await answer.json().catch(() => null))?.closed;
    if (closure && !wasClosed) clearSheets();
  }
  if (!isLinked()) lost();
  return answer && !isKeyRejected;
}

function closed() {
  lost();
  probeAccess();
}

/** After each socket that fails, Firefox holds the next one back for longer, up to a minute. */
async function reconnect() {
  if ((await probeAccess()) && socket.readyState === WebSocket.CLOSED) connect();
}

function tick() {
  const isDue = ++ticks % TICKS.perHeartbeat === 0;
  if (ticks - heardAt >= TICKS.untilLost || !isLinked()) lost();
  if (socket.readyState === WebSocket.CLOSED) {
    if (isDue) reconnect();
  } else if (ticks - Math.max(heardAt, connectedAt) >= TICKS.untilReconnect) connect();
  else if (isDue && socket.readyState === WebSocket.OPEN) heartbeat();
}

/** Changes what is shown, on this page or another. The query goes in the URL, to survive a reload. */
export function refocus(query) {
  if (!isOnThisPage(query)) return location.assign(query);
  const focus = new URLSearchParams(query);
  focus.set("page", page);
  closeSheet();
  if (location.search === `?${focus}`) return;
  history.replaceState(null, "", `?${focus}`);
  if (!isLinked()) hideServerSheets();
  redraw();
}

/** Until the new fragments come, the buttons on show still belong to the old area, table or turn. */
function redraw() {
  if (isLinked()) document.documentElement.toggleAttribute("data-refocusing", true);
  connect();
}

/** Also closes the tap's sheet, so that nobody fills it in a second time. */
export function refocusAfterQueuedTap(query) {
  if (!isOnThisPage(query)) return;
  const before = location.search;
  refocus(query);
  if (location.search !== before) hideServerSheets();
}

on("click", "a[href]", (link, event) => {
  const isFocus = "focus" in link.dataset;
  // Without the laptop, another page would be the browser's error page, which never reconnects.
  const isOutOfReach = !isLinked() && !("dismiss" in link.dataset || "home" in link.dataset);
  if (isFocus || isOutOfReach) event.preventDefault();
  if (isOutOfReach) cue("That page cannot open until the link is back.");
  else if (isFocus) refocus(link.getAttribute("href"));
});

on("click", "[data-go-on]", ({ dataset }) => location.assign(dataset.goOn));

// A tablet that slept has missed frames, and its stopwatch has stood still.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
for (const change of ["signed", "rekeyed"]) document.addEventListener(change, connect);
// Deferred, because this fires during a patch, whose end would clear `data-refocusing` too early.
document.addEventListener("job-turn-changed", () => queueMicrotask(redraw));
addEventListener("pageshow", (event) => event.persisted && connect());
setInterval(tick, TICK_MS);
connect();
