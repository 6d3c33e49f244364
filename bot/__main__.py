"""`python -m bot` is the same as `oddsmith`."""

from bot.main import main

if __name__ == "__main__":
    raise SystemExit(main())
