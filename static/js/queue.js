// Taps on their way to the laptop. Each is stored before it is sent, and they go in order, so a
// lost link or a closed page loses none. Its id makes it count once, however often it is sent.

import { announceChange, game, isLinked, page, station } from "./page.js";
import { post } from "./post.js";

// Tabs of one station share the list, but for the projector's, which the whole hall can read.
const KEY = `waiting:${game}:${page === "hall" ? "hall" : station}`;
const RETRY_MS = 1000;
// No answer, a key that has been replaced, too much at once, or a full disk: none is the tap's fault.
const PASSING = [0, 401, 429, 503];

/** Each is {request, words, entered}, and `refusal` once the rules have said no. */
export const waiting = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

/** Why the laptop is not taking them, if it has said. */
export let trouble = "";

/** By id, whoever is still looking at the screen for the answer. */
const watchers = new Map();
let sending = false;
let lastAccepted;

/** A screen that is cut off does not see its own taps land. A tap made after one of those asks
    only for the same fight at about the same volley: the revision without its last part. */
function after(earlier, taps) {
  const [seen, rough] = JSON.stringify(earlier ?? {}).match(/("revision":"[^"/]+\/\d+)\/\w+"/) ?? [];
  return seen ? JSON.parse(JSON.stringify(taps).replaceAll(seen, `${rough}"`)) : taps;
}

function store(taps) {
  if (taps.length) localStorage.setItem(KEY, JSON.stringify(taps));
  else localStorage.removeItem(KEY);
  announceChange("queued");
}

/** Gives the answer, unless `stopWatching` is called first. */
export function add(tap) {
  const answered = new Promise((resolve) => watchers.set(tap.request.id, resolve));
  store([...waiting(), ...(isLinked() ? [tap] : after(lastAccepted, [tap]))]);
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

function accepted(request) {
  lastAccepted = request;
  store(after(request, waiting().filter((tap) => tap.request.id !== request.id)));
}

async function sendAll() {
  if (sending) return;
  sending = true;
  for (let tap; (tap = waiting()[0]) && !tap.refusal; ) {
    const { id } = tap.request;
    const { state, ...answer } = await post("commands", tap.request);
    trouble = PASSING.includes(answer.status) ? (answer.error ?? "") : "";
    const watcher = watchers.get(id);
    if (trouble) watcher?.({ waits: true });
    if (PASSING.includes(answer.status)) break;
    if (!answer.error) accepted(tap.request);
    else amend(id, watcher ? null : { refusal: { ...answer, isStale: Boolean(state) } });
    watcher?.(answer);
  }
  sending = false;
  announceChange("queued");
}

document.addEventListener("linked", sendAll);
setInterval(sendAll, RETRY_MS);
sendAll();
