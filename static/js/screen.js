// Every live screen. Each module attaches itself to the `data-` attributes that it serves.

import "./commands.js";
import "./covers.js";
import "./cues.js";
import "./handover.js";
import "./keyboard.js";
import "./keypad.js";
import "./preferences.js";
import "./since.js";
import "./socket.js";
import "./waiting.js";
