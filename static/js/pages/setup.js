// The Setup page. A form's draft holds only the figures that were changed, and only those are sent,
// so a save never puts back what another screen has changed meanwhile.

import { discard, save } from "../taps/drafts.js";
import { all, on, setText, whenever } from "../page.js";

const justSaved = new Set();

const boxesOf = (form) => all("[data-figure]", form);
const savedIn = (box) => JSON.parse(box.dataset.saved);
const typedIn = (box) => (box.type === "number" && box.value !== "" ? box.valueAsNumber : box.value);

function changesIn(form) {
  const draft = JSON.parse(form.elements.figures.value || "{}");
  const differs = (box) => box.dataset.figure in draft && draft[box.dataset.figure] !== savedIn(box);
  const keys = boxesOf(form).filter((box) => !box.disabled && differs(box)).map((box) => box.dataset.figure);
  return Object.fromEntries(keys.map((key) => [key, draft[key]]));
}

function change(form, key, value) {
  justSaved.delete(form.id);
  form.elements.figures.value = JSON.stringify({ ...changesIn(form), [key]: value });
  save(form);
}

function draw(form) {
  const changes = changesIn(form);
  const count = Object.keys(changes).length;
  form.elements.figures.value = JSON.stringify(changes);
  for (const box of boxesOf(form)) {
    const key = box.dataset.figure;
    const value = changes[key] ?? savedIn(box);
    if (typedIn(box) !== value) box.value = value;
    box.classList.toggle("changed", key in changes);
    const unit = box.parentElement.querySelector("[data-one]");
    if (unit) setText(unit, value === 1 ? unit.dataset.one : unit.dataset.many);
    const back = form.querySelector(`[data-back="${key}"]`);
    if (back) back.hidden = JSON.parse(back.dataset.own) === value;
  }
  const saved = !count && justSaved.has(form.id);
  const unsaved = `${count} ${count === 1 ? "change is" : "changes are"} not saved yet.`;
  const status = form.querySelector("[data-saving]");
  setText(status, count ? unsaved : saved ? "✓ Saved, and entered in the log." : "Nothing to save.");
  status.dataset.saving = count ? "unsaved" : saved ? "saved" : "";
  form.querySelector("[data-save]").disabled = !count;
  form.querySelector("[data-discard]").hidden = !count;
  document.querySelector(`[data-unsaved="${form.id}"]`).hidden = !count;
}

// In the capture phase, so that it runs before drafts.js redraws the form from the old draft.
document.addEventListener(
  "input",
  ({ target }) => target.matches("[data-figure]") && change(target.form, target.dataset.figure, typedIn(target)),
  true,
);

on("click", "[data-back]", ({ form, dataset }) => {
  change(form, dataset.back, JSON.parse(dataset.own));
  form.querySelector("[data-save]:enabled")?.focus({ preventScroll: true });
});

// commands.js resets a form once its command has been entered.
on("reset", "form.figures", (form) => justSaved.add(form.id));

on("click", "[data-discard]", ({ form }) => {
  discard(form);
  justSaved.delete(form.id);
  draw(form);
});

whenever(["drafted"], () => all("form.figures").forEach(draw));
