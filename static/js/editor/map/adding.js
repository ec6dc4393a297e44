// Adding a gate, an area or a region from the map editor.

import { all, on } from "../../page.js";
import { discard } from "../../taps/drafts.js";
import { parsed } from "../controls.js";
import { step } from "../steps.js";
import { placeInTurn } from "./editing.js";
import { editor } from "./places.js";

function valuesIn(form) {
  const fields = new FormData(form);
  const roads = fields.getAll("roads").map((key) => [key, Number(editor().dataset.roadDays)]);
  const borders = roads.length ? { roads: Object.fromEntries(roads) } : { neighbours: fields.getAll("neighbours") };
  return { ...borders, ...(fields.has("ring") && { ring: fields.get("ring") }) };
}

on("submit", "[data-adds-place]", async (form, event) => {
  event.preventDefault();
  const wanted = parsed(form, "addsPlace");
  const refuse = (words) => Object.assign(all("[role=alert]", form)[0], { textContent: words, hidden: false });
  const done = await step({ ...wanted, name: form.elements.name.value, values: { ...wanted.values, ...valuesIn(form) } }, {}, refuse);
  if (!done) return;
  discard(form);
  placeInTurn(done.keys.slice(-1));
});
