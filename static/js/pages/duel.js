// Picking duellists: one character to record only their fate, or two to play the duel.

import { applyPendingTaps } from "../taps/optimistic.js";
import { save } from "../taps/drafts.js";
import { all, on, setText, whenever } from "../page.js";

const picked = () => all("#duellists :checked");

on("change", "#duellists input", (latest) => {
  if (picked().length <= 2) return;
  picked().filter((box) => box !== latest).pop().checked = false;
  save(latest.form);
});

on("click", "[data-go-to]", ({ dataset }) => document.getElementById(dataset.goTo).scrollIntoView());

whenever(["drafted"], () => {
  const [a, b] = picked().map((box) => JSON.parse(box.value));
  const names = picked().map((box) => box.labels[0].querySelector("span > span").firstChild.textContent.trim());
  for (const place of all("[data-who]")) setText(place, names.join(" against "));
  for (const part of all("[data-picked]")) {
    part.hidden = Number(part.dataset.picked) !== picked().length;
  }
  for (const { dataset } of all("[data-fate]")) {
    dataset.command = JSON.stringify({ type: "record_fate", character: a, fate: dataset.fate, cause: "duel" });
  }
  for (const { dataset } of all("[data-begin]")) {
    dataset.command = JSON.stringify({ type: "begin_duel", a, b });
  }
  applyPendingTaps();
});
