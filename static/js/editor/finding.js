// Takes the keyboard and the eye to a field: after a link to a fault, or to another place.

import { on } from "../page.js";

const placeNow = () => document.querySelector("[data-place]").dataset.place;
let place = placeNow();
let wanted;

export function goTo(id) {
  const target = document.getElementById(id);
  if (!target) return;
  for (let part = target; part; part = part.parentElement) if (part.matches("details")) part.open = true;
  const fold = target.querySelector(":scope > details");
  if (fold) fold.open = true;
  const control = target.matches("input, select, textarea") ? target : target.querySelector("input, select, textarea, a, button");
  control?.focus({ preventScroll: true });
  (control ?? target).scrollIntoView({ block: "center" });
}

on("click", "[data-go-to]", (link) => {
  const isHere = new URLSearchParams(link.search).get("at") === place;
  // The link's sheet has to close first.
  if (isHere) setTimeout(() => goTo(link.dataset.goTo));
  else wanted = link.dataset.goTo;
});

document.addEventListener("patched", () => {
  if (place === placeNow()) return;
  place = placeNow();
  document.querySelector("main").scrollTop = 0;
  document.getElementById("place-title").focus({ preventScroll: true });
  if (wanted) goTo(wanted);
  wanted = undefined;
});
