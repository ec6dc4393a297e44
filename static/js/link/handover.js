// The laptop has a new address. This page hands its waiting taps and its drafts over to it.

import { stationQuery, game, on, setText, station, whenever } from "../page.js";
import { closeSheet } from "../widgets/panels.js";
import { get, postTo } from "./http.js";
import { store, waiting } from "../taps/queue.js";

const ADDRESS = /^(?:https?:\/\/)?([\w.-]+|\[[\da-f:]+\])(?::(\d+))?(?:\/|$)/i;
const NOT_AN_ADDRESS = "That is not an address. It looks like 192.168.1.20:8000.";
const NO_ANSWER = "No console answers there. Check the address, and this device’s Wi-Fi.";
const ANOTHER_GAME = "The console there has another game, so nothing was handed over.";
const NEW_KEY = "Type this station’s code too. It is beneath its QR code on the laptop, and may have been replaced.";

/** Fetched in advance, while there is a link. It is not a key: see `app/web/routes/handover.py`. */
let proof;

whenever(["linked", "rekeyed"], async () => {
  const answer = await get(`/api/handover?${stationQuery}`);
  if (answer) ({ proof } = answer);
});

/** Uses only the host and port of what was typed. The port defaults to the current one. */
function originOf(typed) {
  const [, host, port = location.port] = typed.trim().match(ADDRESS) ?? [];
  return host && `http://${host}:${port}`;
}

/** Returns an error message, or "". It checks first, as a page cannot return from a wrong address. */
async function handOver({ address, code }) {
  const origin = originOf(address.value);
  if (!origin) return NOT_AN_ADDRESS;
  const claim = { game, station, proof: code.value.trim() || proof || "none" };
  const answer = await postTo(`${origin}/handover`, claim);
  if (answer.status !== 200) return NO_ANSWER;
  if (!answer.is_this_game) return ANOTHER_GAME;
  code.closest("label").hidden = answer.is_proven;
  if (!answer.is_proven) return NEW_KEY;

  closeSheet(); // Otherwise this sheet would be stored as open, and reopen at the new address.
  const drafts = Object.entries(sessionStorage).filter(([key]) => key.startsWith(`${station}:`));
  const payload = { claim, code: code.value.trim(), taps: waiting(), drafts, focus: location.search };
  // Otherwise a tap dropped at the new address could still be sent if this address came back.
  store([]);
  location.replace(`${origin}/handover#${encodeURIComponent(JSON.stringify(payload))}`);
  return "";
}

on("submit", "[data-handover]", async (form, event) => {
  event.preventDefault();
  const [button, problem] = ["button", "[role=alert]"].map((part) => form.querySelector(part));
  button.disabled = true;
  setText(problem, await handOver(form.elements));
  problem.hidden = !problem.textContent;
  button.disabled = false;
});
