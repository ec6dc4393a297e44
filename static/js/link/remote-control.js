// What the game umpire's Devices page can make this device do.

import { chime, cue } from "../widgets/cues.js";
import { moveTo } from "./sign-out.js";
import { emit, page, setText } from "../page.js";
import { show } from "../widgets/panels.js";
import { newId } from "./http.js";

const FLASH_MS = 5000;

if (!localStorage.getItem("device")) localStorage.setItem("device", newId().slice(-8));

/** The projector's window counts as a device of its own, even on the game umpire's laptop. */
export const device = localStorage.getItem("device") + (page === "hall" ? "-hall" : "");

export async function handleControlMessage({ flash, message, join, new_key }) {
  if (flash || message) chime(true);
  if (flash) {
    document.querySelector("[data-flash]").hidden = false;
    setTimeout(() => (document.querySelector("[data-flash]").hidden = true), FLASH_MS);
  }
  // Nobody stands at the projector to close a sheet.
  if (message && page === "hall") cue(message);
  else if (message) {
    setText(document.querySelector("[data-message]"), message);
    show("sheet=message");
  }
  // Only the cookie changes: a projector must not land on the game umpire's own screen.
  if (new_key) {
    await fetch(`/join/${new_key}`, { redirect: "manual" }).catch(() => null);
    emit("rekeyed");
  }
  if (join) moveTo(join);
}
