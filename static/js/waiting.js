// Shows the taps that wait, and asks what to do with one that the rules refused when it arrived.

import { setText, whenever } from "./page.js";
import { closeSheet } from "./panels.js";
import { newId, post } from "./post.js";
import { amend, isWatched, trouble, waiting } from "./queue.js";
import { hideRefusal, showRefusal } from "./refusals.js";

const strip = document.querySelector("[data-waiting]");
const list = document.querySelector("[data-waiting-list]");
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
let askedAbout = null;
let drawn;
const NO_ANSWER = "The laptop did not answer.";

function askAbout({ request, words, entered, refusal }) {
  const settle = (changes) => {
    hideRefusal();
    askedAbout = null;
    amend(request.id, changes && { ...changes, refusal: null });
  };
  // A remedy either takes the tap's place, or clears its way. That kind may be a clock command.
  const take = async (remedy) => {
    if (remedy.type === request.type) return settle({ request: remedy });
    hideRefusal();
    const { status, error } = await post("commands", remedy);
    if (status === 200) settle({});
    else askAbout({ request, words, entered, refusal: { ...refusal, error: error ?? NO_ANSWER } });
  };
  const remedies = (refusal.remedies ?? []).map(({ label, command }) => [
    label,
    () => take({ id: newId(), signed: request.signed, ...command }),
  ]);
  const again = refusal.isStale ? [] : [["Try it again", () => settle({})]];
  const ways = [...remedies, ...again, ["Drop it, and send the rest", () => settle(null)]];
  const pass = (override) => settle({ request: { ...request, override } });
  const sentence = [`“${words}” had to wait, and was then refused.`, refusal.error].join("\n\n");
  showRefusal(sentence, ways, refusal.override && { reason: refusal.override, pass }, entered);
}

function row(tap) {
  const details = element("small", { textContent: tap.entered.join(" · ") });
  const [textContent, onclick] = tap.refusal
    ? ["Refused: see why", () => askAbout(tap)]
    : ["Drop", () => amend(tap.request.id, null)];
  return element("li", {}, element("p", {}, tap.words, details), element("button", { type: "button", textContent, onclick }));
}

function draw() {
  const taps = waiting().filter((tap) => !isWatched(tap));
  const count = taps.length === 1 ? "1 tap is waiting" : `${taps.length} taps are waiting`;
  const why = taps[0]?.refusal ? "The first was refused." : trouble || `Last: ${taps[taps.length - 1]?.words}`;
  strip.hidden = !taps.length;
  setText(strip.querySelector("b"), count);
  setText(strip.querySelector("small"), why);
  if (drawn !== (drawn = JSON.stringify(taps))) list.replaceChildren(...taps.map(row));
  if (!taps.length && !list.closest("[hidden]")) closeSheet();
  const refused = taps[0]?.refusal ? taps[0].request.id : null;
  if (refused === askedAbout) return;
  askedAbout = refused;
  if (refused) askAbout(taps[0]);
  else hideRefusal(); // Another tab has settled it.
}

whenever(["queued"], draw);
