// Sends the organisers' list to be read, shows what it would change, and then loads it.

import { discard } from "../taps/drafts.js";
import { newElement, on, setItems, setText, station } from "../page.js";
import { closeSheet, show } from "../widgets/panels.js";
import { signature } from "../taps/signature.js";

const NO_ANSWER = "The laptop did not take the list. Check that it is a cast list, and try again.";
const SPELLINGS_SHOWN = 3;

const part = (name) => document.querySelector(`[data-preview=${name}]`);

/** The exact bytes that were previewed, even if the file has been saved again since. */
let list;
/** The ways in which its accents can be read, and the encoding of the one that was chosen. */
let spellings, encoding;

async function post(path, fields) {
  const query = new URLSearchParams({ station, ...fields });
  try {
    return await (await fetch(`${path}?${query}`, { method: "POST", body: list })).json();
  } catch {
    return { error: NO_ANSWER };
  }
}

const read = (load) => post("/api/cast", { load, ...(encoding && { encoding }), ...signature() });

async function preview(spelling) {
  encoding = spelling?.encoding;
  showPreview(await read(false));
}

function askSpelling() {
  const buttons = spellings.map((spelling) =>
    newElement(
      "button",
      { type: "button", onclick: () => preview(spelling) },
      newElement("span", { textContent: spelling.names.join(" · ") }),
      newElement("small", { textContent: spelling.label }),
    ),
  );
  part("likely").replaceChildren(...buttons.slice(0, SPELLINGS_SHOWN));
  part("unlikely").replaceChildren(...buttons.slice(SPELLINGS_SHOWN));
  part("others").open = false;
  show("sheet=spellings");
}

function showPreview({ error, summary, notes = [], changes = [] }) {
  setText(part("summary"), error ?? `${summary} ${changes.length ? "" : "It would change nothing."}`);
  setItems(part("notes"), notes);
  setItems(part("changes"), changes);
  part("load").hidden = !changes.length;
  part("again").hidden = !error || typeof list === "string";
  part("respell").hidden = spellings.length < 2;
  show("sheet=preview");
}

on("click", "[data-cast-choose]", () => document.querySelector("[data-cast-file]").click());

on("change", "[data-cast-file]", async (input) => {
  if (!input.files.length) return;
  list = await input.files[0].arrayBuffer();
  input.value = ""; // Otherwise choosing the same file again would fire no `change` event.
  const answer = await post("/api/cast/spellings");
  spellings = answer.spellings ?? [];
  if (answer.error) showPreview(answer);
  else if (spellings.length > 1) askSpelling();
  else preview(spellings[0]);
});

on("submit", "#pasted", (form, event) => {
  event.preventDefault();
  list = form.elements.rows.value;
  spellings = [];
  preview();
});

on("click", "[data-cast-load]", async () => {
  const answer = await read(true);
  if (answer.error) return showPreview(answer);
  discard(document.forms.pasted);
  closeSheet();
  // Focus the search box, or typing a name would trigger the laptop's shortcuts.
  const { letters } = document.forms.door.elements;
  letters.hidden = false;
  letters.focus();
});

// A reload loses the list, so close the preview instead of restoring it empty.
if (["summary", "likely"].some((name) => !part(name).closest("[hidden]"))) closeSheet();
