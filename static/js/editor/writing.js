// The buttons above a text, which put in Markdown, figures and pictures.

import { all, isShown, newElement, on, setText, stationQuery, whenever } from "../page.js";
import { get } from "../link/http.js";
import { closeSheet, show } from "../widgets/panels.js";
import { enter, settled, upload } from "./draft.js";

const MOST_SHOWN = 40;
const LINE_START = /^(#+ |[-*] |> )/;

const box = () => document.querySelector(".desk textarea");
const part = (name, kind) => document.querySelector(`[data-${name}=${kind}]`);

/** Where the cursor last was. A patch may move it while the box has no focus. */
let cursor;
/** What the laptop offers. It is null if it did not answer. */
let offered;
let sought = "";

function selection() {
  const { id, value, selectionStart, selectionEnd } = box();
  if (document.activeElement === box()) return [selectionStart, selectionEnd];
  return cursor?.id === id ? cursor.range : [value.length, value.length];
}

/** Afterwards `chosen` is selected in it, or else the cursor follows it. */
function replace([from, to], text, chosen = "") {
  const control = box();
  control.focus();
  control.setSelectionRange(from, to);
  // Only `execCommand` leaves it for Ctrl+Z to take back.
  if (!document.execCommand("insertText", false, text)) control.setRangeText(text);
  const start = from + (chosen ? text.indexOf(chosen) : text.length);
  control.setSelectionRange(start, start + chosen.length);
  enter(control);
}

on("focusout", ".desk textarea", ({ id, selectionStart, selectionEnd }) => (cursor = { id, range: [selectionStart, selectionEnd] }));
document.addEventListener("moved", () => (cursor = undefined));

on("click", "[data-wraps]", ({ dataset: { wraps } }) => {
  const { value } = box();
  let [from, to] = selection();
  // Markdown takes no space inside the stars, and a double click selects one.
  while (from < to && /[\s*]/.test(value[from])) from++;
  while (from < to && /[\s*]/.test(value[to - 1])) to--;
  const words = value.slice(from, to);
  const stars = Math.min(/\**$/.exec(value.slice(Math.max(from - 3, 0), from))[0].length, /^\**/.exec(value.slice(to))[0].length);
  if (words && (stars === wraps.length || stars === 3)) return replace([from - wraps.length, to + wraps.length], words, words);
  const inner = words || "words";
  replace([from, to], inner.replace(/^((?:#+|[->]) )?(.*\S)/gm, `$1${wraps}$2${wraps}`), inner.includes("\n") ? "" : inner);
});

on("click", "[data-starts]", ({ dataset: { starts } }) => {
  const { value } = box();
  const [start, end] = selection();
  const from = value.slice(0, start).lastIndexOf("\n") + 1;
  const to = `${value}\n`.indexOf("\n", end > start ? end - 1 : end);
  const lines = value.slice(from, to).split("\n");
  const isOn = lines.some(Boolean) && lines.every((line) => !line || line.startsWith(starts));
  const marked = lines.map((line) => (isOn || (!line && lines.length > 1) ? "" : starts) + line.replace(LINE_START, ""));
  replace([from, to], marked.join("\n"));
});

on("click", "[data-finds]", ({ dataset: { finds } }) => {
  const from = box().value.indexOf(finds.slice(1, -1));
  box().setSelectionRange(box().value.lastIndexOf("{", from), box().value.indexOf("}", from) + 1);
  box().focus();
});

async function openMenu(kind) {
  [offered, sought] = [undefined, ""];
  drawOffers();
  show(`sheet=${kind}`);
  await settled();
  offered = await get(`/api/draft/inserts?${stationQuery}`);
  drawOffers();
}

on("click", "[data-offers]", ({ dataset }) => openMenu(dataset.offers));

function putFigure({ shown }) {
  closeSheet();
  const [from, to] = selection();
  const rest = /\{[^{}\n]*$/.test(box().value.slice(0, from)) && /^[^{}\n]*\}/.exec(box().value.slice(from));
  // Within another figure, it goes after that.
  replace(rest ? [from + rest[0].length, from + rest[0].length] : [from, to], shown);
}

/** It gets a paragraph of its own, and its words are left selected for typing over. */
function putPicture({ path }) {
  closeSheet();
  const [, end] = selection();
  const { value } = box();
  // In the middle of a line it might cut a figure, or another picture, in two.
  const at = end && value[end - 1] !== "\n" ? `${value}\n`.indexOf("\n", end) : end;
  const gap = (side, newlines) => (side ? "\n\n".slice(newlines.exec(side)[0].length) : "");
  const words = "What the picture shows";
  replace([at, at], `${gap(value.slice(0, at), /\n{0,2}$/)}![${words}](${path})${gap(value.slice(at), /^\n{0,2}/)}`, words);
}

on("change", "[data-illustrates]", async (input) => {
  const [[file], { id }] = [input.files, box()];
  if (!file) return;
  setText(part("found", "pictures"), "Sending the picture…");
  const path = await upload(file, "page");
  input.value = "";
  drawOffers();
  if (path && box()?.id === id) putPicture({ path });
});

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The reader's own come first and other teams' last. Within each, the shortest way to it leads. */
function matching(reader) {
  const words = plain(sought).split(/\s+/);
  const rank = ({ team, blank }) => (team === reader ? 0 : team ? 200 : 100) + blank.split(".").length;
  const fits = ({ name, within, value }) => words.every((word) => plain(`${within} ${name} ${value}`).includes(word));
  return offered.figures.filter(fits).sort((one, other) => rank(one) - rank(other));
}

function offer(kind, words, things, put, contentOf) {
  if (!part("offered", kind)) return;
  setText(part("found", kind), offered ? words : offered === null ? "The laptop did not answer. Close this, and try again." : "Asking the laptop…");
  const item = (thing) => newElement("li", {}, newElement("button", { type: "button", onclick: () => put(thing) }, ...contentOf(thing)));
  part("offered", kind).replaceChildren(...things.map(item));
}

function drawOffers() {
  if (!box()) return;
  const { reader } = box().closest(".desk").dataset;
  const search = document.getElementById("figure-search");
  if (search.value !== sought) search.value = sought;
  const [figures, pictures] = offered ? [matching(reader), offered.pictures] : [[], []];
  const found = figures.length > MOST_SHOWN ? "There are more. Type to find one." : figures.length ? "" : "No figure has those words.";
  offer("figures", found, figures.slice(0, MOST_SHOWN), putFigure, ({ name, within, value, team }) => [
    newElement("span", {}, `${name} `, newElement("small", {}, within || "The event")),
    ...(team && team !== reader ? [newElement("span", { className: "tag" }, "May be a secret")] : []),
    newElement("b", {}, value),
  ]);
  offer("pictures", pictures.length ? "Or use one that the event has:" : "", pictures, putPicture, ({ address, name }) => [
    newElement("img", { src: address, alt: "", loading: "lazy" }),
    newElement("span", {}, name),
  ]);
}

on("input", "#figure-search", ({ value }) => ((sought = value), drawOffers()));
on("keydown", "#figure-search", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // Or it would go on to start a line in the text.
  all("button", part("offered", "figures"))[0]?.click();
});
whenever(["patched"], drawOffers);
// A reload leaves a sheet open.
for (const list of all("[data-offered]").filter(isShown)) openMenu(list.dataset.offered);
