// Sends the organisers' list to be read, with their choices so far, and at last loads it.
// The list lives only in this script's memory, since most of its columns must never be stored.

import { showQuestions } from "../cast/questions.js";
import { arrange, optionsOf, part, showTable } from "../cast/table.js";
import { newElement, on, setItems, setText, stationQuery } from "../page.js";
import { closeSheet, show } from "../widgets/panels.js";
import { signature } from "../taps/signature.js";

const NO_ANSWER = "The laptop did not answer. Try again in a moment.";
const TOO_LARGE = "The file is larger than 5 MB, which is the limit.";
const MAX_BYTES = 5_000_000;
const SPELLINGS_SHOWN = 3;

/** The exact bytes that were previewed, in Base64, even if the file has been saved again since. */
let file;
/** As the laptop last read it, and the choices since. */
let table, choices;
let spellings, isForMerge, latest = 0, isSending = false;

async function post(path, fields) {
  const query = `${stationQuery}&${new URLSearchParams(fields)}`;
  try {
    const answer = await fetch(`${path}?${query}`, { method: "POST", body: JSON.stringify({ file, choices }) });
    return answer.ok && path.endsWith("merge") ? { sheet: await answer.blob() } : await answer.json();
  } catch {
    return { error: NO_ANSWER };
  }
}

/** With `anew`, the table has other columns than before. */
async function read(anew) {
  const mine = ++latest;
  part("reading").setAttribute("aria-busy", true);
  const answer = await post("/api/cast/table");
  if (mine !== latest) return;
  part("reading").removeAttribute("aria-busy");
  table = answer.table ?? table;
  choices = table?.choices;
  if (answer.table && anew) arrange(table);
  if (answer.table?.spellings.length) spellings = table.spellings;
  showPreview(answer);
  return answer;
}

function choose(changes, anew = false) {
  choices = { ...choices, ...changes };
  return read(anew);
}

const actions = {
  choose,
  mean(letter, meaning) {
    const { [letter]: _, ...others } = choices.columns;
    choose({ columns: { ...others, [letter]: meaning } });
  },
  skip: (row, isSkipped) => choose({ skipped: [...choices.skipped.filter((each) => each !== row), ...(isSkipped ? [row] : [])] }),
  mend: (row, column, text) => choose({ mends: [...choices.mends.filter((it) => it.row !== row || it.column !== column), { row, column, text }] }),
  answer: ({ topic, text }, means) => choose({ answers: [...choices.answers.filter((it) => it.topic !== topic || it.text !== text), { topic, text, means }] }),
};

function askSpelling() {
  const buttons = spellings.map(({ encoding, names, label }) =>
    newElement(
      "button",
      { type: "button", onclick: () => choose({ encoding }) },
      newElement("span", { textContent: names.slice(0, 8).join(" · ") }),
      newElement("small", { textContent: label }),
    ),
  );
  part("likely").replaceChildren(...buttons.slice(0, SPELLINGS_SHOWN));
  part("unlikely").replaceChildren(...buttons.slice(SPELLINGS_SHOWN));
  part("others").open = false;
  show("sheet=spellings");
}

function showLayout() {
  const headers = table.headers.map(([number, start]) => [`${number}`, `Row ${number}: ${start}`]);
  part("sheets").hidden = table.sheets.length < 2;
  document.querySelector("[data-choice=sheet]").replaceChildren(...optionsOf(table.sheets.map((name) => [name, name]), table.sheet));
  document.querySelector("[data-choice=header]").replaceChildren(...optionsOf([...headers, ["0", "There are none"]], `${table.header}`));
  showTable(table, actions);
  const open = showQuestions(table, actions);
  if (table.doubt && table.sheets.length > 1 && !choices.sheet) {
    const sheetButton = (sheet) => newElement("button", { type: "button", onclick: () => choose({ sheet }, true) }, `Read “${sheet}”`);
    part("asks").append(...table.sheets.map(sheetButton));
  }
  return open;
}

