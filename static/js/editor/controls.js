// Reading a value from each kind of control, and showing one in it. `data-reads` names the kind.

import { all, on } from "../page.js";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

export const parsed = (element, name) => JSON.parse(element.dataset[name] ?? "null");
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** What is not a number is sent as it was typed, so that the checker says what is wrong with it. */
function numberIn(text) {
  const digits = text.trim().replace("−", "-").replace(/,(?=\d{3}\b)/g, "").replace(",", ".");
  return NUMBER.test(digits) ? Number(digits) : text.trim();
}

/** Those that were picked already keep their order. */
function ticked(control) {
  const now = all(":checked", control).map(({ value }) => value).filter(Boolean);
  const before = [parsed(control, "value") ?? []].flat();
  return [...new Set([...before.filter((key) => now.includes(key)), ...now])];
}

const READERS = {
  text: ({ value }) => value,
  number: ({ value }) => numberIn(value),
  flag: ({ checked }) => checked,
  picked: (control) => control.querySelector(":checked")?.value ?? parsed(control, "value"),
  several: (control) => (ticked(control).length ? ticked(control) : ""),
  some: (control) => (ticked(control).length > 1 ? ticked(control) : (ticked(control)[0] ?? "")),
};

export function read(control) {
  const value = READERS[control.dataset.reads](control);
  return value === "" ? parsed(control, "empty") : value;
}

/** `text` is the value as it was typed, such as “22.” on the way to 22.5. */
export function write(control, value, text = control.type === "time" && value ? value.padStart(5, "0") : (value ?? "")) {
  if (control.dataset.reads === "flag") control.checked = value;
  else if ("value" in control) {
    if (control.value !== String(text)) control.value = text;
  } else {
    for (const box of all("[type=checkbox], [type=radio]", control)) box.checked = [value].flat().includes(box.value);
    for (const list of all("select", control)) list.value = [value].flat().find((key) => [...list.options].some((option) => option.value === key)) ?? "";
  }
}

// A closed list changes with each arrow key. One that adds something therefore waits for Enter.
let isBrowsing = false;
on("keydown", "select.add", (list, event) => {
  isBrowsing = event.key !== "Enter";
  setTimeout(() => (isBrowsing = false));
  if (isBrowsing || !list.value) return;
  event.preventDefault();
  list.dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("input", (event) => isBrowsing && event.target.matches("select.add") && event.stopPropagation(), true);
