// The board of teams: a few letters narrow it, and Enter opens the only match.

import { all, isShown, on, whenever } from "../page.js";
import { finder } from "../widgets/search.js";

whenever(["drafted"], () => {
  const rows = all("[data-name]");
  const letters = document.forms.board.elements.letters.value;
  const finds = finder(letters);
  for (const row of rows) row.hidden = !finds(row.dataset.name);
  for (const card of all(".board > .card, #without-role")) {
    card.hidden = letters !== "" && !card.querySelector("[data-name]:not([hidden])");
  }
  document.querySelector("[data-nobody]").hidden = !rows.length || rows.some((row) => !row.hidden);
});

on("submit", "#board", (_, event) => {
  event.preventDefault();
  const left = all("[data-name]").filter(isShown);
  if (left.length === 1) left[0].querySelector("a").click();
});
