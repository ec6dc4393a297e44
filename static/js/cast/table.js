// The list's table: each column's meaning over it, a tick before each row, and cells to mend.
// Only a page of rows is drawn, so that a long list is as quick as a short one.

import { newElement } from "../page.js";

const PAGE = 50;

export const part = (name) => document.querySelector(`[data-preview=${name}]`);

export const button = (textContent, onclick, more) => newElement("button", { type: "button", textContent, onclick, ...more });

export const optionsOf = (pairs, chosen) => pairs.map(([value, label]) => new Option(label, value, false, value === chosen));

export function labelled(element, label) {
  element.setAttribute("aria-label", label);
  return element;
}

const typed = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const isPicked = (column) => column.meaning !== "unused";

let table, actions, order, first = 0;

/** The picked columns come first, since a form may have thirty. A column never moves under a tap. */
export function arrange({ columns }) {
  const places = [...columns.keys()];
  order = [...places.filter((at) => isPicked(columns[at])), ...places.filter((at) => !isPicked(columns[at]))];
  first = 0;
  part("search").value = "";
  part("table").parentElement.scrollTo(0, 0);
}

function heading(column) {
  const { letter, meaning } = column;
  const list = newElement("select", { id: `column-${letter}`, onchange: () => actions.mean(letter, list.value) }, ...optionsOf(table.offered.column, meaning));
  const title = column.heading || `Column ${letter}`;
  return newElement("th", { scope: "col", className: isPicked(column) ? "picked" : "" }, labelled(list, `Meaning of ${title}`), newElement("span", { title }, title));
}

function cell(row, at) {
  const column = table.columns[at];
  const text = row.cells[at] ?? "";
  if (!isPicked(column)) return newElement("td", {}, newElement("span", {}, text.slice(0, 200)));
  const isMended = table.choices.mends.some((mend) => mend.row === row.number && mend.column === column.letter);
  const field = newElement("input", {
    id: `cell-${column.letter}${row.number}`,
    className: isMended ? "mended" : "",
    defaultValue: text.replace(/\s+/g, " ").trim(),
    maxLength: 1000,
    autocomplete: "off",
    spellcheck: false,
    onchange: () => actions.mend(row.number, column.letter, field.value),
  });
  return newElement("td", { className: "picked" }, labelled(field, `${column.heading || column.letter}, row ${row.number}`));
}

function line(row, faulty) {
  const { number, note } = row;
  const isTicked = !table.choices.skipped.includes(number);
  const tick = newElement("input", { type: "checkbox", id: `row-${number}`, checked: isTicked, onchange: () => actions.skip(number, !tick.checked) });
  const isFaulty = faulty.has(number);
  const label = newElement("label", { className: "choice" }, labelled(tick, `Use row ${number}`), newElement("span", {}, `${number}${isFaulty ? " !" : ""}`));
  const className = !isTicked || note ? "left-out" : isFaulty ? "faulty" : "";
  return newElement("tr", { className, title: note }, newElement("th", { scope: "row" }, label), ...order.map((at) => cell(row, at)));
}

function turnTo(start) {
  first = start;
  draw();
  part("table").parentElement.scrollTop = 0;
}

function draw() {
  const letters = typed(part("search").value.trim());
  const rows = letters ? table.rows.filter((row) => typed(row.cells.join(" ")).includes(letters)) : table.rows;
  const open = table.questions.filter(({ means }) => means === null);
  const faulty = new Set([...table.faults.map(({ row }) => row), ...open.flatMap((question) => question.rows)]);
  const shown = rows.slice(first, first + PAGE);
  const head = newElement("tr", {}, newElement("th", { scope: "col" }, "Row"), ...order.map((at) => heading(table.columns[at])));
  const active = document.activeElement;
  // An answer may come while the next cell is being typed in.
  const typing = active.matches(".list-cells td input") && active.value !== active.defaultValue ? active.value : null;
  const { selectionStart, selectionEnd } = active;
  if (typing !== null) active.onchange = null;
  part("table").replaceChildren(newElement("thead", {}, head), newElement("tbody", {}, ...shown.map((row) => line(row, faulty))));
  const again = !active.isConnected && active.id && document.getElementById(active.id);
  if (again) again.focus({ preventScroll: true });
  if (again && typing !== null) Object.assign(again, { value: typing, onblur: again.onchange });
  if (again?.type === "text") again.setSelectionRange(selectionStart, selectionEnd);
  part("pages").hidden = rows.length <= PAGE;
  part("pages").replaceChildren(
    newElement("small", {}, `${first + 1}–${first + shown.length} of ${rows.length}`),
    button("Earlier", () => turnTo(first - PAGE), { disabled: !first }),
    button("Later", () => turnTo(first + PAGE), { disabled: first + PAGE >= rows.length }),
  );
}

export function showTable(read, withActions) {
  [table, actions] = [read, withActions];
  if (order.length !== table.columns.length) arrange(table);
  draw();
}

export function showRow(number) {
  part("search").value = "";
  const place = Math.max(0, table.rows.findIndex((row) => row.number === number));
  turnTo(place - (place % PAGE));
  const row = document.getElementById(`row-${number}`)?.closest("tr");
  row?.scrollIntoView({ block: "center" });
  row?.querySelector("td input")?.focus();
}

part("search").addEventListener("input", () => turnTo(0));
