// A cue is always seen, and heard where sound is on.

import { all, whenever } from "./page.js";
import { prefers } from "./preferences.js";

const SHOWN_MS = 4000;
const READING_MS_PER_LETTER = 60;
const LONGEST_MS = 30000;
const LONG_FROM = 110;
const BELL_HZ = [660, 880];

const banner = document.querySelector("[data-cue-banner]");
const hint = document.querySelector("[data-sound-hint]");
let audio;
let seen;

export function cue(words) {
  const line = Object.assign(document.createElement("p"), { textContent: words });
  line.classList.toggle("long", words.length > LONG_FROM);
  banner.replaceChildren(...[...banner.children].slice(-1), line);
  const lasts = Math.min(SHOWN_MS + words.length * READING_MS_PER_LETTER, LONGEST_MS);
  setTimeout(() => line.remove(), lasts);
  chime();
}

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
  const items = all("[data-cue], [data-chime]");
  const idOf = ({ dataset }) => dataset.cue ?? dataset.chime;
  for (const item of items.filter((each) => seen && !seen.has(idOf(each))).reverse()) {
    if (item.dataset.cue) cue(item.textContent);
    else chime();
  }
  seen = new Set([...(seen ?? []), ...items.map(idOf)]);
});
