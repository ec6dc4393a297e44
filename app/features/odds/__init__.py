"""The odds, on the command line and by the API."""
