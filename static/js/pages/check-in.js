// Checking people in: a few letters narrow the list, and Enter checks in the only match.

import { all, isShown, on, whenever } from "../page.js";

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (text) => plain(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);

/** Matches the starts of words, so that Anna does not find Hanna. */
const matching = (rows, field, typed) =>
  rows.filter(({ dataset }) => typed.every((start) => wordsOf(dataset[field]).some((word) => word.startsWith(start))));

whenever(["drafted"], () => {
  const letters = document.forms.door.elements.letters.value;
  const rows = all("[data-name]");
  const named = matching(rows, "name", wordsOf(letters));
  const found = named.length ? named : matching(rows, "seat", wordsOf(letters));
  for (const row of rows) row.hidden = !found.includes(row);
  document.querySelector("[data-nobody]").hidden = !rows.length || found.length > 0;
  const walkIn = new URLSearchParams({ form: "add_walk_in", name: found.length ? "" : letters });
  document.querySelector("[data-walk-in]").setAttribute("href", `?${walkIn}`);
});

on("submit", "#door", (_, event) => {
  event.preventDefault();
  const left = all("[data-name]").filter(isShown);
  if (left.length === 1) left[0].querySelector("[aria-pressed=false]")?.click();
});
