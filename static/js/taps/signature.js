// Whose device this is, so that the log can say who ruled.

import { all, announceChange, on, setText, whenever } from "../page.js";

const name = () => (document.querySelector("[data-signer]") && localStorage.getItem("signer")) || "";

/** The field that a request carries, if the device has been claimed. */
export const signer = () => (name() ? { signed: name() } : {});

on("change", "[data-signer]", ({ value }) => {
  localStorage.setItem("signer", value);
  announceChange("signed");
});

whenever(["patched", "signed"], () => {
  for (const list of all("[data-signer]")) {
    // A name that has since left the cast is still shown, so that it can be changed.
    if (![...list.options].some(({ value }) => value === name())) list.add(new Option(name()));
    list.value = name();
  }
  for (const label of all("[data-signed]")) setText(label, name().split(" ")[0]);
});
