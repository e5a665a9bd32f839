"""`python -m game` is `monolith-arena`."""

from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    freeze_support()  # in a frozen build the thinking process starts here too
    raise SystemExit(main())
