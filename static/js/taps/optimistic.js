// Optimistic updates: shows the effect of queued taps on top of the server's fragments, so that
// what was entered is visible and is not offered again. No game rule is repeated here.
//
// A fight or a duel comes with all its remaining steps, in `data-steps`. Each step sets some facts,
// such as `round` or `action`, which hold until a later step or a tap changes them.
//
//   data-leads-to="next"       A tap here ends the step. A step's name in place of "next" jumps there.
//   data-sets="a=1&b=2"        A tap here sets these facts.
//   data-brief="hits"          Lists the tap among the steps passed, with this word and the input.
//   data-outdates="form-id"    A tap here invalidates that form's draft.
//   data-when="a=1&b=2 c=3"    Shown if both a and b match, or if c does.
//   data-says="round"          Its text is this fact.
//   data-fact="a"              This switch's position is a fact.
//
// Any other tap disables its own button, and those that the frame lists as its alternatives.

import { cue } from "../widgets/cues.js";
import { discard, hasDraft, restoreAll } from "./drafts.js";
import { all, newElement, setText, whenever } from "../page.js";
import { pending } from "./queue.js";

const ALTERNATIVES = JSON.parse(document.body.dataset.alternatives);

const pairs = (text) => Object.fromEntries(new URLSearchParams(text));
const holds = (text, facts) => text !== "" && Object.entries(pairs(text)).every(([name, value]) => facts[name] === value);
const sequence = () => document.querySelector("[data-steps]");
const stepsOf = (root) => JSON.parse(root?.dataset.steps ?? "[]");

function commandOf(control) {
  const { revision, ...command } = JSON.parse(control.dataset.command);
  return command;
}

/** Stored with a queued tap, so that its effect can be shown even after a reload. */
export function optimisticMarks(control) {
  const near = (name) => control.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  const steps = stepsOf(sequence());
  const here = steps.findIndex(({ id }) => id === sequence().dataset.step);
  const next = near("leads-to") === "next" ? steps[here + 1] : steps.find(({ id }) => id.endsWith(`-${near("leads-to")}`));
  const typed = control.matches("form") ? [...new FormData(control).values()].filter(Boolean) : [];
  return {
    command: commandOf(control),
    // Any command for a table changes its fight, so the queue needs this even if the command has none.
    revision: commandOf(control).table ? steps[0]?.facts.revision : undefined,
    step: steps[here]?.id,
    stepName: steps[here]?.name,
    leadsTo: next?.id,
    laterSteps: steps.slice(here + 1).map(({ id }) => id),
    sets: pairs(near("sets")),
    outdates: near("outdates"),
    brief: near("brief") && `${near("brief")} ${typed.join(", ")}`.trim(),
  };
}

/** Otherwise, steps that were tapped before a volley would be sent as the steps left after it. */
export function discardOutdated(formId) {
  const form = formId && document.getElementById(formId);
  if (!form || !hasDraft(form)) return;
  discard(form);
  cue("The steps that you had tapped under “Result only” are cleared, since this volley changes them.");
}

/** Whether the step that this tap ended is still to be played on the laptop. */
export const canBeReentered = ({ leadsTo, step }) => Boolean(leadsTo) && stepsOf(sequence()).some(({ id }) => id === step);

/** Whether this tap was made at the step that the laptop has now. */
export const isAtCurrentStep = ({ step }) => Boolean(step) && stepsOf(sequence())[0]?.id === step;

// Every change to the page is recorded, so that it can be reverted before the page is patched.

let reversals = [];

function override(element, attribute, value) {
  const assign = (to) => (typeof to === "string" ? element.setAttribute(attribute, to) : element.toggleAttribute(attribute, Boolean(to)));
  const old = element.getAttribute(attribute);
  reversals.push(() => assign(old));
  assign(value);
}

function overrideText(element, text) {
  const old = element.textContent;
  reversals.push(() => setText(element, old));
  setText(element, text);
}

function revertAll() {
  for (const reverse of reversals.reverse()) reverse();
  reversals = [];
}

// Switches

const opposite = (command) =>
  Object.fromEntries(Object.entries(command).map(([name, value]) => [name, typeof value === "boolean" ? !value : value]));
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isSwitch = (control) => control.matches(".switch") && !isSame(commandOf(control), opposite(commandOf(control)));

