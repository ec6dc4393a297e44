// HTTP requests to the laptop. Each makes one attempt, and never throws.

import { stationQuery } from "../page.js";

const TIMEOUT_MS = 4000;

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// `crypto.randomUUID` is missing on plain http.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

/** A signal that aborts a request after this long. Safari 15 has none built in. */
export function abortAfter(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** Resolves to null unless the response is a success and its body arrives whole. */
export const get = (address) => fetch(address).then((answer) => (answer.ok ? answer.json() : null)).catch(() => null);

export const post = (route, request, timeoutMs) => postTo(`/api/${route}?${stationQuery}`, request, timeoutMs);

/** Resolves to the answer with its `status`, which is 0 if none came. No content type is set,
    because that would need a CORS preflight when posting to another address. */
export async function postTo(address, request, timeoutMs = TIMEOUT_MS) {
  try {
    const response = await fetch(address, { method: "POST", body: JSON.stringify(request), signal: abortAfter(timeoutMs) });
    return { ...(await response.json()), status: response.status };
  } catch {
    return { status: 0 };
  }
}
