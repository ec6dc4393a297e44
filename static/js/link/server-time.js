// The laptop's time, which is the only one that counts: a tablet's own may be anything.

const stopwatch = () => performance.now() / 1000;

let offset = Number(document.body.dataset.now) - stopwatch();

export const serverTime = () => stopwatch() + offset;

export function setServerTime(now, roundTripMs) {
  const measured = now + roundTripMs / 2000 - stopwatch();
  // Ignore a difference within the round trip's error, or the seconds would jitter.
  if (Math.abs(measured - offset) > roundTripMs / 2000 + 0.05) offset = measured;
}

export const twoDigits = (number) => String(number).padStart(2, "0");

export function minutesAndSeconds(seconds) {
  const whole = Math.abs(Math.ceil(seconds));
  return `${seconds <= -1 ? "+" : ""}${Math.floor(whole / 60)}:${twoDigits(whole % 60)}`;
}
