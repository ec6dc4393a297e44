// Checking people in: a few letters narrow the list, and Enter takes the one who is left.

import { all, isShown, on, whenever } from "./page.js";

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

whenever(["drafted"], () => {
  const words = plain(document.forms.door.elements.letters.value).split(/\s+/);
  const rows = all("[data-name]");
  for (const row of rows) row.hidden = !words.every((word) => row.dataset.name.includes(word));
  document.querySelector("[data-nobody]").hidden = !rows.length || rows.some(isShown);
});

on("submit", "#door", (_, event) => {
  event.preventDefault();
  const awaited = all("[data-name] [aria-pressed=false]").filter(isShown);
  if (awaited.length === 1) awaited[0].click();
});
