// What is left to ask about a list: each unknown answer once, and each faulty row.

import { newElement, setItems } from "../page.js";
import { button, labelled, optionsOf, part, showRow } from "./table.js";

const MOST_SHOWN = 20;
const ASKS = {
  team: "Which team is meant?",
  role: "Which role is meant?",
  photos: "May they be photographed?",
};
const TITLES = { team: "Teams", role: "Roles", lead: "Who would lead", photos: "Photos", ticket: "Tickets" };

const count = ({ rows }) => (rows.length === 1 ? "1 person" : `${rows.length} people`);
const title = (question) => `${question.text ? `“${question.text.slice(0, 80)}”` : "No answer"}, ${count(question)}`;
const card = (...children) => newElement("div", { className: "need urgent" }, ...children);
const row = (...buttons) => newElement("div", { className: "choices" }, ...buttons);

function meanings(table, question, actions, ...before) {
  const pairs = new Map([...before, ...Object.entries(question.likely), ...(table.offered[question.topic] ?? [])]);
  if (question.means !== null && !pairs.has(question.means)) pairs.set(question.means, question.means);
  const list = newElement("select", { onchange: () => actions.answer(question, list.value) }, ...optionsOf([...pairs], question.means));
  return labelled(list, title(question));
}

function ask(table, question, actions) {
  const likely = Object.entries(question.likely);
  const shortcuts = [...likely, ...(table.offered[question.topic] ?? []).slice(0, 1)];
  return card(
    newElement("p", {}, newElement("b", {}, title(question)), newElement("br"), ASKS[question.topic]),
    row(...shortcuts.map(([means, label]) => button(label, () => actions.answer(question, means)))),
    question.topic in table.offered ? meanings(table, question, actions, ["", "Something else…"]) : "",
  );
}

function fault({ row: number, cause, rival }, table, actions) {
  const leaveOut = (which) => button(`Leave out row ${which}`, () => actions.skip(which, true));
  const said = (which) => {
    const cells = table.rows.find((each) => each.number === which).cells;
    const picked = cells.filter((text, at) => text && table.columns[at].meaning !== "unused");
    return newElement("small", {}, `Row ${which}: ${picked.join(" · ").slice(0, 160)}`);
  };
  const words = newElement("p", {}, newElement("b", {}, `Row ${number}: `), cause);
  if (number < table.header) return card(words, button("Go on without it", () => actions.choose({ header: table.header })));
  const showIt = button("Mend it", () => showRow(number));
  return rival ? card(words, said(rival), said(number), row(leaveOut(rival), leaveOut(number), showIt)) : card(words, row(showIt, leaveOut(number)));
}

function answered(table, topic, actions) {
  const settled = table.questions.filter((question) => question.topic === topic && question.means !== null);
  const field = (question) => newElement("label", { className: "field" }, title(question), meanings(table, question, actions));
  const fields = newElement("div", { className: "stacked" }, ...settled.map(field));
  // A guess about photos or umpires is shown unasked, since it was picked in order to be right.
  const open = document.getElementById(`answers-${topic}`)?.open ?? ["photos", "ticket"].includes(topic);
  return settled.length ? [newElement("details", { id: `answers-${topic}`, open }, newElement("summary", {}, `Answers: ${TITLES[topic].toLowerCase()}`), fields)] : [];
}

/** Gives how many questions are open. */
export function showQuestions(table, actions) {
  const open = table.questions.filter(({ means }) => means === null).sort((a, b) => b.rows.length - a.rows.length);
  const cards = [...open.map((question) => () => ask(table, question, actions)), ...table.faults.map((each) => () => fault(each, table, actions))];
  part("asks").replaceChildren(...cards.slice(0, MOST_SHOWN).map((make) => make()));
  part("answered").replaceChildren(...Object.keys(TITLES).flatMap((topic) => answered(table, topic, actions)));
  const offering = table.columns.filter(({ offer }) => offer);
  part("offers").replaceChildren(...offering.map(({ letter, offer: [meaning, words] }) => button(words, () => actions.mean(letter, meaning))));
  setItems(part("notes"), table.notes);
  return cards.length;
}
