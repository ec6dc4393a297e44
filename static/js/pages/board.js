// The board of teams: a few letters narrow it, and Enter opens the only match.

import { all, isShown, on, whenever } from "../page.js";
import { finder } from "../widgets/search.js";

whenever(["drafted"], () => {
  const rows = all("[data-name]");
  const finds = finder(document.forms.board.elements.letters.value);
  for (const row of rows) row.hidden = !finds(row.dataset.name);
  document.querySelector("[data-nobody]").hidden = !rows.length || rows.some((row) => !row.hidden);
});

on("submit", "#board", (_, event) => {
  event.preventDefault();
  const left = all("[data-name]").filter(isShown);
  if (left.length === 1) left[0].querySelector("a").click();
});
