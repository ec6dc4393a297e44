// Home's forms are plain ones. This makes a double click act once, and shows that one is at work.

if (location.search.startsWith("?key=")) history.replaceState(null, "", location.pathname);

// A question is the answer to a form, so Back or a reload would offer to send that form again.
if (document.querySelector("[data-question]")) history.replaceState(null, "", "/");

// The second half of a double click can land on the next page, such as on “Delete it for good”.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button, a")) event.preventDefault();
});

addEventListener("submit", (event) => {
  if (document.querySelector("form[aria-busy]")) event.preventDefault();
  else event.target.setAttribute("aria-busy", "true");
});

// The Back button can bring a page out of the browser's cache, and what is open may have changed.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const POLL_MS = 1000;
const STOPPED = "Urr Console has stopped on this laptop. Start it again, and it opens a new page.";
const FAILED = "The laptop could not look just now, and keeps trying.";

/** Keeps a part of the page current. It is redrawn only when it changes, so a tap is not lost. */
async function keepCurrent(part, seen = "", shown = "") {
  const answer = await fetch(`${part.dataset.live}?${new URLSearchParams({ seen })}`).catch(() => null);
  let html = answer?.status === 200 ? await answer.text().catch(() => shown) : shown;
  if (!answer?.ok) html = `<p class="notice" role="alert">${answer && answer.status !== 401 ? FAILED : STOPPED}</p>`;
  if (answer?.status !== 204) seen = answer?.headers.get("ETag") ?? "";
  if (html !== shown && !document.querySelector("form[aria-busy]")) {
    if (answer?.redirected) return location.assign(answer.url);
    part.innerHTML = shown = html;
  }
  setTimeout(keepCurrent, POLL_MS, part, html === shown ? seen : "", shown);
}

for (const part of document.querySelectorAll("[data-live]")) keepCurrent(part);

document.querySelector("[data-zip]")?.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const alert = target.closest(".card").querySelector("[role=alert]");
  const refuse = (textContent) => {
    Object.assign(alert, { textContent, hidden: false });
    target.value = "";
  };
  if (file.size > Number(target.dataset.limit)) return refuse(target.dataset.tooLarge);
  alert.hidden = true;
  target.form?.setAttribute("aria-busy", "true");
  const sending = fetch(`${target.dataset.zip}?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
  const answer = await sending.then((it) => it.json()).catch(() => ({ error: "That file could not be read. Choose it again." }));
  target.form?.removeAttribute("aria-busy");
  if (answer.error) return refuse(answer.error);
  if (!answer.event) return location.assign(`/copies/at?${new URLSearchParams(answer)}`);
  target.form.elements.event.value = answer.event;
  target.form.setAttribute("aria-busy", "true");
  target.form.submit();
});
