// Shows the time elapsed since an element's `data-since`.

import { all, setText, whenever } from "../page.js";
import { minutesAndSeconds, serverTime } from "../link/server-time.js";

function tick() {
  for (const waiting of all("[data-since]")) {
    setText(waiting, minutesAndSeconds(Math.max(serverTime() - waiting.dataset.since, 0)));
  }
}

whenever(["patched"], tick);
setInterval(tick, 250);
