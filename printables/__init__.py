"""The printed kit, the after-action report, and the maps that screens and paper share."""
