// The server sends the tips that fit the game's state. The coach shows the first one
// whose `data-points-at` is visible, since only the page knows which sheet or keypad is open.

import { discard } from "../js/taps/drafts.js";
import { all, topLayer, isShown, on, whenever } from "../js/page.js";

const coach = document.querySelector(".coach");
let lastAdvice;

/** What lies under a sheet cannot be tapped. */
function tappable(selector) {
  const isInFront = (element) => topLayer().contains(element) || coach.contains(element);
  const isLive = (element) => element.closest(".tip") || (isShown(element) && !element.disabled);
  return selector ? all(selector).find((element) => isLive(element) && isInFront(element)) : undefined;
}

function mark(attribute, element) {
  for (const other of all(`[${attribute}]`)) other.removeAttribute(attribute);
  element?.setAttribute(attribute, "");
}

/** Twice, since WebKit then scrolls back to a tick box that has just taken the focus. */
function bringIntoView(elements) {
  const scroll = () => elements.forEach((each) => each?.scrollIntoView({ block: "nearest" }));
  scroll();
  requestAnimationFrame(scroll);
}

function advise() {
  const tips = all(".tip");
  const given = tips.find(({ dataset }) => tappable(dataset.pointsAt));
  for (const tip of tips) tip.hidden = tip !== given;
  const [target, remarked] = [tappable(given?.dataset.pointsAt), tappable(given?.dataset.remarks)];
  mark("data-pointed-at", target);
  mark("data-remarked", remarked);
  document.documentElement.style.setProperty("--coach-height", `${coach.offsetHeight}px`);
  // Scroll only when the advice changes, so that the learner can scroll away to look around.
  const advice = given && given.textContent + given.dataset.pointsAt;
  if (advice !== lastAdvice) bringIntoView([remarked, target]);
  lastAdvice = advice;
}

// Sheets and refusals emit no event when they open or close.
new MutationObserver((changes) => changes.some(({ target }) => !coach.contains(target)) && advise())
  .observe(document.body, { subtree: true, attributeFilter: ["hidden", "disabled"] });
whenever(["patched", "drafted"], advise);
addEventListener("resize", () => {
  lastAdvice = null;
  advise();
});

// Clear the keypad after a refusal, or any key would send the refused entry again.
on("click", "[data-refusal] [data-dismiss]", () => all("[data-keypad=sends]").forEach(discard));

// The next lesson's forms have the same names, and should not start half filled in.
on("submit", ".coach-ways", () => sessionStorage.clear());
