"""`python -m thermoviz` is the `thermoviz` command."""

from thermoviz.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
