"""The one error that users are meant to read."""


class UserError(Exception):
    """Input that we refuse. The message names the cause, and is shown as it is."""
