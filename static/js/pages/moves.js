// "Who would move". It is fetched, since drawing it with the page would make every tap wait for a solve.

import { get } from "../link/http.js";
import { on, setItems, stationQuery, whenever } from "../page.js";

const list = document.querySelector("[data-moves]");
let isAsking = false, isStale = false;

async function refresh() {
  isStale = true;
  if (isAsking) return;
  isAsking = true;
  while (isStale) {
    isStale = false;
    const moves = (await get(`/api/state?${stationQuery}`))?.cast.proposal;
    if (!moves) setItems(list, ["The laptop did not answer. Try again in a moment."]);
    else setItems(list, moves.length ? moves : ["Nobody would move."]);
  }
  isAsking = false;
}

on("click", '[data-show="sheet=moves"]', () => {
  setItems(list, ["Working it out…"]);
  refresh();
});

whenever(["patched"], () => list.closest("[hidden]") || refresh());
