// The map in its window: zooming, and drawing the markers and borders. Markers keep their size at any zoom.

import { all, newElement, on } from "../../page.js";
import { areJoined, daysBetween, editor } from "./places.js";

const ROOM_PX = 92;
const MOST_PX = 4000;
/** Around the map, as in the stylesheet. It leaves room for a marker on the very edge. */
const MARGIN_PX = [42, 26];

const frame = () => document.getElementById("map-window");
const stage = () => document.getElementById("map-stage");
let [zoom, zoomed] = [1, ""];

export function spotAt({ clientX, clientY }) {
  const { left, top, width, height } = stage().getBoundingClientRect();
  return [(100 * (clientX - left)) / width, (100 * (clientY - top)) / height];
}

/** It starts whole, unless that would leave its markers no room. The size is kept outside the patched part. */
export function fit() {
  const aspect = Number(editor().dataset.aspect);
  const whole = Math.min(frame().offsetWidth - 2 * MARGIN_PX[0], (parseFloat(getComputedStyle(frame()).maxHeight) - 2 * MARGIN_PX[1]) * aspect);
  const map = `${document.querySelector("[data-place]").dataset.place} ${aspect}`;
  const isAnother = zoomed !== map;
  if (isAnother) [zoom, zoomed] = [(ROOM_PX * Math.sqrt(all("[data-pin]:not([hidden])").length * aspect)) / whole, map];
  zoom = Math.max(1, Math.min(zoom, MOST_PX / whole));
  const { style } = document.documentElement;
  style.setProperty("--map-width", `${Math.floor(whole * zoom)}px`);
  style.setProperty("--map-height", `${Math.floor((whole * zoom) / aspect)}px`);
  if (isAnother) frame().scrollTo((frame().scrollWidth - frame().clientWidth) / 2, (frame().scrollHeight - frame().clientHeight) / 2);
}

const middleOf = (element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
};

/** What lies under the point stays there. */
function zoomBy(factor, point) {
  const [x, y] = spotAt(point);
  zoom *= factor;
  fit();
  const { left, top, width, height } = stage().getBoundingClientRect();
  frame().scrollBy(left + (x * width) / 100 - point.clientX, top + (y * height) / 100 - point.clientY);
}

function standAt({ style }, [x, y]) {
  Object.assign(style, { left: `${x}%`, top: `${y}%` });
}

/** `shown` are the places that are to be seen, each with its `at`. */
export function drawMap(shown, picked) {
  for (const { marker, at } of shown) standAt(marker, at);
  const pairs = shown.flatMap((one, index) => shown.slice(0, index).filter((other) => areJoined(one, other)).map((other) => [one, other]));
  const path = (some) => some.map(([one, other]) => `M${one.at}L${other.at}`).join("");
  const its = pairs.filter((pair) => pair.includes(picked));
  all(".map-borders path").forEach((line, index) => line.setAttribute("d", path(index < 2 ? pairs : its)));
  const days = ([one, other]) => {
    const sign = newElement("b", {}, String(daysBetween(one, other)));
    standAt(sign, one.at.map((each, axis) => (each + other.at[axis]) / 2));
    return sign;
  };
  document.getElementById("map-days").replaceChildren(...(editor().dataset.roadDays ? pairs.map(days) : []));
}

on("click", "[data-zoom]", ({ dataset }) => {
  const marker = document.activeElement.closest("[data-pin]") ?? document.querySelector("[data-pin][aria-pressed=true]");
  zoomBy(Number(dataset.zoom), middleOf(marker ?? frame()));
});

let pinched;
function pinch(event) {
  if (event.touches.length !== 2) return (pinched = undefined);
  const [one, other] = event.touches;
  const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  if (event.cancelable) event.preventDefault();
  if (pinched) zoomBy(apart / pinched, { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 });
  pinched = apart;
}

/** A laptop's trackpad sends a pinch as the wheel with Ctrl. */
function wheel(event) {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event);
}

/** On the window itself, since a listener that may cancel a scroll slows every scroll beneath it. */
export function listenForPinches() {
  for (const type of ["touchstart", "touchmove", "touchend"]) frame().addEventListener(type, pinch, { passive: false });
  frame().addEventListener("wheel", wheel, { passive: false });
}
