// The sheet that says why something was not entered.

import { newElement, setItems } from "../page.js";

const veil = document.querySelector("[data-refusal]");
const overrideForm = veil.querySelector("[data-override]");

export const hideRefusal = () => (veil.hidden = true);

/** `choices` are [label, action] pairs. `override` is {reason, pass}, if this station may override.
    `entered` lists the fields of a tap that was queued, as a reminder. */
export function showRefusal(sentence, choices, override, entered = [], title = "Nothing has changed yet") {
  veil.querySelector("h2").textContent = title;
  setItems(veil.querySelector("[data-entered]"), entered);
  veil.querySelector("[data-sentence]").textContent = sentence;
  veil.querySelector("[data-remedies]").replaceChildren(...choices.map(button));
  overrideForm.hidden = !override;
  overrideForm.elements.reason.value = override?.reason ?? "";
  overrideForm.onsubmit = (event) => {
    event.preventDefault();
    override.pass(overrideForm.elements.reason.value);
  };
  veil.hidden = false;
  veil.firstElementChild.focus();
}

function button([label, action]) {
  return newElement("button", { className: "big", textContent: label, onclick: action });
}

veil.querySelector("[data-dismiss]").onclick = hideRefusal;
