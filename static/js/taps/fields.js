// Reads a form into a command's fields: `dice.a[]` is a list inside an object, `counters.0` a list.

export function fieldsOf(form) {
  const fields = {};
  for (const field of form.elements) {
    const unticked = ["radio", "checkbox"].includes(field.type) && !field.checked;
    // An empty field is left out, so that it is not taken for zero.
    if (field.name && field.value !== "" && !unticked && !field.disabled) put(fields, field.name, valueOf(field));
  }
  return withoutGaps(fields);
}

function valueOf(field) {
  if ("json" in field.dataset) return JSON.parse(field.value);
  return field.type === "number" ? field.valueAsNumber : field.value;
}

function put(fields, name, value) {
  const path = name.replace("[]", ".").split(".");
  const last = path.pop();
  const isIndex = (key) => /^\d*$/.test(key);
  const holder = path.reduce(
    (outer, key, depth) => (outer[key] ??= isIndex(path[depth + 1] ?? last) ? [] : {}),
    fields,
  );
  holder[last === "" ? holder.length : last] = value;
}

function withoutGaps(fields) {
  const close = (value) => (Array.isArray(value) ? value.filter(() => true) : value);
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, close(value)]));
}
