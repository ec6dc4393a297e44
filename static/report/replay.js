// Plays the map that templates/report/replay.html lays out.

const PACE_MS = 1800;

const replay = document.querySelector(".replay");
const slider = replay.querySelector("input");
const player = replay.querySelector("[data-play]");
const { replay_frames, captions } = JSON.parse(replay.querySelector("script").textContent);
const last = replay_frames.length - 1;
let timer = null;

function drawing(frame) {
  const lines = [];
  for (const [at, gone, added] of replay_frames.slice(0, frame + 1).flat()) lines.splice(at, gone, ...added);
  return lines.join("\n");
}

function show(frame) {
  slider.value = frame;
  const caption = captions[slider.valueAsNumber];
  slider.setAttribute("aria-valuetext", `${caption[0]}: ${caption[1]}`);
  replay.querySelector(".replay-stage").innerHTML = drawing(slider.valueAsNumber);
  replay.querySelectorAll(".replay-caption > *").forEach((line, n) => (line.textContent = caption[n]));
}

function stop() {
  clearInterval(timer);
  timer = null;
  player.textContent = "Play";
}

function advance() {
  show(slider.valueAsNumber + 1);
  if (slider.valueAsNumber === last) stop();
}

function play() {
  if (slider.valueAsNumber === last) show(0);
  timer = setInterval(advance, PACE_MS);
  player.textContent = "Pause";
}

function goTo(frame) {
  stop();
  show(frame);
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
player.addEventListener("click", () => (timer ? stop() : play()));
for (const button of replay.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => goTo(slider.valueAsNumber + Number(button.dataset.step)));
}
addEventListener("beforeprint", () => goTo(last));
replay.querySelector(".replay-controls").hidden = last === 0;
show(last);
