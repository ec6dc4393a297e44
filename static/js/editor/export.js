// Setup's Export button.

import { download } from "../downloads.js";
import { on } from "../page.js";
import { showRefusal } from "../taps/refusals.js";

on("click", "[data-export]", async (button) => {
  const keep_rulers = document.getElementById("keep-rulers")?.checked ?? false;
  button.disabled = true;
  await download("event.zip", { keep_rulers }).catch((sentence) => showRefusal(sentence, []));
  button.disabled = false;
});