function flipSwitches(taps) {
  for (const button of all("[data-command]").filter(isSwitch)) {
    const offered = commandOf(button);
    const last = taps.filter(({ command }) => isSame(command, offered) || isSame(command, opposite(offered))).pop();
    if (!isSame(last?.command, offered)) continue;
    override(button, "data-command", JSON.stringify(opposite(JSON.parse(button.dataset.command))));
    override(button, "aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  }
}

// Steps

/** The first step that no tap has ended, the facts there, and the taps that led to it. */
function currentStep(steps, taps) {
  const [facts, passed] = [{}, []];
  const placeOf = (id) => steps.findIndex((step) => step.id === id);
  for (let index = 0; ; ) {
    const step = steps[index];
    const made = taps.filter((tap) => tap.step === step.id);
    Object.assign(facts, step.facts, ...made.map((tap) => tap.sets));
    // A tap that skips steps still counts if the laptop has since passed the step where it was made.
    const ending = taps.find((tap) => placeOf(tap.step) <= index && placeOf(tap.leadsTo) > index);
    if (!ending) return { step, facts, passed };
    passed.push(ending);
    index = placeOf(ending.leadsTo);
  }
}

function showCurrentStep(root, taps) {
  const steps = stepsOf(root);
  const { step, facts, passed } = currentStep(steps, taps);
  for (const button of all("[data-fact]")) facts[button.dataset.fact] = button.getAttribute("aria-pressed");
  override(root, "data-step", step.id);
  override(root, "data-optimistic", passed.length > 0);
  override(root, "data-unseen", facts.unseen === "true");
  for (const part of all("[data-when]")) {
    const isOff = !part.dataset.when.split(" ").some((text) => holds(text, facts));
    override(part, "hidden", isOff);
    if (part.matches("input")) override(part, "disabled", isOff);
  }
  for (const part of all("[data-says]")) overrideText(part, facts[part.dataset.says]);
  for (const button of all(".segments [data-sets]")) override(button, "aria-pressed", String(holds(button.dataset.sets, facts)));
  for (const item of all("[data-stands-for]")) override(item, "aria-current", item.dataset.standsFor === facts.action && "step");
  for (const control of all("[data-command*=revision]")) {
    override(control, "data-command", control.dataset.command.replaceAll(steps[0].facts.revision, facts.revision));
  }
  for (const { stepName, brief } of passed.filter((tap) => tap.brief)) {
    const item = newElement("li", { textContent: `${stepName}: ${brief}` });
    root.querySelector("[data-passed]").append(item);
    reversals.push(() => item.remove());
  }
}

// Everything else

/** Keys for what a command decides. While it waits, commands with the same key are disabled. */
function subjectsOf(command) {
  if (command.type === "batch") return command.commands.flatMap(subjectsOf);
  return ALTERNATIVES.flatMap(({ types, about }, group) =>
    types.includes(command.type) ? [JSON.stringify([group, ...about.map((field) => command[field])])] : [],
  );
}

function disableSettled(taps) {
  const settled = taps.flatMap(({ command }) => subjectsOf(command));
  for (const control of all("[data-command]:not([data-route])")) {
    if (isSwitch(control) || control.closest("[data-leads-to], .segments")) continue;
    // Only buttons: a form may be filled in again to make another entry.
    const wasTapped = control.matches("button") && taps.some(({ command }) => isSame(command, commandOf(control)));
    if (!wasTapped && !subjectsOf(commandOf(control)).some((subject) => settled.includes(subject))) continue;
    for (const button of control.matches("form") ? all("button:not([data-dismiss])", control) : [control]) override(button, "disabled", true);
    override(control, "data-waits", wasTapped ? "this" : "another");
  }
}

/** While taps are waiting, Undo opens their list, so its label names the last of them. */
function relabelUndo({ words }) {
  for (const button of all(".undo")) {
    override(button, "disabled", false);
    override(button, "data-command", JSON.stringify({ type: "undo" }));
    for (const note of all("small", button)) overrideText(note, `Waiting: ${words}`);
  }
}

/** Call this after changing a button's `data-command`. It runs by itself after a patch or a tap. */
export function applyPendingTaps() {
  revertAll();
  const taps = pending().filter((tap) => tap.command);
  if (!taps.length) return;
  flipSwitches(taps);
  if (sequence()) showCurrentStep(sequence(), taps);
  disableSettled(taps);
  relabelUndo(taps[taps.length - 1]);
}

let applied = "[]";

function update() {
  if (applied === (applied = JSON.stringify(pending()))) return;
  applyPendingTaps();
  restoreAll();
}

document.addEventListener("patching", () => {
  revertAll();
  applied = "[]";
});
whenever(["patched", "queued"], update);
