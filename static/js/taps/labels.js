// Describes a tap by the labels on the screen, for the list of waiting taps and for refusals.

const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
const ownText = (element) => tidy([...element.childNodes].find((node) => tidy(node.textContent))?.textContent);

function nameOf(field) {
  const group = field.closest("[role=radiogroup], fieldset");
  const label = field.getAttribute("aria-label") ?? (field.labels[0] && ownText(field.labels[0]));
  const isChoice = ["radio", "checkbox"].includes(field.type);
  return isChoice ? group?.getAttribute("aria-label") || tidy(group?.querySelector("legend")?.textContent) : label;
}

function shown(field) {
  if (!["radio", "checkbox"].includes(field.type)) return field.value && tidy(field.selectedOptions?.[0]?.text ?? field.value);
  const untouched = field.defaultChecked && field.closest("[role=radiogroup]");
  return field.checked && !untouched && tidy(field.labels[0]?.textContent);
}

export function describeTap(button, form) {
  const place = (form ?? button).closest("[role=dialog], section[aria-label]")?.getAttribute("aria-label");
  const action = button ? button.getAttribute("aria-label") || ownText(button) : (form.getAttribute("aria-label") ?? "What was typed");
  const fields = [...(form?.elements ?? [])].filter((field) => field.name && field.type !== "hidden" && shown(field));
  return {
    words: [...new Set([place, action])].filter(Boolean).join(": "),
    entered: fields.map((field) => [nameOf(field), shown(field)].filter(Boolean).join(": ")),
  };
}

/** A refusal uses the generic form's labels. This swaps in those of the form that was filled in. */
export function withFormLabels(form, sentence, faulty = []) {
  return faulty.reduce((text, { field, label }) => {
    const input = [...(form?.elements ?? [])].find(({ name, type }) => type !== "hidden" && name.replace("[]", "") === field);
    const legend = !input?.labels.length && input?.closest("fieldset")?.querySelector("legend");
    const own = legend ? tidy(legend.textContent) : input && nameOf(input);
    return own ? text.replace(`“${label}”`, () => `“${own}”`) : text;
  }, sentence);
}
