// Adding, moving and removing the entries of a list or a table. Each sends its holder's new value.

import { on } from "../page.js";
import { cue } from "../widgets/cues.js";
import { parsed } from "./controls.js";
import { act } from "./draft.js";
import { goTo } from "./finding.js";

function moved(list, from, by) {
  const others = list.filter((_, index) => index !== from);
  return [...others.slice(0, from + by), list[from], ...others.slice(from + by)];
}

const without = (table, key) => Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));

/** Each gives the holder's new value. `at` counts from 0. */
const STEPS = {
  set: ({ button }) => JSON.parse(button.value),
  add: ({ value, adds }) => [...value, adds],
  copy: ({ value, adds, at }) => [...value.slice(0, at + 1), { ...value[at], id: adds.id }, ...value.slice(at + 1)],
  up: ({ value, at }) => moved(value, at, -1),
  down: ({ value, at }) => moved(value, at, 1),
  remove: ({ value, at, key }) => (Array.isArray(value) ? value.filter((_, index) => index !== at) : without(value, key)),
};

const change = (holder, newValue) =>
  act("draft", () => {
    const given = newValue(parsed(holder, "value"), parsed(holder, "adds"));
    return { changes: [...(parsed(holder, "first") ?? []), { keys: parsed(holder, "holder"), old: parsed(holder, "old"), new: given }] };
  });

function reorder(holder, key, by) {
  const old = parsed(holder, "order");
  return act("draft", { changes: [{ keys: parsed(holder, "holder"), old, new: moved(old, old.indexOf(key), by), of_order: true }] });
}

on("click", "[data-does]", async (button) => {
  const holder = button.closest("[data-holder]");
  const { does, entry: key } = button.dataset;
  const [at, { id }] = [Number(key) - 1, button];
  if (holder.dataset.order) return (await reorder(holder, key, does === "up" ? -1 : 1)) && document.getElementById(id).focus();
  if (!(await change(holder, (value, adds) => STEPS[does]({ value, adds, at, key, button })))) return;
  const row = (number) => `${holder.id}.${number}`;
  if (does === "add" || does === "copy") goTo(row(does === "add" ? parsed(holder, "value").length : at + 2));
  else if (does === "up" || does === "down") document.getElementById(`${row(does === "up" ? at : at + 2)}-${does}`)?.focus();
  else if (does === "remove") document.getElementById(`${holder.id}-add`)?.focus();
});

on("change", "[data-names-new], [data-renames]", async (box) => {
  const holder = box.closest("[data-holder]");
  const [name, { entry }] = [box.value.trim(), box.dataset];
  const isTaken = Object.keys(parsed(holder, "value")).includes(name);
  if (isTaken && name !== entry) cue("Another has that name already.");
  const renamed = (table) => Object.fromEntries(Object.entries(table).map(([key, value]) => [key === entry ? name : key, value]));
  if (!name || isTaken) box.value = entry ?? "";
  else if ((await change(holder, (table, adds) => (entry ? renamed(table) : { ...table, [name]: adds }))) && !entry) {
    box.value = "";
    goTo(holder.querySelector(".entries").lastElementChild.id);
  }
});
