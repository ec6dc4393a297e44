// Parts of a page that are shown without asking the server: sheets (modal dialogs) and tabs.
// `data-show="entry=dice"` shows each `data-panel` that lists it, and hides the rest of that group.
// A `data-narrow` that lists it gets the class `narrow`, since it then needs less room.
// A `data-until` that names it is hidden from then on, in this tab.

import { all, topLayer, tabStorage, on, whenever } from "../page.js";

const chosen = {
  ...Object.fromEntries(all("[data-default]").map(({ dataset }) => dataset.show.split("="))),
  ...tabStorage.get("panels"),
};
const isChosen = (pair) => {
  const [group, value] = pair.split("=");
  return chosen[group] === value;
};
let front;

function draw() {
  const panels = all("[data-panel]");
  // A sheet that has left the page is closed, so that it does not spring open if it returns.
  if (!panels.some(({ dataset }) => dataset.panel === `sheet=${chosen.sheet}`)) chosen.sheet = "";
  tabStorage.set("panels", chosen);
  for (const panel of panels) panel.hidden = !panel.dataset.panel.split(" ").some(isChosen);
  for (const part of all("[data-narrow]")) part.classList.toggle("narrow", part.dataset.narrow.split(" ").some(isChosen));
  for (const part of all("[data-until]")) part.hidden = isChosen(part.dataset.until);
  for (const button of all(":is(.segments, .tabs) [data-show]")) {
    button.setAttribute("aria-pressed", isChosen(button.dataset.show));
  }
  if (front !== topLayer()) focusOn((front = topLayer()));
}

function focusOn(layer) {
  const sheet = layer.matches(".veil") ? layer.firstElementChild : null;
  const firstField = sheet?.querySelector("input, select");
  const isTyped = firstField?.matches("[type=text], [type=number], [type=time]");
  // Where buttons can do the typing, a tablet's keyboard would only cover them.
  (isTyped && !sheet.querySelector("[data-fill]") ? firstField : sheet)?.focus();
}

export function show(pair) {
  const [group, value] = pair.split("=");
  chosen[group] = value;
  draw();
}

export const closeSheet = () => show("sheet=");

on("click", "[data-show]", (button) => show(button.dataset.show));
on("click", ".veil", (veil, { target }) => {
  if (target === veil) veil.querySelector("[data-dismiss]").click();
});
whenever(["patched"], draw);
