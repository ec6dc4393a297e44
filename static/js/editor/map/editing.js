// The map editor's gestures, and what it says of each: placing in turn, dragging, joining and parting.

import { all, newElement, on, setText, topLayer, whenever } from "../../page.js";
import { post } from "../../link/http.js";
import { parsed } from "../controls.js";
import { act } from "../draft.js";
import { areJoined, daysBetween, editor, move, neighboursOf, places, rounded, setDays, setJoined } from "./places.js";
import { drawMap, fit, listenForPinches, spotAt } from "./stage.js";

const DRAG_PX = 6;
const KEYS_MS = 400;
const TYPING_MS = 350;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const part = (name) => document.getElementById(`map-${name}`);
const canMove = () => Boolean(editor().dataset.field);
const inWords = ([x, y]) => `${Math.round(x)}% from the left and ${Math.round(y)}% from the top`;

// It stands outside the patched part, which would otherwise empty it and have it read out again.
const spoken = newElement("p", { className: "map-spoken" });
spoken.setAttribute("role", "status");
document.querySelector(".editing").append(spoken);

const fresh = () => ({
  picked: undefined,
  /** The keys that the user has asked to place, or has skipped to the back. Any without a spot follow. */
  asked: [],
  skipped: [],
  isStopped: false,
  isPlacing: false,
  /** {key, spot} under a finger, or moved by the arrows and not yet entered. */
  held: undefined,
  news: "",
  takeBacks: [],
});
let now = fresh();
let [openMap, keysTimer, drag] = [];

function toPlace(found) {
  const lacking = [...found.values()].filter(({ spot }) => !spot).map(({ key }) => key);
  const keys = now.isStopped || !canMove() ? [] : [...lacking.filter((key) => !now.skipped.includes(key)), ...now.skipped.filter((key) => lacking.includes(key))];
  return [...new Set([...now.asked, ...keys])].map((key) => found.get(key)).filter(Boolean);
}

/** Among its neighbours once most places have their spot, and until then as on the drawn map. */
function guessFor(place, found) {
  const spots = neighboursOf(place, found).map(({ spot }) => spot).filter(Boolean);
  const isLate = [...found.values()].filter(({ spot }) => !spot).length <= 2;
  if (!isLate || !spots.length) return place.guess;
  return rounded([0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length + (spots[0][axis] > 50 ? -6 : 6)));
}

const spotOf = (place, found) => (now.held?.key === place.key ? now.held.spot : (place.spot ?? guessFor(place, found)));

function promptFor(next, left, picked) {
  const { noun, roadDays } = editor().dataset;
  if (next) return left > 1 ? `Tap where ${next.name} is. ${left - 1} more to place after it.` : `Tap where ${next.name} is.`;
  if (picked) return roadDays ? `Tap another region to lay or lift a road from ${picked.name}.` : `Tap another ${noun} to join it to ${picked.name}, or to part them.`;
  return canMove() ? "Drag a name to move it. Tap two to join or part them." : "Tap two areas to join or part them. With a picture of your own, you place them too.";
}

function draw() {
  const map = editor() && document.querySelector("[data-place]").dataset.place;
  if (map !== openMap) [openMap, now] = [map, fresh()];
  if (!map) return;
  const found = places();
  if (now.picked && !found.has(now.picked)) Object.assign(now, { picked: undefined, news: "It is gone from the map." });
  const [waiting, picked] = [toPlace(found), found.get(now.picked)];
  const [next] = waiting;
  for (const place of found.values()) {
    const { marker, key, spot } = place;
    const near = neighboursOf(place, found).map(({ name }) => name);
    place.at = spotOf(place, found);
    marker.hidden = Boolean(next) && !spot && place !== next;
    marker.classList.toggle("unplaced", !spot || place === next);
    marker.classList.toggle("beside", Boolean(picked) && areJoined(place, picked));
    marker.setAttribute("aria-pressed", place === picked);
    document.getElementById(`panel-${key}`).hidden = place !== picked;
    setText(document.getElementById(`near-${key}`), near.length ? `Joined to: ${near.join(", ")}.` : "It is joined to nothing.");
  }
  for (const box of all("[data-road-to]").filter((each) => picked && each !== document.activeElement && each.closest(`[id="panel-${picked.key}"]`))) {
    box.value = daysBetween(picked, found.get(box.dataset.roadTo)) ?? "";
  }
  editor().classList.toggle("placing", Boolean(next));
  if (next && !now.isPlacing) requestAnimationFrame(() => editor()?.querySelector(".map-work").scrollIntoView({ block: "nearest" }));
  now.isPlacing = Boolean(next);
  drawMap([...found.values()].filter(({ marker }) => !marker.hidden), picked);
  const prompt = promptFor(next, waiting.length, picked);
  part("prompt").replaceChildren(newElement("b", {}, prompt), newElement("small", {}, now.news));
  part("skip").hidden = waiting.length < 2;
  part("guess").hidden = !waiting.some(({ spot }) => !spot) || waiting.length < 2;
  part("stop").hidden = !next;
  part("back").hidden = !now.takeBacks.length;
  part("tools").hidden = Boolean(picked);
  if (part("find") !== document.activeElement) part("find").value = picked?.key ?? "";
  setText(spoken, `${now.news} ${prompt}`.trim());
}

