"""The `minghuang` command."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns its exit status, which is 130 after Ctrl-C."""
    try:
        # Imported here, since Ctrl-C may come during the imports too.
        from bot.cli.commands import run_command

        return run_command(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return 130
    except RuntimeError as error:
        # Before Python 3.12, this is how it leaves a class that was being built.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return 130
        raise
