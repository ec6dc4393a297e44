// Settings that are stored on this device: its theme, and whether it makes sound.

import { all, on, page, station } from "../page.js";

const SETTINGS = {
  theme: { key: "theme", on: "light", off: "dark", byDefault: false },
  sound: { key: `sound:${station}`, on: "on", off: "off", byDefault: page === "hall" || station === "game" },
};

export function prefers(name) {
  const stored = localStorage.getItem(SETTINGS[name].key);
  return stored === null ? SETTINGS[name].byDefault : stored === SETTINGS[name].on;
}

function show() {
  document.documentElement.dataset.theme = prefers("theme") ? "light" : "dark";
  for (const button of all("[data-preference]")) {
    button.setAttribute("aria-pressed", prefers(button.dataset.preference));
  }
}

on("click", "[data-preference]", ({ dataset: { preference } }) => {
  const setting = SETTINGS[preference];
  localStorage.setItem(setting.key, prefers(preference) ? setting.off : setting.on);
  show();
});
show();
