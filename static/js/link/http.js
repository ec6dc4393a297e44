// One try at sending something to the laptop, or at asking it for something.

import { asker } from "../page.js";

const PATIENCE_MS = 4000;

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// `crypto.randomUUID` is missing on plain http.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

/** Gives null unless the answer is a yes, and arrives whole. */
export const get = (address) => fetch(address).then((answer) => (answer.ok ? answer.json() : null)).catch(() => null);

export const post = (route, request, patienceMs) => postTo(`/api/${route}?${asker}`, request, patienceMs);

/** Gives the answer with its `status`, which is 0 if none came. It names no content type, for which
    a browser would first ask leave of another address. */
export async function postTo(address, request, patienceMs = PATIENCE_MS) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const response = await fetch(address, {
      method: "POST",
      body: JSON.stringify(request),
      signal: giveUp.signal,
    });
    return { ...(await response.json()), status: response.status };
  } catch {
    return { status: 0 };
  }
}
