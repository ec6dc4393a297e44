// Sends what a button or a form asks for, once, and shows a refusal with its ways forward.

import { discardOutdated, optimisticMarks } from "./optimistic.js";
import { cue } from "../widgets/cues.js";
import { dated, finishJob } from "./job-turn.js";
import { discard } from "./drafts.js";
import { withFormLabels, describeTap } from "./labels.js";
import { fieldsOf } from "./fields.js";
import { all, isClosed, isLinked, isShown, on } from "../page.js";
import { show } from "../widgets/panels.js";
import { newId, pause, post } from "../link/http.js";
import * as queue from "./queue.js";
import { hideRefusal, showRefusal } from "./refusals.js";
import { signature } from "./signature.js";
import { whenRendered, refocus, refocusAfterQueuedTap } from "../link/socket.js";

// The second half of a double tap would land on whatever has taken the button's place.
const SETTLE_MS = 350;
const REPEAT_GUARD_MS = 4000;
const ANSWER_WAIT_MS = 3000;
const CANNOT_WAIT = document.body.dataset.cannotWait.split(" ");
const NO_ANSWER =
  "The laptop did not answer, so this may or may not have been entered. This screen will not send it later by itself. Sending it again is safe: it will count only once.";
const NO_LINK = "There is no link to the laptop, so this was not entered. It is not kept for later, when it might be wrong.";

const canWait = ({ type, commands = [] }) => !CANNOT_WAIT.includes(type) && commands.every(canWait);
const contentOf = ({ id, signed, ...command }) => JSON.stringify(command);

async function sendDirectly(request, { route = "commands", timeoutMs }) {
  // Once sent, a request can lie in a stalled network and arrive minutes later.
  if (!isLinked()) return { status: 0, error: NO_LINK };
  const answer = await post(route, request, timeoutMs);
  return answer.status || !isLinked() ? answer : post(route, request, timeoutMs);
}

/** Returns the answer if it comes soon, and otherwise leaves the tap waiting. */
async function sendQueued(request, { words, entered, marks }) {
  const waitMs = isLinked() && !queue.waiting().length ? ANSWER_WAIT_MS : 0;
  const answer = await Promise.race([queue.add({ request, words, entered, ...marks }), pause(waitMs)]);
  if (!answer?.seq) queue.stopWatching(request.id);
  return answer ?? { waits: true };
}

/** A button is disabled while its tap waits. A form is not, since it can be filled in afresh. */
function isAlreadyWaiting(request, origin) {
  const isRepeatable = !origin.form || (origin.entered.length && !contentOf(request).includes('"revision"'));
  return !isRepeatable && queue.pending().some((tap) => contentOf(tap.request) === contentOf(request));
}

/** `origin` describes the control: its words, its form, its `marks`, and its `data-` attributes. */
async function send(command, origin) {
  const root = document.documentElement;
  const request = { ...(origin.route ? {} : { ask_first: true }), ...dated(command), ...signature() };
  if (root.hasAttribute("data-busy")) return;
  // It is probably meant for the game that is running, which it would never reach.
  if (isClosed()) return cue("This game is closed, so that was not entered.");
  // An undo would take back an entry older than the waiting taps, so show those instead.
  if (request.type === "undo" && (queue.waiting().length || queue.pending().length)) return show("sheet=waiting");
  if (isAlreadyWaiting(request, origin)) return cue("That is waiting already.");
  root.toggleAttribute("data-busy", true);
  hideRefusal();
  const settled = pause(SETTLE_MS);
  const isReentering = queue.waiting().some((tap) => tap.isReopened);
  const answer = await (!origin.route && canWait(request) ? sendQueued(request, origin) : sendDirectly(request, origin));
  if (answer.status === 0) {
    origin.mayHaveArrived ||= !answer.error;
    const again = ["Send it again", () => send(request, origin)];
    showRefusal(origin.mayHaveArrived ? NO_ANSWER : NO_LINK, [again], null, [], "No answer from the laptop");
  } else if (answer.error) {
    refused(answer, request, origin);
  } else {
    // A `data-kept` form keeps its draft, so that an undo brings the form back filled in.
    if (origin.form && !origin.form.matches("[data-kept]")) discard(origin.form);
    if (!isReentering) discardOutdated(origin.marks?.outdates);
    finishJob(request, answer.seq);
    if (origin.then && answer.waits) refocusAfterQueuedTap(origin.then.includes("{seq}") ? "?" : origin.then);
    else if (origin.then) refocus(origin.then.replace("{seq}", answer.seq));
    if (answer.seq && isLinked()) await whenRendered(answer.seq);
    queue.stopWatching(request.id);
  }
  await settled;
  root.toggleAttribute("data-busy", false);
}

