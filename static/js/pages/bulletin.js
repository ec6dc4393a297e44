// Shows the hall's bulletin between its `data-from` and `data-until` times.

import { fit } from "../widgets/overflow.js";
import { whenever } from "../page.js";
import { serverTime } from "../link/server-time.js";

// This screen's idea of the laptop's time may be a little behind.
const SLACK_S = 5;

function tick() {
  const [bulletin, now] = [document.querySelector(".bulletin"), serverTime()];
  const isDue = Boolean(bulletin) && bulletin.dataset.from - SLACK_S < now && now < bulletin.dataset.until;
  document.body.classList.toggle("showing-bulletin", isDue);
  if (!bulletin || bulletin.hidden === !isDue) return;
  bulletin.hidden = !isDue;
  fit();
}

whenever(["patched"], tick);
setInterval(tick, 250);
