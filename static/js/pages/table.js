// “Result only” sends just the steps that were tapped, so a second tap must clear a radio button.

import { save } from "../taps/drafts.js";
import { all, on, whenever } from "../page.js";

let ticked = [];

whenever(["drafted"], () => (ticked = all(".steps-left :checked")));

on("click", ".steps-left input", (radio) => {
  if (!ticked.includes(radio)) return;
  radio.checked = false;
  save(radio.form);
});
