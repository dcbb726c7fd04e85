"""The command line. A command's module is imported only when it is run, so none waits for another's imports."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from robocompanion.cli import LIBRARY_VARIABLE, user_path
from robocompanion.core.errors import UserError

# Each command's module in this package, and its name there.
COMMANDS = {
    "check": ("check", "command"),
    "odds": ("odds", "command"),
    "simulate": ("simulate", "command"),
    "generate": ("generate", "command"),
    "sheet": ("sheet", "command"),
    "import": ("library", "import_command"),
    "list": ("library", "list_command"),
    "export": ("library", "export_command"),
}


class Refusal(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"{__package__}.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise Refusal(str(error)) from None


class UserPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(user_path(value), param, ctx)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--library",
    type=UserPath(dir_okay=False, path_type=Path),
    envvar=LIBRARY_VARIABLE,
    show_envvar=True,
    help="The library file to use instead of the one in your data folder.",
)
@click.version_option(package_name="robocompanion", prog_name="RoboCompanion")
@click.pass_context
def robocompanion(ctx: click.Context, library: Path | None) -> None:
    """A companion for tabletop mecha RPGs. With no command, it opens the app.

    The exit status is 0 if all is well, 1 for an illegal build, and 2 for input that cannot be read.
    """
    ctx.obj = library
    if ctx.invoked_subcommand is None:
        from robocompanion.ui.app import run

        ctx.exit(run(library))
