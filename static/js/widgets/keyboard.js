// Shortcuts for the laptop, number keys for dice, and the keys that a sheet must catch.

import { eraseLast } from "./keypad.js";
import { all, topLayer, isShown } from "../page.js";

const SAME_AS = { "=": "+", _: "-" };
const FOCUSABLE = "a[href], button:enabled, input, select, textarea, summary";

const shown = (selector) => all(selector, topLayer()).filter(isShown);

function keepFocusInSheet(event) {
  const stops = shown(FOCUSABLE);
  const [leaving, entering] = event.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
  if (document.activeElement !== leaving && stops.includes(document.activeElement)) return;
  event.preventDefault();
  entering.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "Escape") return shown("[data-dismiss]")[0]?.click();
  if (event.key === "Tab" && topLayer() !== document.body) return keepFocusInSheet(event);
  if (event.target.matches("select, textarea, input:not([readonly], [type=radio], [type=checkbox])")) return;

  const [keypad] = shown("[data-keypad]");
  if (event.key === "Backspace" && keypad) return eraseLast(keypad);
  const key = SAME_AS[event.key] ?? event.key.toLowerCase();
  const [target] =
    key === "enter"
      ? shown("[data-when-full]:enabled")
      : shown("[data-key], [data-shortcut]").filter(({ dataset }) => (dataset.key ?? dataset.shortcut) === key);
  if (!target) return;
  event.preventDefault();
  target.click();
});
