// Takes the keyboard and the eye to a field: after a link to a fault, or to another place.

import { all, emit, on, whenever } from "../page.js";
import { lettersOf } from "../widgets/search.js";

const placeNow = () => document.querySelector("[data-place]").dataset.place;
let place = placeNow();
let wanted;
const sought = new Map();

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
  emit("moved");
});

/** A long list shows only the things that have what is typed above it. */
function narrow() {
  for (const box of all("[data-narrows]")) {
    const typed = lettersOf((box.value = sought.get(box.id) ?? ""));
    for (const thing of all("li", box.closest(".things"))) thing.hidden = !lettersOf(thing.textContent).includes(typed);
  }
}

on("input", "[data-narrows]", ({ id, value }) => sought.set(id, value) && narrow());
whenever(["patched"], narrow);
