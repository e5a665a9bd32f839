"""`python -m game` is `monolith-arena`."""

from game.cli import main

raise SystemExit(main())
