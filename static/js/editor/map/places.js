// The places of the map that is being edited, and the changes to them. A change goes to the draft, or is a
// command in a campaign under way. Either way it is kept on this device, and shown, until the laptop has it.

import { all, isLinked } from "../../page.js";
import { newId, pause } from "../../link/http.js";
import * as queue from "../../taps/queue.js";
import { showRefusal } from "../../taps/refusals.js";
import { signature } from "../../taps/signature.js";
import { parsed } from "../controls.js";
import { enter, entered, isEntered } from "../draft.js";

const ANSWER_WAIT_MS = 3000;

export const editor = () => document.getElementById("map-editor");
const controlOf = (marker, role) => document.getElementById(marker.dataset[role] ?? "");
const isSpot = (spot) => Array.isArray(spot) && spot.length === 2 && spot.every((each) => typeof each === "number" && each >= 0 && each <= 100);

/** By key: {key, name, marker, mover, joiner, spot, guess, listed}. `listed` has the borders that it lists
    itself, each with its days if it is a road. The other end may list more. */
export function places() {
  const found = new Map();
  for (const marker of all("[data-pin]")) {
    const [mover, joiner] = [controlOf(marker, "mover"), controlOf(marker, "joiner")];
    const spot = mover && isEntered(mover) ? entered(mover) : parsed(marker, "spot");
    const near = (joiner && isEntered(joiner) ? entered(joiner) : parsed(marker, "near")) ?? [];
    const listed = new Map(Array.isArray(near) ? near.map((key) => [key, null]) : Object.entries(near));
    const [{ pin: key, name }, guess] = [marker.dataset, parsed(marker, "guess")];
    found.set(key, { key, name, marker, mover, joiner, listed, spot: isSpot(spot) ? spot : null, guess: isSpot(guess) ? guess : [50, 50] });
  }
  for (const { request, refusal } of [...queue.pending(), ...queue.waiting()]) if (!refusal) layOver(found, request);
  return found;
}

function layOver(found, { type, region, other, linked, ...fields }) {
  const place = found.get(region);
  if (type === "move_region" && place) place.spot = fields[editor().dataset.field] ?? place.spot;
  if (type === "link_regions" && linked) place?.listed.set(other, null);
  if (type === "link_regions" && !linked) for (const [from, to] of [[region, other], [other, region]]) found.get(from)?.listed.delete(to);
}

export const areJoined = (one, other) => one.listed.has(other.key) || other.listed.has(one.key);
export const daysBetween = (one, other) => one.listed.get(other.key) ?? other.listed.get(one.key);
export const neighboursOf = (place, found) => [...found.values()].filter((other) => other !== place && areJoined(place, other));

/** The drawn map takes whole numbers. */
export function rounded(spot) {
  const tenths = editor().dataset.field === "at" ? 1 : 10;
  return spot.map((each) => Math.round(Math.min(Math.max(each, 0), 100) * tenths) / tenths);
}

async function command(fields, words) {
  const request = { id: newId(), ...fields, ...signature() };
  const answer = await Promise.race([queue.add({ request, words, entered: [] }), pause(isLinked() ? ANSWER_WAIT_MS : 0)]);
  queue.stopWatching(request.id);
  if (answer?.error) showRefusal(answer.error, []);
  return !answer?.error;
}

export function move({ key, name, mover, spot: was }, spot) {
  if (String(spot) === String(was)) return;
  if (mover) enter(mover, spot, 0);
  else command({ type: "move_region", region: key, [editor().dataset.field]: spot }, `Move ${name}`);
}

function relist({ joiner, listed }, waitMs = 0) {
  enter(joiner, editor().dataset.roadDays ? Object.fromEntries(listed) : [...listed.keys()], waitMs);
}

/** Resolves to false if it is refused. */
export async function setJoined(one, other, isJoined, days = Number(editor().dataset.roadDays)) {
  if (!one.joiner) {
    const words = `${isJoined ? "Link" : "Part"} ${one.name} and ${other.name}`;
    return command({ type: "link_regions", region: one.key, other: other.key, linked: isJoined }, words);
  }
  if (isJoined) relist({ ...one, listed: one.listed.set(other.key, days) });
  else for (const [from, to] of [[one, other], [other, one]]) if (from.listed.delete(to.key)) relist(from);
  return true;
}

export function setDays(one, other, days, waitMs) {
  for (const [from, to] of [[one, other], [other, one]]) {
    if (from.listed.has(to.key)) relist({ ...from, listed: from.listed.set(to.key, days) }, waitMs);
  }
}
