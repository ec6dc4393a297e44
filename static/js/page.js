// What every script needs to know about the page that it is on.

export const { station, page, game } = document.body.dataset;

/** Sent with every request, to say which station's cookie to check, and for which game. */
export const stationQuery = new URLSearchParams({ station, game });

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** A delegated listener, so that it also serves elements that a later patch adds. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export const emit = (name) => document.dispatchEvent(new Event(name));

/** Runs `update` now, and again whenever one of these events is emitted. */
export function whenever(changes, update) {
  for (const name of changes) document.addEventListener(name, update);
  update();
}

export const isLinked = () => document.documentElement.dataset.link !== "lost";

/** Whether the laptop is running another game than this page's. */
export const isClosed = () => document.documentElement.hasAttribute("data-closed");

export const isShown = (element) => !element.closest("[hidden]");

/** The topmost open sheet (a modal dialog), or else the page. */
export const topLayer = () => all(".veil").filter(isShown).pop() ?? document.body;

export function newElement(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const setItems = (list, texts, properties) => list.replaceChildren(...texts.map((text) => newElement("li", properties, text)));

/** JSON in `sessionStorage`, kept apart for each station and game. It survives a reload. */
export const tabStorage = {
  get: (key) => JSON.parse(sessionStorage.getItem(`${station}:${game}:${key}`)),
  set: (key, value) => sessionStorage.setItem(`${station}:${game}:${key}`, JSON.stringify(value)),
  remove: (key) => sessionStorage.removeItem(`${station}:${game}:${key}`),
};
