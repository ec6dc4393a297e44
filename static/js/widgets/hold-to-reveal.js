// A face-down stack shows only for as long as its cover is held.

import { all, on } from "../page.js";

const reveal = (cover) => cover.parentElement.classList.add("held");
const hideAll = () => all(".held").forEach((covered) => covered.classList.remove("held"));

on("pointerdown", "[data-cover]", reveal);
on("keydown", "[data-cover]", (cover, { key }) => [" ", "Enter"].includes(key) && reveal(cover));
on("contextmenu", "[data-cover]", (_, event) => event.preventDefault());
for (const release of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(release, hideAll);
