"""The command line. A command's module is imported only when it is run, so none waits for another's imports."""

from pathlib import Path
from typing import Any

import click

from robocompanion.cli.common import UserPath
from robocompanion.cli.paths import LIBRARY_VARIABLE
from robocompanion.core.errors import UserError

COMMANDS = ("check", "odds", "simulate", "balance", "generate", "spend", "sheet", "token", "import", "list", "export")


class Refusal(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        match cmd_name:
            case "check":
                from robocompanion.cli.commands.check import command
            case "odds":
                from robocompanion.cli.commands.odds import command
            case "simulate":
                from robocompanion.cli.commands.simulate import command
            case "balance":
                from robocompanion.cli.commands.balance import command
            case "generate":
                from robocompanion.cli.commands.generate import command
            case "spend":
                from robocompanion.cli.commands.spend import command
            case "sheet":
                from robocompanion.cli.commands.sheet import command
            case "token":
                from robocompanion.cli.commands.token import command
            case "import":
                from robocompanion.cli.commands.library import import_command as command
            case "list":
                from robocompanion.cli.commands.library import list_command as command
            case "export":
                from robocompanion.cli.commands.library import export_command as command
            case _:
                return None
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise Refusal(str(error)) from None


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--library",
    type=UserPath(dir_okay=False, path_type=Path),
    envvar=LIBRARY_VARIABLE,
    show_envvar=True,
    help="The library file to use instead of the one in your data folder.",
)
@click.option("--self-test", is_flag=True, help="Play the sample battle in a window, to try this installation.")
@click.version_option(package_name="robocompanion", prog_name="RoboCompanion")
@click.pass_context
def robocompanion(ctx: click.Context, library: Path | None, self_test: bool) -> None:
    """A companion for tabletop mecha RPGs. With no command, it opens the app.

    The exit status is 0 if all is well, 1 for an illegal build, and 2 for input that cannot be read.
    """
    ctx.obj = library
    if self_test:
        from robocompanion.ui.app.run import run_self_test

        ctx.exit(run_self_test())
    if ctx.invoked_subcommand is None:
        from robocompanion.ui.app.run import run

        ctx.exit(run(library))
