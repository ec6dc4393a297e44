// Shows the taps that wait, and asks what to do with one that the rules refused when it arrived.

import { setText, whenever } from "./page.js";
import { closeSheet } from "./panels.js";
import { newId } from "./post.js";
import { amend, isWatched, trouble, waiting } from "./queue.js";
import { hideRefusal, showRefusal } from "./refusals.js";

const strip = document.querySelector("[data-waiting]");
const list = document.querySelector("[data-waiting-list]");
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
let askedAbout;
let drawn;

function askAbout({ request, words, entered, refusal }) {
  const settle = (changes) => {
    hideRefusal();
    askedAbout = null;
    amend(request.id, changes && { ...changes, refusal: null });
  };
  const remedies = (refusal.remedies ?? []).map(({ label, command }) => [
    label,
    () => settle({ request: { id: newId(), signed: request.signed, ...command }, words: label, entered: [] }),
  ]);
  const ways = [...remedies, ["Try it again", () => settle({})], ["Drop it, and send the rest", () => settle(null)]];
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
  if (taps[0]?.refusal && askedAbout !== taps[0].request.id) {
    askedAbout = taps[0].request.id;
    askAbout(taps[0]);
  }
}

whenever(["queued"], draw);
