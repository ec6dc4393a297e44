// Cues: short announcements in a banner, with a chime if this device has sound on.

import { all, newElement, whenever } from "../page.js";
import { prefers } from "./preferences.js";

const SHOWN_MS = 4000;
const READING_MS_PER_LETTER = 60;
const LONGEST_MS = 30000;
const LONG_FROM = 110;
const PAGE_MS = 3000;
const ROOMY_PX = 200;
const GAP_PX = 8;
const BELL_HZ = [660, 880];

const banner = document.querySelector("[data-cue-banner]");
const hint = document.querySelector("[data-sound-hint]");
let audio;
let seen;
let pageTimer;
let endTimer;

export function cue(words) {
  const line = newElement("p", { textContent: words });
  line.classList.toggle("long", words.length > LONG_FROM);
  banner.replaceChildren(line, ...[...banner.children].slice(0, 1));
  const lasts = Math.min(SHOWN_MS + words.length * READING_MS_PER_LETTER, LONGEST_MS);
  chime();
  if (banner.matches(".in-bar")) showInTheBar(lasts);
  else setTimeout(() => line.remove(), lasts);
}

/** The bar has room for two lines, so a longer cue is shown two lines at a time. */
function showInTheBar(atLeastMs) {
  placeBanner();
  requestAnimationFrame(placeBanner); // By then the bar names the new phase.
  banner.scrollTop = 0;
  clearInterval(pageTimer);
  clearTimeout(endTimer);
  const pages = Math.ceil((banner.scrollHeight - 1) / banner.clientHeight);
  const lasts = Math.min(Math.max(atLeastMs, pages * PAGE_MS), LONGEST_MS);
  pageTimer = setInterval(() => (banner.scrollTop += banner.clientHeight), Math.max(lasts / pages, PAGE_MS));
  endTimer = setTimeout(() => {
    clearInterval(pageTimer);
    banner.replaceChildren();
  }, lasts);
}

/** Covers the bar's empty middle, or else its text, but never a control or the time left. */
function placeBanner() {
  if (!banner.matches(".in-bar") || !banner.firstChild) return;
  const parts = ["h1", ".turn", ".phases"].map((part) => document.querySelector(`.bar ${part}`));
  const [station, turn, phases] = parts.map((part) => part.getBoundingClientRect());
  const words = document.createRange();
  words.selectNodeContents(parts[2]);
  const from = (left, { right, top, height }) => ({ left, width: right - left, middle: top + height / 2 });
  const rooms = [
    from(words.getBoundingClientRect().right + GAP_PX, phases),
    from(station.left, station),
    from(phases.left, phases),
    from(turn.left, phases),
  ];
  const { left, width, middle } = rooms.find((room) => room.width >= ROOMY_PX) ?? rooms.pop();
  Object.assign(banner.style, { left: `${left}px`, maxWidth: `${width}px`, top: `max(${middle}px, 24px)` });
  banner.classList.toggle("roomy", width >= 2 * ROOMY_PX);
}

addEventListener("resize", placeBanner);

const isAllowed = () => audio?.state === "running";

export const hasSound = () => prefers("sound") && isAllowed();

export function chime(evenIfMuted = false) {
  if (!(evenIfMuted ? isAllowed() : hasSound())) return;
  BELL_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.22;
    const [bell, volume] = [audio.createOscillator(), audio.createGain()];
    bell.type = "triangle";
    bell.frequency.value = frequency;
    volume.gain.setValueAtTime(0.5, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 1.4);
    bell.connect(volume).connect(audio.destination);
    bell.start(start);
    bell.stop(start + 1.4);
  });
}

// A browser allows sound only after a tap.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume();
    if (hint) hint.hidden = true;
  });
}
if (hint) hint.hidden = !prefers("sound");

whenever(["patched"], () => {
  placeBanner();
  const items = all("[data-cue], [data-chime]");
  const idOf = ({ dataset }) => dataset.cue ?? dataset.chime;
  for (const item of items.filter((each) => seen && !seen.has(idOf(each))).reverse()) {
    if (item.dataset.cue) cue(item.textContent);
    else chime();
  }
  seen = new Set([...(seen ?? []), ...items.map(idOf)]);
});
