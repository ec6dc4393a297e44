"""The demo’s throwaway game and clock. Its bots and lessons are run in `app/live`."""
