// When a device gives up a key, nothing that the key fetched may stay: not in another tab, behind
// the Back button or in a draft. Every page loads this first.

const LAST_DROP = "keys-dropped";
const atLoad = localStorage.getItem(LAST_DROP) ?? "";

if ((sessionStorage.getItem(LAST_DROP) ?? "") !== atLoad) {
  sessionStorage.clear();
  sessionStorage.setItem(LAST_DROP, atLoad);
}

/** Hides the page and loads it again, so that it shows only what the remaining keys allow. */
export function reloadHidden(address = location.pathname + location.search) {
  document.documentElement.style.display = "none";
  location.replace(address);
}

/** Posts to a route that drops cookies, and tells every tab. Returns the response, or null. */
export async function dropKeys(route, fields = {}) {
  const answer = await fetch(route, { method: "POST", body: new URLSearchParams(fields) }).catch(() => null);
  if (answer) localStorage.setItem(LAST_DROP, crypto.getRandomValues(new Uint32Array(2)).join());
  return answer;
}

// A tab that was asleep, or kept for the Back button, misses `storage` events.
for (const type of ["storage", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => (localStorage.getItem(LAST_DROP) ?? "") !== atLoad && reloadHidden());
}
