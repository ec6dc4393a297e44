// Shows the taps that wait, and asks what to do with one that the rules refused when it arrived.

import { canBeReentered, isAtCurrentStep } from "./optimistic.js";
import { newElement, setText, whenever } from "../page.js";
import { closeSheet } from "../widgets/panels.js";
import { newId, post } from "../link/http.js";
import { amend, isWatched, withoutChecksum, store, tapsOfItsFight, retryReason, waiting } from "./queue.js";
import { hideRefusal, showRefusal } from "./refusals.js";

const strip = document.querySelector("[data-waiting]");
const list = document.querySelector("[data-waiting-list]");
let askedAbout = null;
let drawn;
const NO_ANSWER = "The laptop did not answer.";

const detailsOf = ({ leadsTo, stepName, entered }) => [leadsTo && stepName, ...entered].filter(Boolean);

function askAbout(tap) {
  const { request, words, refusal } = tap;
  const settle = (changes) => {
    hideRefusal();
    askedAbout = null;
    amend(request.id, changes && { ...changes, refusal: null });
  };
  // A remedy of the same type replaces the tap. Any other is sent first, and unqueued: it may be a clock command.
  const take = async (remedy) => {
    if (remedy.type === request.type) return settle({ request: remedy });
    hideRefusal();
    const { status, error } = await post("commands", remedy);
    if (status === 200) settle({});
    else askAbout({ ...tap, refusal: { ...refusal, error: error ?? NO_ANSWER } });
  };
  const remedies = (refusal.remedies ?? []).map(({ label, command }) => [
    label,
    () => take({ id: newId(), signed: request.signed, ...command }),
  ]);
  const related = tapsOfItsFight(tap).map((other) => other.request.id);
  const dropRelated = () => store(waiting().filter((other) => !related.includes(other.request.id)));
  const choices = [
    ...remedies,
    refusal.isStale && isAtCurrentStep(tap) && !remedies.length && ["Enter it all the same", () => settle({ request: withoutChecksum(tap) })],
    canBeReentered(tap) && ["Enter it afresh, and keep the rest", () => settle({ isReopened: true })],
    !refusal.isStale && ["Try it again", () => settle({})],
    ["Drop it, and send the rest", () => settle(null)],
    refusal.isStale && !isAtCurrentStep(tap) && related.length > 1 && [`Drop all ${related.length} taps for this fight`, dropRelated],
  ].filter(Boolean);
  const pass = (override) => settle({ request: { ...request, override } });
  const sentence = [`“${words}” had to wait, and was then refused.`, refusal.error].join("\n\n");
  showRefusal(sentence, choices, refusal.override && { reason: refusal.override, pass }, detailsOf(tap));
}

function reopen({ request }) {
  amend(request.id, { isReopened: true });
  closeSheet();
}

function actionFor(tap, isLast) {
  if (tap.refusal) return ["Refused: see why", () => askAbout(tap)];
  // Later taps of a fight depend on this step, so it can be replaced but not dropped.
  if (!isLast && !tap.isReopened && canBeReentered(tap)) return ["Enter it afresh", () => reopen(tap)];
  return ["Drop", () => amend(tap.request.id, null)];
}

function row(tap, index, taps) {
  const details = newElement("small", { textContent: tap.isReopened ? "To be entered afresh" : detailsOf(tap).join(" · ") });
  const [textContent, onclick] = actionFor(tap, index === taps.length - 1);
  return newElement("li", {}, newElement("p", {}, tap.words, details), newElement("button", { type: "button", textContent, onclick }));
}

function draw() {
  const taps = waiting().filter((tap) => !isWatched(tap));
  const count = taps.length === 1 ? "1 tap is waiting" : `${taps.length} taps are waiting`;
  const reopened = taps.find((tap) => tap.isReopened);
  const holdUp = taps[0]?.refusal ? "The first was refused." : reopened && `First enter afresh: ${reopened.stepName}`;
  const why = holdUp || retryReason || `Last: ${taps[taps.length - 1]?.words}`;
  strip.hidden = !taps.length;
  setText(strip.querySelector("b"), count);
  setText(strip.querySelector("small"), why);
  if (drawn !== (drawn = JSON.stringify([taps, taps.map(canBeReentered)]))) list.replaceChildren(...taps.map(row));
  if (!taps.length && !list.closest("[hidden]")) closeSheet();
  // The fight's current state may arrive after the refusal, and then changes the choices.
  const refused = taps[0]?.refusal ? [taps[0].request.id, isAtCurrentStep(taps[0]), canBeReentered(taps[0])].join() : null;
  if (refused === askedAbout) return;
  askedAbout = refused;
  if (refused) askAbout(taps[0]);
  else hideRefusal(); // Another tab has settled it.
}

whenever(["queued", "patched"], draw);