function summaryOf({ error, refusal, summary, changes }, open) {
  if (error ?? table.doubt) return error ?? table.doubt;
  if (isForMerge) return "Every row gets its player’s team, role and file, as the cast now stands.";
  if (open) return open === 1 ? "One question is left before the list can be loaded." : `${open} questions are left before the list can be loaded.`;
  return refusal ?? (changes.length ? summary : `${summary} It would change nothing.`);
}

function showPreview(answer) {
  const { error, summary, changes = [] } = answer;
  const open = table ? showLayout() : 0;
  const hasChosen = Object.values(choices ?? {}).some((it) => (typeof it === "object" ? Object.keys(it ?? {}).length : true));
  setText(part("summary"), summaryOf(answer, open));
  setItems(part("changes"), changes);
  document.getElementById("sheet-preview").classList.toggle("has-table", Boolean(table));
  const shown = {
    reading: table,
    changing: changes.length && !isForMerge,
    load: !isForMerge && (changes.length || (table && error === NO_ANSWER)),
    keep: !isForMerge && summary && !changes.length && hasChosen,
    merge: isForMerge && table && !table.doubt,
    again: !table && !isForMerge,
    respell: spellings.length > 1,
    afresh: hasChosen,
    resume: table,
  };
  for (const [name, isShown] of Object.entries(shown)) part(name).hidden = !isShown;
  if (answer.table?.asks_spelling) askSpelling();
  else show("sheet=preview");
}

function begin(blob, purpose) {
  [table, choices, spellings, isForMerge] = [undefined, undefined, [], purpose === "merge"];
  if (blob.size > MAX_BYTES) return showPreview({ error: TOO_LARGE });
  const reader = new FileReader();
  reader.onerror = () => showPreview({ error: "The file could not be opened. Close it in the spreadsheet, and try again." });
  reader.onload = () => {
    file = reader.result.split("base64,")[1] ?? "";
    read(true);
  };
  reader.readAsDataURL(blob);
}

/** A double tap acts once. Gives nothing if the laptop refuses. */
async function finish(path, fields) {
  if (isSending) return;
  isSending = true;
  const mine = ++latest;
  const answer = await post(path, fields);
  isSending = false;
  part("reading").removeAttribute("aria-busy");
  if (answer.error) {
    // A cell that was mended just before the tap may have raised a question.
    if (answer.error === NO_ANSWER || isForMerge || (await read(false))?.summary) showPreview(answer);
    return;
  }
  if (mine === latest) closeSheet();
  part("resume").hidden = true;
  return answer;
}

async function load() {
  if (!(await finish("/api/cast/table", { load: true, ...signature() }))) return;
  document.querySelector("[data-cast-paste]").reset();
  // Focus the search box, or typing a name would trigger the laptop's shortcuts.
  const letters = document.forms.door?.elements.letters;
  if (letters) Object.assign(letters, { hidden: false }).focus();
}

on("click", "[data-preview=load], [data-preview=keep]", load);

on("click", "[data-preview=merge]", async () => {
  const answer = await finish("/api/cast/mail-merge");
  if (!answer) return;
  const href = URL.createObjectURL(answer.sheet);
  newElement("a", { href, download: "mail-merge.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

on("click", "[data-preview=afresh]", () => {
  choices = {};
  read(true);
});

on("click", "[data-preview=respell]", askSpelling);

on("change", "[data-choice]", ({ dataset, value }) => {
  const { encoding, answers, sheet } = choices;
  choices = { encoding, answers };
  choose(dataset.choice === "sheet" ? { sheet: value } : { sheet, header: Number(value) }, true);
});

on("click", "[data-cast-choose]", () => document.querySelector("[data-cast-file='']").click());

on("change", "[data-cast-file]", (input) => {
  if (!input.files.length) return;
  begin(input.files[0], input.dataset.castFile);
  input.value = ""; // Otherwise choosing the same file again would fire no `change` event.
});

on("submit", "[data-cast-paste]", (form, event) => {
  event.preventDefault();
  begin(new Blob([form.elements.rows.value]));
});

// A reload loses the list, so close the preview instead of restoring it empty.
if (["summary", "likely"].some((name) => !part(name).closest("[hidden]"))) closeSheet();
