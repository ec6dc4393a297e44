"""Where `urr` starts."""

import gc


def main() -> None:
    # Little that is made here becomes garbage. Looking for it slows the start, and holds up taps.
    gc.disable()
    from app.cli import main as command_line

    gc.freeze()
    gc.set_threshold(50_000, 20, 200)
    gc.enable()
    command_line.main()


if __name__ == "__main__":  # The printing process imports this too.
    main()
