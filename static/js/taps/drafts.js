// Keeps a half-filled form through a patch or a reload. Each draft is stored under its form's id.

import { all, emit, tabStorage, on, whenever } from "../page.js";

const isTicked = (field) => ["radio", "checkbox"].includes(field.type);
const fieldsOf = (form) => [...form.elements].filter((field) => field.name);
/** One form serves each round of a fight, and has a draft for each. */
const stepOf = (form) => ("perStep" in form.dataset ? `@${form.closest("[data-step]").dataset.step}` : "");
// A field may be called "id", and would then hide the form's own.
const keyOf = (form) => `draft:${form.getAttribute("id")}${stepOf(form)}`;

export const hasDraft = (form) => tabStorage.get(keyOf(form))?.length > 0;

export function save(form) {
  tabStorage.set(keyOf(form), [...new FormData(form)]);
  emit("drafted");
}

export function discard(form) {
  tabStorage.remove(keyOf(form));
  form.reset();
  emit("drafted");
}

function restore(form) {
  const draft = tabStorage.get(keyOf(form));
  if (stepOf(form)) form.reset();
  if (!draft) return;
  for (const field of fieldsOf(form)) {
    const index = draft.findIndex(
      ([name, value]) => name === field.name && (!isTicked(field) || value === field.value),
    );
    if (isTicked(field)) field.checked = index >= 0;
    else if (index >= 0) {
      const [[, value]] = draft.splice(index, 1);
      const isOffered = !field.options || [...field.options].some((option) => option.value === value);
      if (field.value !== value && isOffered) field.value = value;
    }
  }
}

on("input", "input, select, textarea", ({ form }) => form?.hasAttribute("id") && save(form));

// A button that fills in a field with its own value.
on("click", "[data-fill]", ({ form, dataset, value }) => {
  form.elements[dataset.fill].value = value;
  save(form);
});

on("click", "[data-tick-all]", (button) => {
  const boxes = all("[type=checkbox]", button.closest("fieldset"));
  const ticked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = ticked;
  save(button.form);
});

export function restoreAll() {
  all("form[id]").forEach(restore);
  emit("drafted");
}

whenever(["patched"], restoreAll);
whenever(["drafted"], () => {
  for (const part of all("[data-needs-tick]")) {
    const ticked = all("input:checked", part.closest("form")).map(({ value }) => JSON.parse(value));
    part.hidden = !ticked.includes(part.dataset.needsTick);
    if (part.hidden) for (const box of all(":checked", part)) box.checked = false;
  }
  for (const button of all("[data-fill]")) {
    const typed = button.form.elements[button.dataset.fill].value;
    button.setAttribute("aria-pressed", typed === button.value);
  }
});
