"""Loading and amending the pack, and the Setup page’s changes to it."""
