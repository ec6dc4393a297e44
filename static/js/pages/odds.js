// The Odds page: whenever the visible form changes, asks the laptop for the odds again.

import { save } from "../taps/drafts.js";
import { all, stationQuery, isShown, newElement, on, setText, whenever } from "../page.js";
import { abortAfter } from "../link/http.js";
import "../widgets/panels.js";

const TIMEOUT_MS = 20000;
const NO_ANSWER = "The laptop has not answered. The odds appear once the link is back.";

const card = document.querySelector("[data-answer]");
let shown;
let isAsking = false;

/** Fields that share a name become one list, as a person would type it. */
function question() {
  const form = all("[data-question]").find(isShown);
  const data = new FormData(form);
  const fields = Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join(",")]));
  const stands = all(":checked", form).map(({ dataset }) => dataset.stands);
  return { form, fields, key: JSON.stringify([form.id, fields, stands]) };
}

function words(text, kind = "notice") {
  return newElement("p", { className: kind, textContent: text }).outerHTML;
}

async function answerTo({ form: { dataset }, fields }) {
  if (!dataset.needs.split(" ").every((name) => fields[name])) return words(dataset.prompt, "empty");
  try {
    const response = await fetch(`/api/odds/${dataset.question}.html?${stationQuery}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fields),
      signal: abortAfter(TIMEOUT_MS),
    });
    return response.ok ? await response.text() : words((await response.json()).error);
  } catch {
    return null;
  }
}

/** One question at a time. An answer is discarded if the form has changed meanwhile. */
async function ask() {
  const asked = question();
  if (isAsking || asked.key === shown) return;
  card.setAttribute("aria-busy", (isAsking = true));
  const html = await answerTo(asked);
  card.setAttribute("aria-busy", (isAsking = false));
  if (question().key !== asked.key) return ask();
  card.innerHTML = html ?? words(NO_ANSWER);
  shown = html && asked.key;
}

const unitsOf = (field) => field.value.split(",").filter(Boolean);

on("click", "[data-count]", ({ form, dataset, parentElement: counter }) => {
  const { side, kind } = counter.dataset;
  const units = unitsOf(form.elements[side]);
  if (dataset.count === "more") units.push(kind);
  else if (units.includes(kind)) units.splice(units.lastIndexOf(kind), 1);
  form.elements[side].value = units;
  save(form);
});

on("click", "[data-clear]", ({ form }) => {
  for (const field of all("[type=hidden]", form)) field.value = "";
  save(form);
});

// Ticking a trait also ticks the one that it needs. Unticking that one unticks both.
on("change", "[type=checkbox]", (box) => {
  for (const other of all("input", box.closest("fieldset"))) {
    if (box.checked && box.dataset.onlyWith === other.value) other.checked = true;
    if (!box.checked && other.dataset.onlyWith === box.value) other.checked = false;
  }
  save(box.form);
});

on("click", "[data-show]", ask);

// The laptop's first answer takes a second or two, so warm it up before anybody asks.
answerTo({ form: document.getElementById("odds-duel"), fields: { a: "plain", b: "plain" } });

whenever(["drafted", "linked"], () => {
  for (const counter of all("[data-kind]")) {
    const { side, kind } = counter.dataset;
    const count = unitsOf(counter.closest("form").elements[side]).filter((unit) => unit === kind).length;
    setText(counter.querySelector("b"), String(count));
    counter.classList.toggle("some", count > 0);
  }
  ask();
});
