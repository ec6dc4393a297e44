// Checking people in: a few letters narrow the list, and Enter checks in the only match.

import { all, isShown, on, whenever } from "../page.js";
import { finder } from "../widgets/search.js";
import { amend, waiting } from "../taps/queue.js";

const everybody = () => all("#door [data-name]");

whenever(["drafted"], () => {
  const letters = document.forms.door.elements.letters.value;
  const [rows, finds] = [everybody(), finder(letters)];
  const named = rows.filter(({ dataset }) => finds(dataset.name));
  const found = new Set(named.length ? named : rows.filter(({ dataset }) => finds(dataset.seat)));
  for (const row of rows) row.hidden = !found.has(row);
  document.querySelector("[data-nobody]").hidden = !rows.length || found.size > 0;
  const walkIn = new URLSearchParams({ form: "add_walk_in", name: found.size ? "" : letters });
  document.querySelector("a[data-walk-in]")?.setAttribute("href", `?${walkIn}`);
});

on("submit", "#door", (_, event) => {
  event.preventDefault();
  const left = everybody().filter(isShown);
  if (left.length === 1) left[0].querySelector("[aria-pressed=false]")?.click();
});

// If another device has done the same while this tap waited, there is nothing to ask about.
whenever(["queued"], () => {
  const [{ request, refusal } = {}] = waiting();
  if (request?.type !== "check_in" || !refusal) return;
  // For somebody who is on the list, that is the only reason to refuse.
  if (refusal.status === 409 && document.getElementById(`player-${request.player}`)) amend(request.id, null);
});
