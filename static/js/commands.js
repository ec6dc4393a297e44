// Sends what a button or a form asks for, once, and shows a refusal with its ways forward.

import { discard } from "./drafts.js";
import { fieldsOf } from "./fields.js";
import { all, isShown, on, station } from "./page.js";
import { hideRefusal, showRefusal } from "./refusals.js";
import { signer } from "./signer.js";
import { refocus } from "./socket.js";

// The second half of a double tap would land on whatever has taken the button's place.
const SETTLE_MS = 350;
const PATIENCE_MS = 2500;
const TRIES = 3;
const NO_ANSWER =
  "The laptop did not answer, so this may not have been entered. Sending it again is safe: it will count only once.";

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// `crypto.randomUUID` is missing on plain http.
const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

async function post(route, request) {
  for (let tried = 0; tried < TRIES; tried++) {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE_MS);
    try {
      const response = await fetch(`/api/${route}?station=${station}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(request),
        signal: giveUp.signal,
      });
      return await response.json();
    } catch {
      await pause(300);
    }
  }
  return null;
}

/** `origin` is the button or form that asked. A request keeps its id through every retry. */
async function send(request, origin) {
  const root = document.documentElement;
  if (root.hasAttribute("data-busy")) return;
  root.toggleAttribute("data-busy", true);
  hideRefusal();
  const settled = pause(SETTLE_MS);
  const answer = await post(origin.route ?? "commands", { ...request, ...signer() });
  if (answer === null) {
    showRefusal(NO_ANSWER, [["Send it again", () => send(request, origin)]]);
  } else if (answer.error) {
    refused(answer, request, origin);
  } else {
    if (origin.form) discard(origin.form);
    if (origin.then) refocus(origin.then.replace("{seq}", answer.seq));
  }
  await settled;
  root.toggleAttribute("data-busy", false);
}

function refused({ error, override, remedies = [] }, request, origin) {
  const ways = remedies.map(({ label, command }) => [label, () => send({ id: newId(), ...command }, {})]);
  const pass = (reason) => send({ ...request, override: reason }, origin);
  showRefusal(error, ways, override && { reason: override, pass });
}

const parsed = (json) => JSON.parse(json ?? "{}");

on("click", "button[data-command]", ({ dataset, form }) => {
  send({ id: newId(), ...parsed(dataset.command) }, { ...dataset, form });
});

/** A button adds its `data-fields` to the form's, and leaves out the one named by `data-without`. */
export function submit(form, button) {
  const fields = { ...fieldsOf(form), ...parsed(button?.dataset.fields) };
  delete fields[button?.dataset.without];
  const command = { ...parsed(form.dataset.command), ...fields };
  const { along } = form.dataset;
  const request = along ? { type: "batch", commands: [command, parsed(along)] } : command;
  send({ id: newId(), ...request }, { ...form.dataset, form });
}

// The button is caught as it is clicked, because Safari 15 does not say which one submitted a form.
on("click", "form[data-command] button:not([type=button])", (button, event) => {
  event.preventDefault();
  if (button.form.reportValidity()) submit(button.form, button);
});

// Enter would press a form's first button, even one that is out of sight or one of six faces.
on("keydown", "form[data-command] input:not([readonly])", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const buttons = all("button:not([type=button])", field.form).filter(isShown);
  if (buttons.length === 1) buttons[0].click();
  else field.blur();
});
