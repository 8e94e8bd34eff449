"""The `minghuang` command."""

from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # Imported here, since Ctrl-C may come during the imports too.
        from bot.cli.commands import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        return 130
    except RuntimeError as error:
        # Before Python 3.12, this is how it leaves a class that was being built.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return 130
        raise
