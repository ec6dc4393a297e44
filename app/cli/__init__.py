"""The `urr` command: its options, and what each subcommand prints."""
