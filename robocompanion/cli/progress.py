"""A progress bar on standard error, where that is a terminal."""

import sys
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click._termui_impl import ProgressBar


def progress_bar(label: str, length: int) -> "ProgressBar[int]":
    return click.progressbar(length=length, label=label, file=sys.stderr, hidden=length == 1 or not sys.stderr.isatty())
