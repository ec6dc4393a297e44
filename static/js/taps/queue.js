// Taps on their way to the laptop. Each is stored before it is sent, and they go in order, so a
// lost link or a closed page loses none. Its id makes it count once, however often it is sent.

import { announceChange, game, isLinked, page, station } from "../page.js";
import { post } from "../link/http.js";

// Tabs of one station share the list, but for the projector's, which the whole hall can read.
const KEY = `waiting:${game}:${page === "hall" ? "hall" : station}`;
const RETRY_MS = 1000;
// No answer, a key that has been replaced, too much at once, or a full disk: none is the tap's fault.
const PASSING = [0, 401, 429, 503];
// A fight's id, its count of volleys, and its checksum.
const REVISION = /"revision":"([^"/]+)\/(\d+)\/\w+"/g;

/** Each is {request, words, entered}, with what `optimistic.js` noted of its control. It has a `refusal`
    once the rules have said no, and `isReopened` while it holds the place of one to be entered afresh. */
export const waiting = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

/** Why the laptop is not taking them, if it has said. */
export let trouble = "";

/** By id, whoever is still looking at the screen for the answer. */
const watchers = new Map();
let sending = false;
/** Accepted taps, each with its entry's `seq`, that the screen has had no frame for. */
let undrawn = [];
let drawnSeq = 0;

/** A new tap goes last, but before one that is reopened, or that was made at a later step. Those
    wait only if another screen has taken a step back. */
function placeOfNext(taps, laterSteps = []) {
  const place = taps.findIndex((tap) => tap.isReopened || laterSteps.includes(tap.step));
  return place < 0 ? taps.length : place;
}

/** The taps that come before the next one, and that the laptop's fragments do not show yet. */
export function pending() {
  const taps = waiting();
  return [...undrawn, ...taps.slice(0, placeOfNext(taps))].filter((tap) => !isWatched(tap));
}

export function noteFrame(seq) {
  drawnSeq = seq;
  undrawn = undrawn.filter((tap) => tap.seq > seq);
}

const fightsOf = (taps) => [...JSON.stringify(taps).matchAll(REVISION)].map(([, fight]) => fight);

/** An accepted tap changes its fight's checksum, so the taps made on top of it stop asking for one. */
function following(earlier, taps) {
  const fights = fightsOf(earlier);
  const loosen = (whole, fight, volleys) => (fights.includes(fight) ? `"revision":"${fight}/${volleys}/any"` : whole);
  return JSON.parse(JSON.stringify(taps).replace(REVISION, loosen));
}

/** Its request, for a fight that may have changed in any way but by a volley. */
export const loosened = (tap) => following(tap, tap.request);

/** It and the other waiting taps for its fight. */
export function tapsOfItsFight(tap) {
  const [fight] = fightsOf(tap);
  return waiting().filter((other) => fightsOf(other).includes(fight));
}

export function store(taps) {
  if (taps.length) localStorage.setItem(KEY, JSON.stringify(taps));
  else localStorage.removeItem(KEY);
  announceChange("queued");
}

/** Gives the answer, unless `stopWatching` is called first. */
export function add(tap) {
  const answered = new Promise((resolve) => watchers.set(tap.request.id, resolve));
  const taps = waiting();
  const place = placeOfNext(taps, tap.laterSteps);
  const replaces = Boolean(tap.leadsTo) && taps[place]?.step === tap.step;
  taps.splice(place, replaces ? 1 : 0, following(undrawn, tap));
  store(taps);
  sendAll();
  return answered;
}

export function stopWatching(id) {
  watchers.delete(id);
  announceChange("queued");
}

export const isWatched = ({ request }) => watchers.has(request.id);

/** With no `changes`, the tap is dropped. */
export function amend(id, changes) {
  store(waiting().flatMap((tap) => (tap.request.id !== id ? [tap] : changes ? [{ ...tap, ...changes }] : [])));
  sendAll();
}

function accepted(tap, seq) {
  if (seq > drawnSeq) undrawn.push({ ...tap, seq });
  store(following(tap, waiting().filter(({ request }) => request.id !== tap.request.id)));
}

async function sendAll() {
  if (sending) return;
  sending = true;
  for (let tap; (tap = waiting()[0]) && !tap.refusal && !tap.isReopened; ) {
    const { id } = tap.request;
    const { state, ...answer } = await post("commands", tap.request);
    trouble = PASSING.includes(answer.status) ? (answer.error ?? "") : "";
    const watcher = watchers.get(id);
    if (trouble) watcher?.({ waits: true });
    if (PASSING.includes(answer.status)) break;
    if (!answer.error) accepted(tap, answer.seq);
    else amend(id, watcher ? null : { refusal: { ...answer, isStale: Boolean(state) } });
    watcher?.(answer);
  }
  sending = false;
  announceChange("queued");
}

document.addEventListener("linked", sendAll);
setInterval(sendAll, RETRY_MS);
sendAll();
