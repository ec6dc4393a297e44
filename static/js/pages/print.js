// The Print page: previews, the zip, what has changed, and what the fonts cannot print.

import { all, newElement, on, setItems, setText, whenever } from "../page.js";
import { address, ask, download } from "../downloads.js";
import { closeSheet, show } from "../widgets/panels.js";
import { showRefusal } from "../taps/refusals.js";

const part = (name) => document.querySelector(`[data-${name}]`);

let open;

async function showPage(wanted) {
  open = wanted;
  setText(part("place"), "Printing…");
  try {
    const { headers, body: picture } = await ask(`kit/${wanted.name}.png`, { page: wanted.page, width: 1100 });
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
  part("pdf").href = address(`kit/${name}.pdf`);
  show("sheet=preview");
  showPage({ name, page: 1, pages: 1 });
});

on("click", "[data-leaf]", ({ dataset }) => {
  showPage({ ...open, page: ((open.page - 1 + Number(dataset.leaf) + open.pages) % open.pages) + 1 });
});

on("click", "[data-zip]", async (button) => {
  [button.disabled, part("zipping").hidden] = [true, false];
  try {
    warn(JSON.parse((await download("kit.zip")).get("X-Warnings")));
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
    const picture = await ask(`kit/${frame.dataset.thumbnail}.png`, { width: 220 }).then(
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
  await ask("kit", {}, "json").then(({ body }) => warn(body.warnings), (why) => warn([why]));
}

const warn = (warnings) => setItems(part("warnings"), warnings, { className: "notice" });

const HOW = { changed: "", new: " (new)", gone: " (no longer in the kit)" };
const MOST_SHOWN = 6;
let comparedVersion = "";

async function fetchChanged() {
  const { version } = part("version").dataset;
  if (comparedVersion === version) return;
  const answer = await ask("kit/changed", {}, "json").catch(() => null);
  if (!answer) return;
  comparedVersion = version;
  const { documents } = answer.body;
  const buttons = documents.map(({ name, title, how }) => {
    const button = newElement("button", { type: "button", disabled: how === "gone" }, title + HOW[how]);
    Object.assign(button.dataset, { preview: name, title });
    return button;
  });
  const [first, rest] = all("[data-changed] .choices");
  first.replaceChildren(...buttons.slice(0, MOST_SHOWN));
  rest.replaceChildren(...buttons.slice(MOST_SHOWN));
  setText(rest.previousElementSibling, `And ${buttons.length - MOST_SHOWN} more`);
  rest.parentElement.hidden = buttons.length <= MOST_SHOWN;
  part("changed").hidden = !buttons.length;
}

// Warnings are fetched last: they need the whole kit rendered, which would delay a preview.
let fetching = fetchChanged().then(fetchThumbnails).then(fetchWarnings);
whenever(["patched"], () => {
  showThumbnails();
  fetching = fetching.then(fetchChanged).then(fetchThumbnails).then(fetchWarnings);
});

// A reload loses the picture, so close the preview instead of restoring it empty.
if (!part("proof").closest("[hidden]")) closeSheet();
