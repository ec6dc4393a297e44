// Counts down from the anchor that the server sent, and cues each change of phase.

import { cue } from "./cues.js";
import { all, setText, whenever } from "../page.js";
import { minutesAndSeconds, serverTime, twoDigits } from "../link/server-time.js";

const STATUS_LABELS = {
  waiting: "Not started",
  paused: "Paused",
  break: "Break",
  overtime: "Overtime",
  over: "Game over",
  running: "Time left",
};

const MINUTES_A_DAY = 24 * 60;

let clock;
let lastCue;

function timeOfDay(time) {
  const inTheHall = new Date((time + clock.utc_offset_s) * 1000);
  return `${twoDigits(inTheHall.getUTCHours())}:${twoDigits(inTheHall.getUTCMinutes())}`;
}

// Takes the shorter way round a 24-hour clock, since a day can end after midnight.
function minutesLate(finish) {
  const [projected, planned] = [finish, clock.planned_finish].map((time) => {
    const [hour, minute] = time.split(":").map(Number);
    return hour * 60 + minute;
  });
  return ((projected - planned + 1.5 * MINUTES_A_DAY) % MINUTES_A_DAY) - MINUTES_A_DAY / 2;
}

function drawFinish(finish) {
  const late = minutesLate(finish);
  write("finish", finish);
  for (const line of all("[data-against-the-plan]")) {
    setText(line, late > 0 ? `${late} min after the planned ${clock.planned_finish}` : `Planned: ${clock.planned_finish}`);
    line.classList.toggle("late", late > 0);
  }
}

function statusOf(remaining) {
  if (clock.over) return "over";
  if (clock.break_until) return "break";
  if (clock.running_since === null) return clock.started ? "paused" : "waiting";
  return remaining <= 0 && clock.overtime_reason ? "overtime" : "running";
}

function write(attribute, text) {
  for (const element of all(`[data-${attribute}]`)) setText(element, text);
}

function tick() {
  const now = serverTime();
  const elapsed = clock.banked_s + (clock.running_since === null ? 0 : now - clock.running_since);
  const remaining = clock.length_s - elapsed;
  const state = statusOf(remaining);
  const breakLeft = Math.max((clock.break_until ?? now) - now, 0);
  const open = clock.windows.filter((w) => w.start_s <= Math.max(elapsed, 0) && elapsed < w.end_s);
  const noPhase = clock.over ? STATUS_LABELS.over : remaining <= 0 && clock.overtime_reason ? STATUS_LABELS.overtime : "Change-over";
  const phases = open.map((phase) => phase.name).join(" · ") || noPhase;

  document.documentElement.dataset.clock = state;
  document.documentElement.toggleAttribute("data-early", clock.has_last_turn && !clock.over && elapsed < clock.windows[0].end_s);
  write("clock-status", STATUS_LABELS[state]);
  write("time-left", minutesAndSeconds(state === "break" ? breakLeft : remaining));
  write("open-phases", phases);
  drawFinish(timeOfDay(now + breakLeft + Math.max(remaining, 0) + clock.later_turns_s + 30));
  drawTimeline(elapsed, open);
  for (const job of all("[data-job]")) {
    job.classList.toggle("due", open.some(({ jobs }) => jobs.includes(job.dataset.job)));
  }
  cueIfChanged(state, phases);
}

function drawTimeline(elapsed, open) {
  const share = Math.min(Math.max(elapsed / clock.length_s, 0), 1);
  for (const line of all(".timeline")) line.style.setProperty("--now", `${(share * 100).toFixed(1)}%`);
  for (const row of all("[data-phase]")) {
    const phase = clock.windows.find(({ id }) => id === row.dataset.phase);
    const [isOpen, isPast] = [open.includes(phase), elapsed >= phase.end_s];
    row.className = isOpen ? "open" : isPast ? "past" : "";
    const wait = minutesAndSeconds((isOpen ? phase.end_s : phase.start_s) - elapsed);
    setText(row.lastElementChild, isOpen ? `${wait} left` : isPast ? "done" : `in ${wait}`);
  }
  const next = clock.windows.find((phase) => phase.start_s > Math.max(elapsed, 0));
  const where = next?.where ? ` (${next.where})` : "";
  write("next-phase", next ? `Next: ${next.name}${where} in ${minutesAndSeconds(next.start_s - elapsed)}` : "");
}

function cueIfChanged(state, phases) {
  const words = state === "running" ? `Turn ${clock.turn}: ${phases}` : STATUS_LABELS[state];
  if (lastCue !== undefined && lastCue !== words && !["waiting", "over"].includes(state)) cue(words);
  lastCue = words;
}

whenever(["patched"], () => {
  clock = JSON.parse(document.querySelector(".clock").dataset.clock);
  tick();
});
setInterval(tick, 250);
