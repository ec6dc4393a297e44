// What a new phase brings is at the top of the page, wherever the Ruler had scrolled to.

import { whenever } from "../page.js";

const phase = () => document.querySelector("[data-phase]")?.dataset.phase;
let shown = phase();

whenever(["patched"], () => {
  if (phase() !== shown) document.querySelector("main").scrollTop = 0;
  shown = phase();
});
