// The Door: keeps the last arrival's directions in sight, on this device alone and with no link.

import { all, isShown, on, setText } from "../page.js";
import { closeSheet } from "../widgets/panels.js";

const part = (name) => document.querySelector(`[data-welcome="${name}"]`);
const switchOf = (row) => document.getElementById(row)?.querySelector(".switch");
let tapped;

function welcome(name, directions, canTakeBack) {
  setText(part("name"), name);
  part("directions").replaceChildren(directions);
  part("wrong").hidden = !canTakeBack;
}

on("click", "#door .switch", (button) => {
  tapped = { row: button.closest("li").id, hasCome: button.getAttribute("aria-pressed") === "false" };
});

// A form is reset once its tap is entered or waits, and not if it is refused.
on("reset", "#door", () => {
  const row = document.getElementById(tapped?.row);
  if (!row) return;
  const directions = tapped.hasCome ? row.querySelector(".directions").cloneNode(true) : "Not here.";
  welcome(row.querySelector("b").textContent, directions, tapped.hasCome);
});

on("click", '[data-welcome="wrong"]', () => {
  const button = switchOf(tapped.row);
  if (button?.getAttribute("aria-pressed") === "true") button.click();
});

// What it takes back may be another device's, so no arrival is named any more.
const greeting = ["name", "directions"].map((name) => part(name).textContent);
on("click", ".undo", () => welcome(...greeting, false));

on("click", "button[data-walk-in]", () => {
  if (all("#door [data-name]").some(isShown)) return;
  const { name } = document.forms["walk-in"].elements;
  name.value = document.forms.door.elements.letters.value;
  name.dispatchEvent(new Event("input", { bubbles: true }));
});

on("reset", "#walk-in", ({ elements }) => {
  welcome(elements.name.value, "See the game umpire, for a role and a slip.", false);
  const { letters } = document.forms.door.elements;
  letters.value = "";
  letters.dispatchEvent(new Event("input", { bubbles: true }));
  closeSheet();
});
