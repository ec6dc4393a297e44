// A filter acts as soon as it is picked.

import { on } from "../page.js";

on("change", "[role=search] select", ({ form }) => form.submit());
