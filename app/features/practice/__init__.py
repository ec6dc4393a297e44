"""The demo: a throwaway game, its bots and its lessons."""
