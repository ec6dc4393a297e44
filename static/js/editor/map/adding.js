// Adding a gate, an area or a region from the map editor.

import { all, on } from "../../page.js";
import { discard } from "../../taps/drafts.js";
import { parsed } from "../controls.js";
import { step } from "../steps.js";
import { placeInTurn } from "./editing.js";
import { areJoined, editor, places } from "./places.js";

function valuesIn(form) {
  const fields = new FormData(form);
  const roads = fields.getAll("roads").map((key) => [key, Number(editor().dataset.roadDays)]);
  const borders = roads.length ? { roads: Object.fromEntries(roads) } : { neighbours: fields.getAll("neighbours") };
  return { ...borders, ...(fields.has("ring") && { ring: fields.get("ring") }) };
}

/** The drawn city goes by the areas’ order, so a gate comes after the wall that faces its field. */
function placeInItsRing({ ring, neighbours }) {
  const found = places();
  const beside = ring && found.get(neighbours[0]);
  const isKin = (place) => place.marker.dataset.ring === ring && (place === beside || areJoined(place, beside));
  const index = beside ? [...found.values()].findIndex(isKin) : -1;
  return index < 0 ? undefined : index + 2;
}

on("submit", "[data-adds-place]", async (form, event) => {
  event.preventDefault();
  const wanted = parsed(form, "addsPlace");
  const refuse = (words) => Object.assign(all("[role=alert]", form)[0], { textContent: words, hidden: false });
  const values = { ...wanted.values, ...valuesIn(form) };
  const to = placeInItsRing(values);
  const done = await step({ ...wanted, name: form.elements.name.value, values }, {}, refuse);
  if (!done) return;
  discard(form);
  if (to) await step({ do: "move", keys: done.keys, to });
  placeInTurn(done.keys.slice(-1));
});