function refused({ error, fields, override, remedies = [] }, request, origin) {
  // A remedy of the same type takes the tap's place, and so closes its form.
  const originOf = (label, { type }) => (type === request.type ? origin : { words: label, entered: [] });
  const take = ({ label, command }) => [label, () => send({ id: newId(), ...command }, originOf(label, command))];
  const pass = (reason) => send({ ...request, override: reason }, origin);
  showRefusal(withFormLabels(origin.form, error, fields), remedies.map(take), override && { reason: override, pass });
}

const parsed = (json) => JSON.parse(json ?? "{}");

let guardedUntil = 0;

/** The next turn's End button appears in the same place, so a slow double tap would end two turns. */
function isAccidentalRepeat(button) {
  if (!button.matches(".repeat-guarded")) return false;
  const isTooSoon = performance.now() < guardedUntil;
  guardedUntil = isTooSoon ? 0 : performance.now() + REPEAT_GUARD_MS;
  return isTooSoon;
}

on("click", "button[data-command]", (button) => {
  if (isAccidentalRepeat(button)) return cue("This turn has only just begun. To end it too, tap again.");
  const { dataset, form } = button;
  send({ id: newId(), ...parsed(dataset.command) }, { ...dataset, form, marks: optimisticMarks(button), ...describeTap(button) });
});

/** A button adds its `data-fields` to the form's, and leaves out the one named by `data-without`. */
export function submit(form, button) {
  const fields = { ...fieldsOf(form), ...parsed(button?.dataset.fields) };
  delete fields[button?.dataset.without];
  const command = { ...parsed(form.dataset.command), ...fields };
  const { along } = form.dataset;
  const request = along ? { type: "batch", commands: [command, parsed(along)] } : command;
  send({ id: newId(), ...request }, { ...form.dataset, form, marks: optimisticMarks(form), ...describeTap(button, form) });
}

// The button is caught as it is clicked, because Safari 15 does not say which one submitted a form.
on("click", "form[data-command] button:not([type=button])", (button, event) => {
  event.preventDefault();
  if (isComplete(button.form)) submit(button.form, button);
});

/** Validates the form, naming any missing choice. A browser would only say “these options”. */
function isComplete(form) {
  for (const field of [...form.elements].filter((each) => each.matches("[type=radio], select"))) {
    field.setCustomValidity(field.validity.valueMissing ? promptFor(field) : "");
  }
  return form.reportValidity();
}

function promptFor(field) {
  const group = field.closest(field.type === "radio" ? "fieldset" : "label");
  const heading = (group?.querySelector("legend") ?? group?.firstChild)?.textContent.trim();
  return group?.dataset.wanted ?? (heading ? `Pick one under “${heading}” first.` : "Pick one of these first.");
}

on("change", "[type=radio], select", ({ form, name }) => {
  for (const field of form?.elements ?? []) if (field.name === name) field.setCustomValidity("");
});

// Enter would press a form's first button, even a hidden one or one of a die's six faces.
on("keydown", "form[data-command] input:not([readonly])", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const buttons = all("button:not([type=button])", field.form).filter(isShown);
  if (buttons.length === 1) buttons[0].click();
  else field.blur();
});
