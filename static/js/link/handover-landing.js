// Runs at the laptop's new address: stores the taps and drafts from `handover.js`, then joins.

import { setText } from "../page.js";
import { get, postTo } from "./http.js";

const say = (text) => setText(document.querySelector(".notice"), text);

function payloadInUrl() {
  try {
    return JSON.parse(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

async function receive({ claim, code, taps, drafts, focus }) {
  const { status, is_proven } = await postTo("/handover", claim);
  if (!status) return say("The laptop did not answer. Reload this page: your taps are kept in its address.");
  if (!is_proven) return say("This link is not from a screen of this game, so nothing was taken from it.");

  const { game, station } = claim;
  const key = `waiting:${game}:${station}`;
  const here = JSON.parse(localStorage.getItem(key) ?? "[]");
  const brought = taps.filter((tap) => !here.some(({ request }) => request.id === tap.request.id));
  localStorage.setItem(key, JSON.stringify([...brought, ...here]));
  for (const [name, value] of drafts) sessionStorage.setItem(name, value);
  history.replaceState(null, "", "/handover");

  if (code) await fetch("/join", { method: "POST", body: new URLSearchParams({ code }), redirect: "manual" }).catch(() => null);
  const hasJoined = await get(`/api/handover?${new URLSearchParams({ station, game })}`);
  if (hasJoined) return location.replace(`/at/${station}?${new URLSearchParams(focus)}`);
  const kept = taps.length === 1 ? "1 waiting tap has" : `${taps.length} waiting taps have`;
  say(taps.length ? `${kept} come over. Join as the same station, and they are sent.` : "This is the new address. Join as the same station.");
}

const payload = payloadInUrl();
if (payload) receive(payload);
else location.replace("/");