function say(news, changes = {}) {
  Object.assign(now, { news }, changes);
  draw();
}

function goToNext() {
  const [next] = toPlace(places());
  next?.marker.focus({ preventScroll: true });
  next?.marker.scrollIntoView({ block: "nearest", inline: "nearest" });
  return next;
}

function settle(key, wanted) {
  const [place, spot] = [places().get(key), rounded(wanted)];
  clearTimeout(keysTimer);
  if (!place) return say("", { held: undefined });
  const { spot: was, name } = place;
  const wasNext = toPlace(places())[0]?.key === key;
  move(place, spot);
  now.takeBacks.push((found) => {
    if (was && found.has(key)) move(found.get(key), was);
    if (wasNext) now.asked.unshift(key);
    return wasNext ? "" : `${name} is back where it was.`;
  });
  say(`${name} is ${inWords(spot)}.`, { held: undefined, asked: now.asked.filter((other) => other !== key) });
}

async function toggleBorder(one, other) {
  const [wasJoined, days] = [areJoined(one, other), daysBetween(one, other)];
  const news = (isJoined) => `${one.name} and ${other.name} are ${isJoined ? "joined" : "parted"}.`;
  const takeBack = (found) => {
    const ends = [one, other].map(({ key }) => found.get(key));
    if (!ends.every(Boolean) || areJoined(...ends) === wasJoined) return "";
    setJoined(...ends, wasJoined, days);
    return news(wasJoined);
  };
  const done = setJoined(one, other, !wasJoined);
  now.takeBacks.push(takeBack);
  // A new road's days are in the panel of either end.
  say(news(!wasJoined), { picked: editor().dataset.roadDays && !wasJoined ? one.key : undefined });
  if (!(await done)) say("", { takeBacks: now.takeBacks.filter((each) => each !== takeBack) });
}

on("click", "#map-stage", (_, event) => {
  if (drag?.hasMoved) return (drag = undefined);
  const found = places();
  const [[next], tapped, picked] = [toPlace(found), found.get(event.target.closest("[data-pin]")?.dataset.pin), found.get(now.picked)];
  const isByKey = !event.detail;
  if (next && (!isByKey || tapped === next)) {
    settle(next.key, isByKey ? spotOf(next, found) : spotAt(event));
    if (isByKey) goToNext();
  } else if (!tapped || tapped === picked) say("", { picked: undefined });
  else if (picked) toggleBorder(picked, tapped);
  else say("", { picked: tapped.key });
});

on("pointerdown", "#map-stage", (_, event) => {
  const marker = event.target.closest("[data-pin]");
  const wasHeld = drag && now.held?.key === drag.key;
  drag = undefined;
  // A second finger makes it a pinch.
  if (wasHeld) say("", { held: undefined });
  if (!marker || !canMove() || !event.isPrimary || event.button) return;
  const [found, key] = [places(), marker.dataset.pin];
  const grip = spotAt(event).map((each, axis) => spotOf(found.get(key), found)[axis] - each);
  drag = { key, grip, from: event, isDown: true };
  marker.setPointerCapture(event.pointerId);
});

