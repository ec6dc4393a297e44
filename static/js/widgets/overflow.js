// Text on a projector must not shrink, so a `data-fit` box leaves off the items that do not fit.
// Its `data-more` element holds the total, and shows how many are left off.
// With `data-fit="pages"` it shows them a page at a time instead, and `data-pages` says which page.

import { all, setText, whenever } from "../page.js";

const PAGE_MS = 8000;
const firstShown = new WeakMap();

/** Shows as many of these items as fit, and none of the box's others. */
function fill(box, items) {
  const shown = [...items];
  for (const item of all("li", box)) item.hidden = !shown.includes(item);
  while (shown.length > 1 && box.scrollHeight > box.clientHeight) shown.pop().hidden = true;
  return shown;
}

function truncate(box) {
  const shown = fill(box, all("li", box));
  for (const more of all("[data-more]", box)) {
    const leftOff = more.dataset.more - shown.length;
    more.hidden = !leftOff;
    setText(more, `and ${leftOff} more`);
  }
}

/** New items come first, so a list that changes goes back to its first page. */
function paginate(box) {
  const items = all("li", box);
  const words = items.map((item) => item.textContent).join();
  if (firstShown.get(box)?.words !== words) firstShown.set(box, { words, at: performance.now() });
  const labels = all("[data-pages]", box);
  const setPaged = (isPaged) => {
    box.classList.toggle("paged", isPaged);
    for (const label of labels) label.hidden = !isPaged;
  };
  setPaged(false);
  if (fill(box, items).length === items.length) return;
  setPaged(true);
  const pages = [];
  for (const rest = [...items]; rest.length; ) pages.push(rest.splice(0, fill(box, rest).length));
  const page = Math.floor((performance.now() - firstShown.get(box).at) / PAGE_MS) % pages.length;
  fill(box, pages[page]);
  for (const label of labels) setText(label, `Page ${page + 1} of ${pages.length}`);
}

export function fit() {
  for (const box of all("[data-fit]")) (box.dataset.fit === "pages" ? paginate : truncate)(box);
}

setInterval(() => all("[data-fit=pages]").forEach(paginate), 1000);
whenever(["patched"], fit);
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
document.fonts.ready.then(fit);
