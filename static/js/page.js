// What every script needs to know about the page that it is on.

export const { station, page, game } = document.body.dataset;

/** Every request says whose cookie it means, and in which game. */
export const asker = new URLSearchParams({ station, game });

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Handle an event on whatever matches, now or after any patch. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export const announceChange = (name) => document.dispatchEvent(new Event(name));

/** Run now, and again after each of these changes. */
export function whenever(changes, update) {
  for (const name of changes) document.addEventListener(name, update);
  update();
}

export const isLinked = () => document.documentElement.dataset.link !== "lost";

export const isShown = (element) => !element.closest("[hidden]");

/** The sheet that lies over the page, or else the page. */
export const foremost = () => all(".veil").filter(isShown).pop() ?? document.body;

export function newElement(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** What this tab remembers for this station, through a reload. */
export const memory = {
  get: (key) => JSON.parse(sessionStorage.getItem(`${station}:${key}`)),
  set: (key, value) => sessionStorage.setItem(`${station}:${key}`, JSON.stringify(value)),
  forget: (key) => sessionStorage.removeItem(`${station}:${key}`),
};