document.addEventListener("pointermove", (event) => {
  if (!drag?.isDown || event.pointerId !== drag.from.pointerId || !editor()) return;
  drag.hasMoved ||= Math.hypot(event.clientX - drag.from.clientX, event.clientY - drag.from.clientY) > DRAG_PX;
  if (!drag.hasMoved) return;
  now.held = { key: drag.key, spot: spotAt(event).map((each, axis) => Math.min(Math.max(each + drag.grip[axis], 0), 100)) };
  draw();
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    if (!drag?.isDown) return;
    drag.isDown = false;
    if (drag.hasMoved && now.held && type === "pointerup") settle(drag.key, now.held.spot);
    else if (drag.hasMoved) say("", { held: undefined });
  });
}

on("keydown", "[data-pin]", (marker, event) => {
  const [found, key, way] = [places(), marker.dataset.pin, ARROWS[event.key]];
  drag = undefined;
  if (!way || !canMove() || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (now.held && now.held.key !== key) settle(now.held.key, now.held.spot);
  const spot = rounded(spotOf(found.get(key), found).map((each, axis) => each + way[axis] * (event.shiftKey ? 5 : 1)));
  const isNext = toPlace(found)[0]?.key === key;
  say(isNext ? `Press Enter to place it ${inWords(spot)}.` : "", { held: { key, spot } });
  marker.scrollIntoView({ block: "nearest", inline: "nearest" });
  // A run of arrows is one move, and so one entry in a campaign under way.
  clearTimeout(keysTimer);
  if (!isNext) keysTimer = setTimeout(() => editor() && now.held?.key === key && settle(key, spot), KEYS_MS);
});

function unpick() {
  const marker = places().get(now.picked)?.marker;
  say("", { picked: undefined });
  marker?.focus();
}

/** Asks where these are, one after another. */
export function placeInTurn(keys) {
  say("", { asked: canMove() ? keys : [], isStopped: false, picked: undefined });
  if (!goToNext()) places().get(keys[0])?.marker.focus();
}

function stop() {
  const [next] = toPlace(places());
  say("", { asked: [], isStopped: true, held: undefined });
  next?.marker.focus();
}

on("keydown", "#map-editor", (_, { key }) => key === "Escape" && topLayer() === document.body && (now.picked ? unpick() : stop()));
on("click", "[data-unpick]", unpick);
on("click", "#map-stop", stop);
on("click", "[data-place-again]", () => placeInTurn([now.picked]));
on("click", "#map-walk", () => placeInTurn([...places().keys()]));

on("click", "#map-skip", () => {
  const [{ key }] = toPlace(places());
  const others = (keys) => keys.filter((other) => other !== key);
  say("", { asked: others(now.asked), skipped: [...others(now.skipped), key], held: undefined });
  goToNext();
});

on("click", "#map-guess", async () => {
  const lacking = [...places().values()].filter(({ spot }) => !spot);
  const changes = lacking.filter(({ mover }) => mover).map(({ mover, guess }) => ({ keys: parsed(mover, "keys"), old: parsed(mover, "old"), new: guess }));
  if (!(await act("draft", { changes }))) return;
  for (const place of lacking) if (!place.mover) move(place, place.guess);
  say("The rest stand as on the drawn map.", { asked: [] });
  lacking[0].marker.focus();
});

on("click", "#map-back", () => {
  say(now.takeBacks.pop()(places()));
  if (!now.takeBacks.length && !goToNext()) part("find").focus();
});

on("change", "#map-find", ({ value }) => {
  say("", { picked: value || undefined });
  places().get(value)?.marker.scrollIntoView({ block: "nearest", inline: "center" });
});

on("input", "[data-road-to]", ({ value, dataset }) => {
  const found = places();
  // What is not a number is sent as it was typed, so that the checker says what is wrong with it.
  setDays(found.get(now.picked), found.get(dataset.roadTo), /^\s*\d+\s*$/.test(value) ? Number(value) : value, TYPING_MS);
});

let unseenSent;
function afterPatch() {
  draw();
  if (!editor()) return;
  fit();
  listenForPinches();
  const { unseen } = editor().dataset;
  if (unseen !== "[]" && unseen !== unseenSent) post("draft", { changes: JSON.parse(unseen) });
  unseenSent = unseen;
}

// The button that took the step has lost the keyboard to a sheet, or has gone with its place.
document.addEventListener("stepped", () => {
  if (!editor() || document.activeElement.closest("main") && document.activeElement.offsetParent) return;
  (places().get(now.picked)?.marker ?? part("find")).focus();
});

whenever(["patched"], afterPatch);
whenever(["edited", "queued"], draw);
addEventListener("resize", () => editor() && fit());
