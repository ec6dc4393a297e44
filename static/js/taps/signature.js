// The name of the umpire who holds this device, so that the log can say who ruled.

import { all, emit, on, setText, whenever } from "../page.js";

const name = () => (document.querySelector("[data-signer]") && localStorage.getItem("signer")) || "";

/** The field that a request carries, if a name has been chosen. */
export const signature = () => (name() ? { signed: name() } : {});

on("change", "[data-signer]", ({ value }) => {
  localStorage.setItem("signer", value);
  emit("signed");
});

whenever(["patched", "signed"], () => {
  for (const list of all("[data-signer]")) {
    // A name that has since left the cast is still shown, so that it can be changed.
    if (![...list.options].some(({ value }) => value === name())) list.add(new Option(name()));
    list.value = name();
  }
  for (const label of all("[data-signed]")) setText(label, name().split(" ")[0]);
});
