// The Print page: previews, the zip, and warnings of what the fonts cannot print.

import { all, newElement, on, setItems, setText, station, whenever } from "../page.js";
import { closeSheet, show } from "../widgets/panels.js";
import { showRefusal } from "../taps/refusals.js";

const NO_ANSWER = "The laptop did not answer. Try again.";

const part = (name) => document.querySelector(`[data-${name}]`);
const address = (path, more) => `/api/kit${path}?${new URLSearchParams({ station, ...more })}`;

/** Resolves to the headers and the whole body, or rejects with a sentence for the user. */
async function ask(path, more, format = "blob") {
  const noAnswer = () => Promise.reject(NO_ANSWER);
  const response = await fetch(address(path, more)).catch(noAnswer);
  const body = await response[response.ok ? format : "json"]().catch(noAnswer);
  return response.ok ? { headers: response.headers, body } : Promise.reject(body.error);
}

let open;

async function showPage(wanted) {
  open = wanted;
  setText(part("place"), "Printing…");
  try {
    const { headers, body: picture } = await ask(`/${wanted.name}.png`, { page: wanted.page, width: 1100 });
    if (open !== wanted) return;
    open.pages = Number(headers.get("X-Pages"));
    URL.revokeObjectURL(part("proof").src);
    part("proof").src = URL.createObjectURL(picture);
    setText(part("place"), `Page ${open.page} of ${open.pages}`);
  } catch (sentence) {
    setText(part("place"), sentence);
  }
}

on("click", "[data-preview]", ({ dataset }) => {
  const name = dataset.preview;
  setText(document.querySelector("#sheet-preview h2"), dataset.title);
  part("proof").removeAttribute("src");
  part("proof").alt = `A page of ${dataset.title}`;
  part("pdf").href = address(`/${name}.pdf`);
  show("sheet=preview");
  showPage({ name, page: 1, pages: 1 });
});

on("click", "[data-leaf]", ({ dataset }) => {
  showPage({ ...open, page: ((open.page - 1 + Number(dataset.leaf) + open.pages) % open.pages) + 1 });
});

on("click", "[data-zip]", async (button) => {
  [button.disabled, part("zipping").hidden] = [true, false];
  try {
    const { headers, body } = await ask(".zip");
    warn(JSON.parse(headers.get("X-Warnings")));
    const href = URL.createObjectURL(body);
    newElement("a", { href, download: "kit.zip" }).click();
  } catch (sentence) {
    showRefusal(sentence, []);
  }
  [button.disabled, part("zipping").hidden] = [false, true];
});

const thumbnails = new Map();
const edition = () => part("edition").dataset.edition;
const keyOf = ({ dataset }) => `${edition()} ${dataset.thumbnail}`;
const top = (frame) => frame.getBoundingClientRect().top;
const frames = () => all("[data-thumbnail]").sort((one, other) => top(one) - top(other));

function showThumbnails() {
  for (const frame of frames()) frame.style.backgroundImage = thumbnails.get(keyOf(frame)) ?? "";
}

/** One at a time: a browser has few connections, and a tap must not queue behind pictures. */
async function fetchThumbnails() {
  for (let frame; (frame = frames().find((each) => !thumbnails.has(keyOf(each)))); ) {
    const key = keyOf(frame);
    const picture = await ask(`/${frame.dataset.thumbnail}.png`, { width: 220 }).then(
      ({ body }) => `url(${URL.createObjectURL(body)})`,
      () => "none",
    );
    thumbnails.set(key, picture);
    showThumbnails();
  }
}

let warnedEdition;

async function fetchWarnings() {
  if (warnedEdition === edition()) return;
  warnedEdition = edition();
  await ask("", {}, "json").then(({ body }) => warn(body.warnings), (why) => warn([why]));
}

const warn = (warnings) => setItems(part("warnings"), warnings, { className: "notice" });

// Warnings are fetched last: they need the whole kit rendered, which would delay a preview.
let fetching = fetchThumbnails().then(fetchWarnings);
whenever(["patched"], () => {
  showThumbnails();
  fetching = fetching.then(fetchThumbnails).then(fetchWarnings);
});

// A reload loses the picture, so close the preview instead of restoring it empty.
if (!part("proof").closest("[hidden]")) closeSheet();
