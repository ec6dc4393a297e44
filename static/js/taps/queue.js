// Taps on their way to the laptop. Each is stored before it is sent, and they go in order, so a
// lost link or a closed page loses none. A tap's id makes it count once, however often it is sent.

import { emit, game, isLinked, page, station } from "../page.js";
import { post } from "../link/http.js";

// A station's tabs share one queue. The projector's tab has its own, since the whole hall sees it.
const KEY = `waiting:${game}:${page === "hall" ? "hall" : station}`;
const RETRY_MS = 1000;
// No answer, a key that has been replaced, too much at once, or a full disk: none is the tap's fault.
const RETRY_STATUSES = [0, 401, 429, 503];
// A fight's id, its count of volleys, and its checksum.
const REVISION = /"revision":"([^"/]+)\/(\d+)\/\w+"/g;

/** Each tap is {request, words, entered} and its `optimisticMarks`. It gains `refusal` if the rules
    refuse it, and `isReopened` while it is a placeholder for a tap that is to be entered again. */
export const waiting = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

/** The server's reason for not accepting taps at present, if it gave one. */
export let retryReason = "";

/** By request id, a callback for each tap whose answer the screen is still waiting to show. */
const watchers = new Map();
let sending = false;
/** Accepted taps, each with its entry's `seq`, that the screen has had no frame for. */
let unrendered = [];
let renderedSeq = 0;

/** A new tap goes last, but before any tap that is reopened or was made at a later step.
    Taps from a later step are queued only if another screen has undone a step. */
function insertionIndex(taps, laterSteps = []) {
  const place = taps.findIndex((tap) => tap.isReopened || laterSteps.includes(tap.step));
  return place < 0 ? taps.length : place;
}

/** The taps that come before the next one, and that the laptop's fragments do not show yet. */
export function pending() {
  const taps = waiting();
  return [...unrendered, ...taps.slice(0, insertionIndex(taps))].filter((tap) => !isWatched(tap));
}

export function noteFrame(seq) {
  renderedSeq = seq;
  unrendered = unrendered.filter((tap) => tap.seq > seq);
}

const fightsOf = (taps) => [...JSON.stringify(taps).matchAll(REVISION)].map(([, fight]) => fight);

/** An accepted tap changes its fight's checksum, so later taps for that fight accept any checksum. */
function relaxRevisions(earlier, taps) {
  const fights = fightsOf(earlier);
  const relax = (whole, fight, volleys) => (fights.includes(fight) ? `"revision":"${fight}/${volleys}/any"` : whole);
  return JSON.parse(JSON.stringify(taps).replace(REVISION, relax));
}

/** The tap's request, changed to accept any state of its fight with the same count of volleys. */
export const withoutChecksum = (tap) => relaxRevisions(tap, tap.request);

/** All waiting taps for the same fight, including this one. */
export function tapsOfItsFight(tap) {
  const [fight] = fightsOf(tap);
  return waiting().filter((other) => fightsOf(other).includes(fight));
}

export function store(taps) {
  if (taps.length) localStorage.setItem(KEY, JSON.stringify(taps));
  else localStorage.removeItem(KEY);
  emit("queued");
}

/** Resolves to the answer, unless `stopWatching` is called first. */
export function add(tap) {
  const answered = new Promise((resolve) => watchers.set(tap.request.id, resolve));
  const taps = waiting();
  const place = insertionIndex(taps, tap.laterSteps);
  const replaces = Boolean(tap.leadsTo) && taps[place]?.step === tap.step;
  taps.splice(place, replaces ? 1 : 0, relaxRevisions(unrendered, tap));
  store(taps);
  sendAll();
  return answered;
}

export function stopWatching(id) {
  watchers.delete(id);
  emit("queued");
}

export const isWatched = ({ request }) => watchers.has(request.id);

/** With no `changes`, the tap is dropped. */
export function amend(id, changes) {
  store(waiting().flatMap((tap) => (tap.request.id !== id ? [tap] : changes ? [{ ...tap, ...changes }] : [])));
  sendAll();
}

function accepted(tap, seq) {
  if (seq > renderedSeq) unrendered.push({ ...tap, seq });
  store(relaxRevisions(tap, waiting().filter(({ request }) => request.id !== tap.request.id)));
}

async function sendAll() {
  if (sending) return;
  sending = true;
  for (let tap; (tap = waiting()[0]) && !tap.refusal && !tap.isReopened; ) {
    const { id } = tap.request;
    const { state, ...answer } = await post("commands", tap.request);
    retryReason = RETRY_STATUSES.includes(answer.status) ? (answer.error ?? "") : "";
    const watcher = watchers.get(id);
    if (retryReason) watcher?.({ waits: true });
    if (RETRY_STATUSES.includes(answer.status)) break;
    if (!answer.error) accepted(tap, answer.seq);
    else amend(id, watcher ? null : { refusal: { ...answer, isStale: Boolean(state) } });
    watcher?.(answer);
  }
  sending = false;
  emit("queued");
}

document.addEventListener("linked", sendAll);
setInterval(sendAll, RETRY_MS);
sendAll();
