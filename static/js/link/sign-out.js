// Signing out, moving to another station, and dropping the keys of this device's earlier stations.

import { cue } from "../widgets/cues.js";
import { dropKeys, reloadHidden } from "./keys.js";
import { tabStorage, on } from "../page.js";
import { closeSheet, show } from "../widgets/panels.js";
import { pause } from "./http.js";
import { waiting } from "../taps/queue.js";

const RETRY_MS = 1000;
const NO_ANSWER = "The laptop did not answer, so this device is still signed in.";

/** Joins with `fetch`, so that the new key never appears in the browser's history. */
export async function moveTo(key) {
  document.documentElement.style.display = "none";
  localStorage.removeItem("signer");
  let joined;
  while (!(joined = await dropKeys("/join?only=true", { code: key }))) await pause(RETRY_MS);
  reloadHidden(joined.ok ? joined.url : "/join");
}

on("submit", "[action='/leave']", async (_, event) => {
  event.preventDefault();
  if (waiting().length) return show("sheet=waiting");
  closeSheet();
  if (!(await dropKeys("/leave"))?.ok) return cue(NO_ANSWER);
  localStorage.removeItem("signer");
  reloadHidden("/join");
});

const offer = document.querySelector("[data-other-keys]");
if (offer) offer.hidden = tabStorage.get("kept-keys") === offer.dataset.otherKeys;

on("click", "[data-drop-keys]", async () => {
  for (const station of offer.dataset.otherKeys.split(" ")) {
    if (!(await dropKeys(`/leave?station=${station}`))?.ok) return cue(NO_ANSWER);
  }
  reloadHidden();
});

on("click", "[data-keep-keys]", () => {
  tabStorage.set("kept-keys", offer.dataset.otherKeys);
  offer.hidden = true;
});
