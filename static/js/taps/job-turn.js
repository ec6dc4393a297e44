// The turn that a job belongs to: the one in which it was begun, or last turn if the umpire says so.

import { all, emit, stationQuery, isShown, tabStorage, on, page, setText, whenever } from "../page.js";
import "../widgets/panels.js"; // First, so that it has reopened the sheet when `draw` runs after a patch.
import { get } from "../link/http.js";

// A job untouched for this long counts as abandoned, so that the next job does not inherit its turn.
const ABANDONED_MS = 300_000;
const DATED = document.querySelector("[data-dated]").dataset.dated.split(" ");
const KEY = `job:${page}`;

// Only in a game that accepts entries for last turn. Both move into the job's sheet, if it has one.
const [offer, notice] = ["offer", "notice"].map((name) => document.querySelector(`[data-last-turn=${name}]`));
const strip = notice?.parentElement;

/** The log's text for the latest late entry, whose result this turn's screen does not show. */
let outcome = "";
let hadSheet = false;
let shownTurn;

const thisTurn = () => Number(document.querySelector("[data-turn]").dataset.turn);
const isDated = ({ type, commands = [] }) => DATED.includes(type) || commands.some(isDated);
const sendsDated = (element) => isDated(JSON.parse(element?.dataset.command ?? "{}"));

/** The open sheet, if it has a form or a button for a dated command. */
const datedSheet = () =>
  all(".veil .sheet")
    .filter((sheet) => isShown(sheet) && [sheet.closest("form"), ...all("[data-command]", sheet)].some(sendsDated))
    .pop();

/** The job in progress: {turn, touchedAt}, and `inSheet` if closing its sheet abandons it. */
function job() {
  const begun = tabStorage.get(KEY);
  if (!begun || Date.now() - begun.touchedAt >= ABANDONED_MS) return null;
  // A job from any other turn is stale: a correction or an undo has changed the turn since.
  return [thisTurn() - 1, thisTurn()].includes(begun.turn) ? begun : null;
}

function touch(beginning) {
  if (notice) tabStorage.set(KEY, { turn: thisTurn(), ...beginning, ...job(), touchedAt: Date.now() });
}

const jobsTurn = () => job()?.turn ?? thisTurn();

/** What the socket adds to its address, so that the page shows the allowances of the job's turn. */
export const lateTurnQuery = () => (jobsTurn() < thisTurn() ? { for_turn: jobsTurn() } : {});

/** Adds `for_turn` to a command that accepts it. */
export const dated = (command) => (isDated(command) ? { for_turn: jobsTurn(), ...command } : command);

/** Call it once a request is accepted, or left waiting. */
export async function finishJob(request, seq) {
  if (!isDated(request)) return;
  tabStorage.remove(KEY);
  outcome = "";
  draw();
  if (!seq || request.for_turn >= thisTurn()) return;
  const answer = await get(`/api/journal?before=${seq + 1}&limit=1&${stationQuery}`);
  const [entry] = answer?.entries ?? [];
  outcome = entry ? [entry.text, ...entry.details].join("\n") : "";
  draw();
}

function followSheet(sheet) {
  if (sheet && !hadSheet) touch({ inSheet: true });
  if (!sheet && job()?.inSheet) tabStorage.remove(KEY);
  hadSheet = Boolean(sheet);
}

function draw() {
  if (!notice) return;
  const sheet = datedSheet();
  followSheet(sheet);
  const [turn, now] = [jobsTurn(), thisTurn()];
  const [isLate, header] = [turn < now, sheet?.querySelector("header")];

  notice.hidden = !isLate && (!outcome || Boolean(sheet));
  notice.classList.toggle("entered-late", !isLate);
  setText(notice.firstElementChild, isLate ? `This counts for turn ${turn}, which has ended.` : outcome);
  setText(notice.lastElementChild, isLate ? `Count it for turn ${now}` : "Done");
  if (header && header.nextElementSibling !== notice) header.after(notice);
  if (!header && notice.parentElement !== strip) strip.append(notice);

  const host = header ?? document.querySelector("[data-last-turn=host]");
  offer.hidden = isLate;
  if (!host) offer.remove();
  else if (offer.parentElement !== host) host.insertBefore(offer, header?.lastElementChild ?? null);

  const wanted = lateTurnQuery().for_turn;
  if (wanted !== shownTurn) {
    shownTurn = wanted;
    emit("job-turn-changed");
  }
}

on("click", "[data-last-turn=offer]", () => {
  tabStorage.set(KEY, { turn: thisTurn() - 1, touchedAt: Date.now(), inSheet: hadSheet });
});
on("click", "[data-last-turn=notice] button", () => {
  tabStorage.remove(KEY);
  outcome = "";
});
for (const type of ["click", "input"]) {
  on(type, "form[data-command], .sheet", (part) => (hadSheet || sendsDated(part)) && touch({ inSheet: hadSheet }));
  // After the other modules' listeners, which may open or close a sheet.
  addEventListener(type, draw);
}
setInterval(draw, 1000);
whenever(["patched"], draw);
