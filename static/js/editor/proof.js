// The printed pages beside a text. They are greyed from the first key until they show the draft again.

import { isLinked, newElement, on, setItems, setText, stationQuery, whenever } from "../page.js";
import { abortAfter } from "../link/http.js";

const SLOW_MS = 40_000;
const RETRY_MS = 2000;
const WIDTH = 1100;

const part = (name) => document.querySelector(`[data-${name}]`);
const wanted = () => part("proof") && `${part("proof").dataset.proof} ${part("proof").dataset.edition}`;
const isTyping = () => document.documentElement.hasAttribute("data-editing");

/** The laptop's last answer, with the `name` of its document and the `edition` that it shows. */
let last = {};
let isAsking = false;
let isLarge = false;

async function ask() {
  const [edition, name, [seen]] = [wanted(), part("proof").dataset.proof, JSON.parse(part("proof").dataset.edition)];
  isAsking = true;
  try {
    const response = await fetch(`/api/draft/proof?${new URLSearchParams({ document: name, width: WIDTH })}&${stationQuery}`, { signal: abortAfter(SLOW_MS) });
    const { proof, error, seen: drawn } = await response.json();
    const pages = proof ? await Promise.all(proof.pages.map(imageOf)) : name === last.name ? last.pages : [];
    // If another tab changed the draft meanwhile, a frame is on its way to say so.
    last = { name, proof, error, pages, edition: error || drawn === seen ? edition : undefined };
  } catch {
    return void setTimeout(() => ((isAsking = false), draw()), RETRY_MS);
  }
  isAsking = false;
  draw();
}

/** It is decoded before it is shown, so that the pages do not blink. */
async function imageOf(jpeg, index) {
  const image = newElement("img", { src: `data:image/jpeg;base64,${jpeg}`, alt: `Printed page ${index + 1}` });
  image.setAttribute("part", "page");
  await image.decode();
  return image;
}

function notesOn({ pages, page_count, stand_ins, warnings }) {
  const more = page_count > pages.length ? [`Only the first ${pages.length} pages are shown here.`] : [];
  const faults = stand_ins.length ? [`These have faults, so other values stand in for them here: ${stand_ins.join(", ")}.`] : [];
  return [...faults, ...warnings, ...more];
}

function draw() {
  const frame = part("proof");
  if (!frame) return;
  const isAnswered = last.edition === wanted() && !isTyping();
  const isCurrent = isAnswered && !last.error;
  const isOurs = last.name === frame.dataset.proof;
  const count = last.proof?.page_count;
  const waiting = isLinked() ? "Drawing the page…" : "This page is out of date. It is drawn again when the link is back.";
  frame.setAttribute("aria-busy", !isAnswered);
  frame.toggleAttribute("data-current", isCurrent);
  setText(part("proof-status"), isCurrent ? `As it will print: ${count} ${count === 1 ? "page" : "pages"}` : isAnswered ? last.error : waiting);
  part("proof-again").hidden = !isAnswered || isCurrent;
  part("enlarges").setAttribute("aria-pressed", isLarge);
  frame.classList.toggle("large", isLarge);
  setItems(part("proof-notes"), isOurs && last.proof ? notesOn(last.proof) : []);
  // A patch leaves a shadow root alone, so the pages keep their scrolling.
  const holder = document.getElementById("proof-pages");
  const root = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
  const pages = isOurs ? last.pages : [];
  if (root.firstChild !== (pages[0] ?? null)) root.replaceChildren(...pages);
  if (!isAsking && !isTyping() && isLinked() && last.edition !== wanted()) ask();
}

on("click", "[data-enlarges]", () => ((isLarge = !isLarge), draw()));
on("click", "[data-proof-again]", () => ((last.edition = undefined), draw()));
whenever(["patched", "edited", "linked"], draw);
