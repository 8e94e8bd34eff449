"""The command line in the host's language. Its messages are loaded only if one is shown."""

from typing import Any

import click

from bot.errors import HostError
from storage.errors import UnusableDatabase


def say(key: str, /, **details: object) -> str:
    """Returns the `host-` message with this key, in the host's language."""
    return worded(HostError(key, **details))


def worded(error: HostError | UnusableDatabase) -> str:
    """Returns the error's message in the host's language."""
    from bot.settings import host_language
    from bot.wording.translator import translator

    if isinstance(error, UnusableDatabase):
        error = HostError(f"db-{error.problem}", **error.details)
    return error.worded(translator(host_language()))


def worded_usage(error: click.UsageError) -> str:
    """Returns a mistake in the arguments as one line in the host's language."""
    match error:
        case click.MissingParameter(param=click.Parameter() as param):
            return say("required", name=param.get_error_hint(error.ctx))
        case click.BadParameter(param=click.Parameter() as param):
            return say("bad-argument", name=param.get_error_hint(error.ctx), why=error.message)
        case click.NoSuchOption():
            return say("unrecognised", words=error.option_name)
        case click.BadOptionUsage():
            return say("value-count", name=error.option_name)
    return error.message


class Command(click.Command):
    """A command whose help is the messages `command-NAME` and, for each parameter, `help-NAME`."""

    allow_extra_args = True  # or Click would refuse them itself, in English

    def invoke(self, ctx: click.Context) -> Any:
        """Runs the command, unless some arguments were left over."""
        if ctx.args and not isinstance(self, click.Group):
            ctx.fail(say("unrecognised", words=" ".join(ctx.args)))
        return super().invoke(ctx)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Writes the usage, the summary, and a row for each parameter and subcommand."""
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, f"{say('usage')} ")
        formatter.write(f"\n{say(f'command-{self.name}')}\n\n")
        rows = [
            (record[0], say(f"help-{param.name}".replace("_", "-"), default=param.default))
            for param in self.params
            if (record := param.get_help_record(ctx))
        ]
        rows.append(("-h, --help", say("help-help")))
        if isinstance(self, click.Group):
            rows += [(name, say(f"command-{name}")) for name in self.list_commands(ctx)]
        with formatter.indentation():
            formatter.write_dl(rows)


class OneOf(click.Choice[str]):
    """A parameter type for one of some names."""

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        """Lists the choices in the host's language."""
        return say("not-one-of", text=repr(value), choices=", ".join(self.choices))


class Whole(click.IntRange):
    """A parameter type for a whole number, between two bounds if they are given."""

    name = "N"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        """Returns the number, or refuses it in the host's language."""
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter:
            key = "not-whole" if self.max is None else "not-between"
            self.fail(say(key, text=repr(value), least=self.min, most=self.max), param, ctx)
