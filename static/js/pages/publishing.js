// Lists what people typed, and saves each tick that lets a text into the report for publishing.

import { all, stationQuery, isShown, newElement, on, setText } from "../page.js";
import { post } from "../link/http.js";

const NO_ANSWER = "The laptop did not answer. Close this, and open it again.";
const NOT_SAVED = "That was not saved, because the laptop did not take it. Try again.";

const list = document.querySelector("[data-typed=list]");
const say = (text) => setText(document.querySelector("[data-typed=status]"), text);

function sayHowMany() {
  const [ticked, total] = [all(":checked", list).length, all("input", list).length];
  say(total ? `${ticked} of ${total} ticked.` : "The report holds nothing that was typed.");
}

/** One at a time, so that a tick and its removal arrive in order. */
let saving = Promise.resolve();

function save(box) {
  const { checked, value } = box;
  saving = saving.then(async () => {
    const { status } = await post("publishing", { [checked ? "tick" : "untick"]: [value] });
    if (status === 200) return sayHowMany();
    box.checked = !checked;
    say(NOT_SAVED);
  });
}

function group(heading, texts, ticked) {
  const boxes = texts.map((value) => newElement("input", { type: "checkbox", value, checked: ticked.includes(value) }));
  const tickAll = () => boxes.filter((box) => !box.checked).forEach((box) => box.click());
  return newElement(
    "fieldset",
    {},
    newElement("legend", {}, heading),
    ...boxes.map((box) => newElement("label", {}, box, box.value)),
    ...(boxes.length > 3 ? [newElement("button", { type: "button", onclick: tickAll }, "I have read these: tick them all")] : []),
  );
}

async function load() {
  list.replaceChildren();
  say("Reading the game…");
  const answer = await fetch(`/api/publishing?${stationQuery}`).then((it) => it.json()).catch(() => ({ error: NO_ANSWER }));
  if (answer.error) return say(answer.error);
  const headings = [...new Set(answer.typed.map((each) => each.typed_in))];
  const under = (heading) => answer.typed.filter((each) => each.typed_in === heading).map((each) => each.text);
  list.replaceChildren(...headings.map((heading) => group(heading, under(heading), answer.ticked)));
  sayHowMany();
}

on("click", "[data-show='sheet=typed']", load);
on("change", "[data-typed=list] input", save);
if (isShown(list)) load();
