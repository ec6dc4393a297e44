// Big keys that fill a form's slots one after another: dice, hits, or the counters of a box.

import { submit } from "./commands.js";
import { save } from "./drafts.js";
import { all, on, setText, whenever } from "./page.js";

/** A slot that was tapped, to be put right. Otherwise the next is the first empty one. */
let tapped = null;

const slotsOf = (form) => [...form.elements].filter((field) => "slot" in field.dataset);
const missing = (form) => slotsOf(form).filter((slot) => !slot.value && !("optional" in slot.dataset));
const nextSlot = (form) =>
  slotsOf(form).find((slot) => slot === tapped) ?? slotsOf(form).find((slot) => !slot.value);

function fill(form, slot, value) {
  if (!slot) return;
  slot.value = value;
  tapped = null;
  save(form);
  nextSlot(form)?.scrollIntoView({ block: "nearest" });
}

export const rubOut = (form) => fill(form, slotsOf(form).filter((slot) => slot.value).pop(), "");

function draw() {
  for (const form of all("[data-keypad]")) {
    const [next, left] = [nextSlot(form), missing(form).length];
    for (const slot of slotsOf(form)) {
      slot.classList.toggle("up-next", slot === next);
      slot.closest("[data-spare]")?.classList.toggle("in-use", slot === next || slot.value !== "");
    }
    for (const button of all("[data-when-full]", form)) {
      button.disabled = left > 0;
      setText(button.lastElementChild, left ? button.dataset.whenFull.replace("{left}", left) : (button.dataset.onceFull ?? ""));
    }
  }
}

on("click", "[data-key]", ({ form, dataset }) => {
  const sends = form.dataset.keypad === "sends";
  // Such a form is full only after a refusal, and the next key then starts it afresh.
  if (sends && !nextSlot(form)) for (const slot of slotsOf(form)) slot.value = "";
  fill(form, nextSlot(form), dataset.key);
  if (sends && !missing(form).length) submit(form);
});
on("click", "input[data-slot]", (slot) => {
  tapped = slot;
  draw();
});
whenever(["drafted"], draw);
