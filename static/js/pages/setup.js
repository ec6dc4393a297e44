// The Setup page: its controls, and the bar that saves the draft.

import { all, isLinked, newElement, on, setText, whenever } from "../page.js";
import { show, closeSheet } from "../widgets/panels.js";
import { parsed } from "../editor/controls.js";
import { act, enter, forget, overtaken, put, remember, rowsNow, settled, unsent, upload } from "../editor/draft.js";
import "../editor/steps.js";
import "../editor/map/adding.js";
import "../editor/export.js";
import "../editor/proof.js";
import "../editor/writing.js";

let isJustSaved = false;

const controlFor = ({ dataset }) => document.getElementById(dataset.for);

on("input", "[data-keys]", (control, { target }) => {
  if (target.type === "file") return;
  isJustSaved = false;
  enter(control, undefined, target.matches("select, [type=checkbox], [type=radio]") ? 0 : undefined);
});

on("click", "[data-puts]", (button) => {
  const control = controlFor(button);
  put(control, parsed(button, "puts"));
  control.focus();
});

on("change", "[data-uploads]", async (box) => {
  const [file] = box.files;
  const words = box.nextElementSibling;
  const before = words.textContent;
  if (!file) return;
  setText(words, "Sending the picture…");
  const path = await upload(file, box.dataset.uploads);
  setText(words, before);
  box.value = "";
  if (path) put(controlFor(box), path);
});

async function save() {
  const before = Object.keys(overtaken).length;
  if ((await settled()) && document.getElementById("see-faults")) return show("sheet=faults");
  // What this tab typed was not taken, so the draft is not what its user meant to save.
  if (Object.keys(overtaken).length > before) return;
  if (await act("draft/save")) isJustSaved = true;
  drawBar();
}

on("click", "[data-save]", save);
on("click", "[data-changes]", (button) => act("draft", { changes: parsed(button, "changes"), rows: rowsNow() }));
on("click", "[data-take-back]", (button) => act("draft/take-back", { seq: parsed(button, "takeBack") }));
on("keydown", "input[data-keys]", (_, { key }) => key === "Enter" && document.querySelector("[data-save]:enabled") && save());
on("click", "[data-discard]", async () => (await act("draft/discard")) && (forget(), closeSheet()));

function drawBar() {
  const status = document.querySelector("[data-saving]");
  const count = Number(status.closest("[data-unsaved]").dataset.unsaved);
  if (count) isJustSaved = false;
  const waits = "What you have entered is kept on this device, and is sent when the link is back.";
  setText(status, unsent() && !isLinked() ? waits : isJustSaved ? "✓ Saved, and entered in the log." : status.dataset.words);
  status.dataset.saving = count || unsent() ? "unsaved" : isJustSaved ? "saved" : "";
  document.querySelector("[data-save]").disabled = !count && !unsent();
}

/** What was typed over a newer value stays beside its field, or above the bar if that has gone. */
function drawOvertaken() {
  const shown = all("[data-overtaken-edit]");
  for (const notice of shown) if (!overtaken[notice.dataset.overtakenEdit]) notice.remove();
  for (const [id, edit] of Object.entries(overtaken)) {
    if (shown.some(({ dataset }) => dataset.overtakenEdit === id)) continue;
    const control = document.getElementById(id);
    const button = (textContent, onclick) => newElement("button", { type: "button", textContent, onclick });
    const typed = control?.matches("select") ? [...control.options].find(({ value }) => value === edit.value)?.text : edit.text;
    const notice = newElement(
      "div",
      { className: "notice overtaken" },
      newElement("p", {}, edit.error ?? `“${edit.label}” was changed on another screen, so what you entered was not taken.`),
      ...(typed ? [newElement("blockquote", {}, typed)] : []),
      ...(control ? [button("Use mine", () => put(control, edit.value))] : []),
      button("Let it go", () => delete overtaken[id] && remember()),
    );
    notice.setAttribute("role", "alert");
    notice.dataset.overtakenEdit = id;
    (document.getElementById(`${id}-faults`) ?? document.querySelector("[data-place]")).append(notice);
  }
}

whenever(["edited"], () => (drawBar(), drawOvertaken()));
