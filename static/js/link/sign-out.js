// Signing out, being moved, and dropping the keys of stations that this device was at before.

import { cue } from "../widgets/cues.js";
import { dropKeys, startAfresh } from "./keys.js";
import { memory, on } from "../page.js";
import { closeSheet, show } from "../widgets/panels.js";
import { pause } from "./http.js";
import { waiting } from "../taps/queue.js";

const RETRY_MS = 1000;
const NO_ANSWER = "The laptop did not answer, so this device is still signed in.";

/** By `fetch`, so that the new key is never an address in the browser's history. */
export async function moveTo(key) {
  document.documentElement.style.display = "none";
  localStorage.removeItem("signer");
  let joined;
  while (!(joined = await dropKeys("/join?only=true", { code: key }))) await pause(RETRY_MS);
  startAfresh(joined.ok ? joined.url : "/join");
}

on("submit", "[action='/leave']", async (_, event) => {
  event.preventDefault();
  if (waiting().length) return show("sheet=waiting");
  closeSheet();
  if (!(await dropKeys("/leave"))?.ok) return cue(NO_ANSWER);
  localStorage.removeItem("signer");
  startAfresh("/join");
});

const offer = document.querySelector("[data-other-keys]");
if (offer) offer.hidden = memory.get("kept-keys") === offer.dataset.otherKeys;

on("click", "[data-drop-keys]", async () => {
  for (const station of offer.dataset.otherKeys.split(" ")) {
    if (!(await dropKeys(`/leave?station=${station}`))?.ok) return cue(NO_ANSWER);
  }
  startAfresh();
});

on("click", "[data-keep-keys]", () => {
  memory.set("kept-keys", offer.dataset.otherKeys);
  offer.hidden = true;
});
