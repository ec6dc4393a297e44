// A face-down stack shows only for as long as its cover is held.

import { all, on } from "../page.js";

const lift = (cover) => cover.parentElement.classList.add("held");
const dropAll = () => all(".held").forEach((covered) => covered.classList.remove("held"));

on("pointerdown", "[data-cover]", lift);
on("keydown", "[data-cover]", (cover, { key }) => [" ", "Enter"].includes(key) && lift(cover));
on("contextmenu", "[data-cover]", (_, event) => event.preventDefault());
for (const release of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(release, dropAll);
