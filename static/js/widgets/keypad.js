// Big keys that fill a form's slots one after another: dice, hits, or the counters of a box.

import { submit } from "../taps/commands.js";
import { save } from "../taps/drafts.js";
import { all, on, setText, whenever } from "../page.js";

/** A slot that was tapped to correct it. If there is none, keys fill the next empty slot. */
let tapped = null;

const slotsOf = (form) => [...form.elements].filter((field) => "slot" in field.dataset && !field.disabled);

/** After a volley that the laptop has not seen, only the umpire knows which units are left to roll. */
const mayLeaveGaps = (form) => form.matches("[data-unseen] [data-dice]");

function missing(form) {
  const slots = slotsOf(form);
  if (mayLeaveGaps(form) && slots.some((slot) => slot.value)) return [];
  return slots.filter((slot) => !slot.value && !("optional" in slot.dataset));
}

function nextSlot(form) {
  const slots = slotsOf(form);
  if (slots.includes(tapped)) return tapped;
  const from = mayLeaveGaps(form) ? slots.map((slot) => Boolean(slot.value)).lastIndexOf(true) + 1 : 0;
  return slots.slice(from).find((slot) => !slot.value && !("onlyIfTapped" in slot.dataset));
}

function fill(form, slot, value) {
  if (!slot) return;
  slot.value = value;
  tapped = null;
  save(form);
  nextSlot(form)?.scrollIntoView({ block: "nearest" });
}

export const eraseLast = (form) => fill(form, slotsOf(form).filter((slot) => slot.value).pop(), "");

function draw() {
  for (const form of all("[data-keypad]")) {
    const [next, left] = [nextSlot(form), missing(form).length];
    for (const slot of slotsOf(form)) {
      slot.classList.toggle("up-next", slot === next);
      slot.dataset.holds = slot.value;
      slot.closest("[data-spare]")?.classList.toggle("in-use", slot === next || slot.value !== "");
    }
    for (const button of all("[data-when-full]", form)) {
      button.disabled = left > 0 || form.hasAttribute("data-waits");
      setText(button.lastElementChild, left ? button.dataset.whenFull.replace("{left}", left) : (button.dataset.onceFull ?? ""));
    }
  }
}

on("click", "[data-key]", ({ form, dataset }) => {
  const sends = form.dataset.keypad === "sends";
  // Such a form is full only after a refusal, and the next key then clears it.
  if (sends && !nextSlot(form)) for (const slot of slotsOf(form)) slot.value = "";
  fill(form, nextSlot(form), dataset.key);
  if (sends && !missing(form).length) submit(form);
});
on("click", "input[data-slot]", (slot) => {
  tapped = slot;
  draw();
});
whenever(["drafted"], draw);
