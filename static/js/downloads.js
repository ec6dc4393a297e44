// Asking the laptop for something that takes a while to make, such as a zip.

import { newElement, station } from "./page.js";

const NO_ANSWER = "The laptop did not answer. Try again.";

export const address = (path, more) => `/api/${path}?${new URLSearchParams({ station, ...more })}`;

/** Resolves to the headers and the whole body, or rejects with a sentence for the user. */
export async function ask(path, more, format = "blob") {
  const noAnswer = () => Promise.reject(NO_ANSWER);
  const response = await fetch(address(path, more)).catch(noAnswer);
  const body = await response[response.ok ? format : "json"]().catch(noAnswer);
  return response.ok ? { headers: response.headers, body } : Promise.reject(body.error);
}

/** Saves the answer under the name that the laptop gives it, and resolves to its headers. */
export async function download(path, more) {
  const { headers, body } = await ask(path, more);
  const name = headers.get("Content-Disposition").split('"')[1];
  newElement("a", { href: URL.createObjectURL(body), download: name }).click();
  return headers;
}
