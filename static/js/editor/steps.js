// Adding, copying, moving, renaming and removing. The laptop works out all that goes with each.
// A control has its step in `data-takes`. With `data-asks`, a name is asked for first, under that label.
// With `data-opens`, the page goes on to the thing that the step was about.

import { all, emit, newElement, on, setItems, setText, tabStorage } from "../page.js";
import { refocus } from "../link/socket.js";
import { discard } from "../taps/drafts.js";
import { fieldsOf } from "../taps/fields.js";
import { cue } from "../widgets/cues.js";
import { closeSheet, show } from "../widgets/panels.js";
import { parsed } from "./controls.js";
import { act, ask } from "./draft.js";
import { goTo } from "./finding.js";

const VERBS = { add: "Add", copy: "Copy", rename: "Rename", remove: "Remove", sections: "Change" };
const ASKED_FIRST = ["rename", "remove", "sections"];

const form = document.querySelector("[data-step-form]");
const told = document.querySelector("[data-told]");
const part = (name) => form.querySelector(`[data-${name}]`);
const seen = () => document.querySelector("[data-seen]").dataset.seen;
/** Every odd character is spelt out, as in the ids that the laptop gives. */
const idOf = (keys) => `at-${keys.join(".").replace(/[^\p{L}\p{N}_.-]/gu, (odd) => `_${odd.codePointAt(0).toString(16)}_`)}`;

/** What the sheet is showing. It is stored, since a reload leaves the sheet open. */
let open = tabStorage.get("step");
let isOnTheWay = false;

/** Takes a step, after showing what goes with it. `asks` and `opens` are as the attributes. */
export async function step(wanted, { asks, opens } = {}, refuse = undefined) {
  if (asks) return openSheet({ wanted, asks, opens });
  if (!ASKED_FIRST.includes(wanted.do)) return take({ wanted, opens }, refuse);
  const preview = await ask("draft/step/preview", () => ({ step: wanted, seen: seen() }), refuse);
  if (!preview) return;
  const hasMore = preview.with_it.length || preview.to_check.length || preview.mentions.length;
  if (hasMore || (opens && wanted.do === "remove")) openSheet({ wanted, opens, preview });
  else if (wanted.was) cue("The old name is not mentioned anywhere.");
  else await take({ wanted, opens, preview }, refuse);
}

async function take({ wanted, opens, preview }, refuse) {
  // A row is known by its number, which is another’s once the rows have moved.
  const body = () => ({ step: wanted, seen: wanted.do === "add" ? undefined : (preview?.seen ?? seen()) });
  const done = await act("draft/step", body, refuse);
  if (!done) return;
  closeSheet();
  const at = (wanted.do === "remove" ? wanted.keys.slice(0, -1) : done.keys).join(".");
  isOnTheWay = Boolean(opens) && at !== document.querySelector("[data-place]").dataset.place;
  tell(preview ? done.to_check : [...done.with_it, ...done.to_check]);
  if (opens) refocus(`?${new URLSearchParams({ at })}`);
  else if (wanted.do === "add" || wanted.do === "copy") goTo(idOf(done.keys));
  else if (wanted.do === "remove") document.getElementById(`${idOf(wanted.keys.slice(0, -1))}-add`)?.focus();
  if (!opens) emit("stepped");
  return done;
}

function tell(sentences) {
  setItems(told.firstElementChild, sentences);
  told.hidden = !sentences.length;
}

function openSheet(state) {
  tabStorage.set("step", (open = state));
  discard(form);
  form.elements.name.value = state.wanted.name ?? "";
  drawSheet();
  show("sheet=step");
  if (state.asks) form.elements.name.select();
  else form.closest(".sheet").focus();
}

function drawSheet() {
  const { wanted, asks, preview } = open;
  const sheet = form.closest(".sheet");
  const title = preview?.title ?? VERBS[wanted.do];
  setText(sheet.querySelector("h2"), title);
  sheet.setAttribute("aria-label", title);
  part("name").hidden = form.elements.name.disabled = !asks;
  setText(part("name").firstElementChild, asks ?? "");
  part("why-not").hidden = true;
  part("consequences").replaceChildren(...(preview ? consequences(wanted, preview) : []));
  setText(form.querySelector(".primary"), VERBS[wanted.do]);
}

function consequences(wanted, { with_it, to_check, mentions }) {
  const isRenamed = wanted.do === "rename";
  const item = (...content) => newElement("li", {}, ...content);
  const list = (title, items, className = "") => (items.length ? [newElement("h3", {}, title), newElement("ul", { className }, ...items)] : []);
  const places = [...new Set(mentions.map(({ keys }) => JSON.stringify(keys)))].map((value) => {
    const here = mentions.filter(({ keys }) => JSON.stringify(keys) === value);
    const words = newElement("span", {}, here[0].where, ...here.map(({ sentence }) => newElement("small", {}, sentence)));
    return item(isRenamed ? newElement("label", {}, newElement("input", { type: "checkbox", checked: true, value }), words) : words);
  });
  return [
    ...list("With it", with_it.map((sentence) => item(sentence))),
    ...list("To look at afterwards", to_check.map((sentence) => item(sentence))),
    ...(isRenamed ? list("Change the name here too", places, "mentions") : list("Still mentioned here, for you to reword", places)),
    newElement("p", { className: "muted" }, "Nothing counts until you save."),
  ];
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const refuse = (words) => Object.assign(part("why-not"), { textContent: words, hidden: false });
  const { wanted, asks, opens } = open;
  const but = all("[type=checkbox]:not(:checked)", form).map(({ value }) => JSON.parse(value));
  if (asks) step({ ...wanted, name: form.elements.name.value }, { opens }, refuse);
  else take({ ...open, wanted: but.length ? { ...wanted, but } : wanted }, refuse);
});

on("click", "button[data-takes]", async (button) => {
  const { asks, way } = button.dataset;
  const done = await step(parsed(button, "takes"), { asks, opens: "opens" in button.dataset });
  if (way && done) document.getElementById(`${idOf(done.keys)}-${way}`)?.focus();
});

on("submit", "form[data-takes]", (asking, event) => {
  event.preventDefault();
  step({ ...parsed(asking, "takes"), ...fieldsOf(asking) });
});

on("input", "select[data-takes]", (list) => {
  const name = list.value;
  list.value = "";
  if (name) step({ ...parsed(list, "takes"), name });
});

on("click", "[data-told] button", () => tell([]));
document.addEventListener("moved", () => (isOnTheWay ? (isOnTheWay = false) : tell([])));
if (open) drawSheet();
