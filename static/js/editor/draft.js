// Sends what is entered to the draft on the laptop. An edit is kept in this tab until a frame shows it,
// so that it outlives a reload, a patch and a lost link.

import { all, emit, isLinked, stationQuery, tabStorage, whenever } from "../page.js";
import { pause, post } from "../link/http.js";
import { showRefusal } from "../taps/refusals.js";
import { isSame, parsed, read, write } from "./controls.js";

const TYPING_MS = 350;
const FRAME_MS = 1000;
const RETRY_MS = 2000;
const SLOW_MS = 30_000;
const NO_LINK = "The laptop did not answer. Nothing that you have entered is lost. When the link is back, look whether this was done, and if not, do it again.";

/** By the control's id. `tried` may have arrived, and `isSent` says that `value` has. */
const edits = tabStorage.get("edits") ?? {};
/** By the control's id, what was typed over a value that another screen had changed. */
export const overtaken = tabStorage.get("overtaken") ?? {};
let timer;
let sending = Promise.resolve();

/** What the page showed of the rows’ order. It goes with each change, since a row has only its number. */
export const rowsNow = () => document.querySelector(".save-bar").dataset.rows;

export const isEntered = ({ id }) => id in edits;
export const entered = ({ id }) => edits[id].value;

export const unsent = () => Object.values(edits).filter((edit) => !edit.isSent).length;

export function remember() {
  tabStorage.set("edits", edits);
  tabStorage.set("overtaken", overtaken);
  document.documentElement.toggleAttribute("data-editing", Object.keys(edits).length > 0);
  emit("edited");
}

/** Notes a control's new value, and sends it once the typing pauses. */
export function enter(control, value = read(control), waitMs = TYPING_MS) {
  const before = edits[control.id];
  const old = !before ? parsed(control, "old") : before.isSent ? before.value : before.old;
  const label = control.getAttribute("aria-label") ?? document.getElementById(`${control.id}-label`)?.textContent;
  const [keys, first, tried] = [parsed(control, "keys"), parsed(control, "first") ?? [], before?.isSent ? undefined : before?.tried];
  const rows = before && !before.isSent ? before.rows : rowsNow();
  edits[control.id] = { keys, rows, first, old, tried, value, label, text: control.type === "checkbox" ? undefined : control.value };
  delete overtaken[control.id];
  remember();
  clearTimeout(timer);
  timer = setTimeout(flush, waitMs);
}

export function put(control, value) {
  write(control, value);
  enter(control, value, 0);
}

const flush = () => (sending = sending.then(sendAll));

async function sendAll() {
  for (const id of Object.keys(edits)) {
    if (edits[id] && !edits[id].isSent && !(isLinked() && (await send(id)))) return void (timer = setTimeout(flush, RETRY_MS));
  }
}

/** Resolves to whether the laptop answered. */
async function send(id) {
  const edit = edits[id];
  const { keys, rows, first, old, tried, value } = edit;
  const onTheWay = tried === undefined ? [old] : [old, tried];
  edit.tried = tried === undefined ? value : tried;
  remember();
  const changes = onTheWay.map((from, index) => ({ keys, old: from, new: index + 1 < onTheWay.length ? tried : value }));
  let answer = await post("draft", { changes: [...first, ...changes], rows });
  // The answer to an earlier try may be all that was lost.
  if (answer.status === 409 && (first.length || tried !== undefined)) answer = await post("draft", { changes: changes.slice(-1), rows });
  if (!answer.status || answer.status >= 500) return false;
  const latest = edits[id];
  if (latest && answer.error) {
    overtaken[id] = { ...latest, error: answer.status === 409 ? undefined : answer.error };
    delete edits[id];
  } else if (latest === edit) {
    edit.isSent = true;
    // No frame comes if the draft looks the same.
    setTimeout(() => edits[id] === edit && delete edits[id] && draw(), FRAME_MS);
  } else if (latest) Object.assign(latest, { old: value, tried: undefined, first: [] });
  draw();
  return true;
}

/** A patch leaves the focused box alone, and resets all others. Neither is always right. */
function draw() {
  for (const [id, edit] of Object.entries(edits)) {
    const control = document.getElementById(id);
    if (edit.isSent && (!control || isSame(parsed(control, "old"), edit.value))) delete edits[id];
    else if (control) write(control, edit.value, edit.text);
  }
  for (const control of all("[data-keys]").filter(({ id }) => !edits[id])) {
    const value = parsed(control, "value");
    if (!isSame(read(control), value)) write(control, value);
  }
  remember();
}

/** Resolves to whether everything that was entered is in the draft, and on the page. */
export async function settled() {
  await flush();
  while (!unsent() && Object.keys(edits).length) await pause(20);
  return !unsent();
}

export function forget() {
  for (const kept of [edits, overtaken]) for (const id of Object.keys(kept)) delete kept[id];
  draw();
}

/** Runs `request` once all typing has gone. Resolves to its answer, or shows why not and gives null. */
export async function afterTyping(request, refuse = (words) => showRefusal(words, [])) {
  const root = document.documentElement;
  if (root.hasAttribute("data-busy")) return null;
  root.toggleAttribute("data-busy", true);
  try {
    const answer = isLinked() && (await settled()) ? await withItsFrame(request) : { status: 0 };
    if (answer.status && !answer.error) return answer;
    refuse(answer.error ?? NO_LINK);
    return null;
  } finally {
    root.toggleAttribute("data-busy", false);
  }
}

async function withItsFrame(request) {
  const drawn = new Promise((resolve) => document.addEventListener("patched", resolve, { once: true }));
  const answer = await request();
  if (answer.status && !answer.error && !answer.isOnlyAsked) await Promise.race([drawn, pause(FRAME_MS)]);
  return answer;
}

/** Posts to one of the draft's routes. `body` may be a function, to read the page as it then is. */
export const act = (route, body = {}, refuse = undefined) => afterTyping(() => post(route, typeof body === "function" ? body() : body, SLOW_MS), refuse);

/** The same, for a route that changes nothing. */
export const ask = (route, body, refuse) => afterTyping(async () => ({ ...(await post(route, body(), SLOW_MS)), isOnlyAsked: true }), refuse);

/** Resolves to the picture's path in the draft, or to nothing if it was refused. */
export async function upload(file, use) {
  const request = async () => {
    const response = await fetch(`/api/draft/picture?use=${use}&${stationQuery}`, { method: "POST", body: file });
    return { ...(await response.json()), status: response.status, isOnlyAsked: true };
  };
  return (await afterTyping(() => request().catch(() => ({ status: 0 }))))?.path;
}

for (const [id, edit] of Object.entries(edits)) if (edit.isSent) delete edits[id];
whenever(["patched"], draw);
whenever(["linked"], flush);
