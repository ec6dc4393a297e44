"""Timings. `./scripts/benchmark` runs them, and docs/performance.md gives the method."""
