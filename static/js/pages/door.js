// The Door: keeps the last arrival's directions in sight, on this device alone and with no link.

import { all, isShown, on, setText, whenever } from "../page.js";
import { closeSheet } from "../widgets/panels.js";

const part = (name) => document.querySelector(`[data-welcome="${name}"]`);
const switchOf = (row) => document.getElementById(row)?.querySelector(".switch");
const greeting = ["name", "directions"].map((name) => part(name).textContent);
let tapped, named;

function welcome(name, directions, canTakeBack) {
  setText(part("name"), name);
  // Or a screen reader would say it again at every patch.
  if (part("directions").textContent !== (directions.textContent ?? directions)) {
    part("directions").replaceChildren(directions);
  }
  part("wrong").hidden = !canTakeBack;
}

function showNamed() {
  const row = document.getElementById(named.row);
  const directions = named.hasCome ? row.querySelector(".directions").cloneNode(true) : "Not here.";
  welcome(row.querySelector("b").textContent, directions, named.hasCome);
}

on("click", "#door .switch", (button) => {
  tapped = { row: button.closest("li").id, hasCome: button.getAttribute("aria-pressed") === "false" };
});

// A form is reset once its tap is entered or waits, and not if it is refused.
on("reset", "#door", () => {
  if (!switchOf(tapped?.row)) return;
  named = tapped;
  showNamed();
});

// Any device may take the check-in back, with its switch or with Undo.
whenever(["patched"], () => {
  if (!named) return;
  if (switchOf(named.row)?.getAttribute("aria-pressed") === String(named.hasCome)) showNamed();
  else welcome(...greeting, false);
});

on("click", '[data-welcome="wrong"]', () => {
  const button = switchOf(named.row);
  if (button?.getAttribute("aria-pressed") === "true") button.click();
});

// A walk-in's card has no row to follow.
on("click", ".undo", () => named || welcome(...greeting, false));

on("click", "button[data-walk-in]", () => {
  if (all("#door [data-name]").some(isShown)) return;
  const { name } = document.forms["walk-in"].elements;
  name.value = document.forms.door.elements.letters.value;
  name.dispatchEvent(new Event("input", { bubbles: true }));
});

on("reset", "#walk-in", ({ elements }) => {
  named = null;
  welcome(elements.name.value, "See the game umpire, for a role and a slip.", false);
  const { letters } = document.forms.door.elements;
  letters.value = "";
  letters.dispatchEvent(new Event("input", { bubbles: true }));
  closeSheet();
});
