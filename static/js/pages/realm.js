// Scrolls to the top when the phase changes, since that is where the new phase's tasks appear.

import { whenever } from "../page.js";

const phase = () => document.querySelector("[data-phase]")?.dataset.phase;
let shown = phase();

whenever(["patched"], () => {
  if (phase() !== shown) document.querySelector("main").scrollTop = 0;
  shown = phase();
});
