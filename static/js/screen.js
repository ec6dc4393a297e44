// The entry point of every live screen. Each module attaches itself to its own `data-` attributes.

import "./taps/commands.js";
import "./widgets/hold-to-reveal.js";
import "./widgets/cues.js";
import "./link/handover.js";
import "./widgets/keyboard.js";
import "./widgets/keypad.js";
import "./widgets/preferences.js";
import "./widgets/elapsed.js";
import "./link/socket.js";
import "./taps/waiting.js";
