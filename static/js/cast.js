// Sends the organisers' list to be read, shows what it would change, and then loads it.

import { discard } from "./taps/drafts.js";
import { newElement, on, setText, station } from "./page.js";
import { closeSheet, show } from "./widgets/panels.js";
import { signature } from "./taps/signature.js";

const NO_ANSWER = "The laptop did not take the list. Check that it is a cast list, and try again.";

const part = (name) => document.querySelector(`[data-preview=${name}]`);
const item = (textContent) => newElement("li", { textContent });

/** The very bytes that were previewed, even if the file has been saved again since. */
let list;

async function post(load) {
  const query = new URLSearchParams({ station, load, ...signature() });
  try {
    return await (await fetch(`/api/cast?${query}`, { method: "POST", body: list })).json();
  } catch {
    return { error: NO_ANSWER };
  }
}

function showPreview({ error, summary, notes = [], changes = [] }) {
  setText(part("summary"), error ?? `${summary} ${changes.length ? "" : "It would change nothing."}`);
  part("notes").replaceChildren(...notes.map(item));
  part("changes").replaceChildren(...changes.map(item));
  part("load").hidden = !changes.length;
  part("again").hidden = !error || typeof list === "string";
  show("sheet=preview");
}

on("click", "[data-cast-choose]", () => document.querySelector("[data-cast-file]").click());

on("change", "[data-cast-file]", async (input) => {
  if (!input.files.length) return;
  list = await input.files[0].arrayBuffer();
  input.value = ""; // Or choosing the same file again, once mended, would be no change.
  showPreview(await post(false));
});

on("submit", "#pasted", async (form, event) => {
  event.preventDefault();
  list = form.elements.rows.value;
  showPreview(await post(false));
});

on("click", "[data-cast-load]", async () => {
  const answer = await post(true);
  if (answer.error) return showPreview(answer);
  discard(document.forms.pasted);
  closeSheet();
  // Or the first name that is typed would be taken for the laptop's shortcuts.
  const { letters } = document.forms.door.elements;
  letters.hidden = false;
  letters.focus();
});

// A reload loses the list, and so must not bring back its empty preview.
if (!part("summary").closest("[hidden]")) closeSheet();
