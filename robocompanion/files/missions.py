"""Mission files: the rules of an encounter, as TOML."""

import re
import tomllib
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.review import Field
from robocompanion.fight.mission.model import CONDITION_KEYS, EFFECT_KEYS, NO_MISSION, Mission
from robocompanion.files.text import FileText

MAX_CHARACTERS = 1_000_000
_FENCE = re.compile(r"^(?:```|~~~)\w*+ *+$", re.M)
_SPELLINGS = {"behaviour": "behavior", "behaviors": "behavior", "behaviours": "behavior", "events": "event"}
_LISTS = ("start", "win", "lose", "event", "then", "all")  # One item may stand alone, without its brackets.


def mission_in(file: FileText, source: str) -> Mission:
    """Read a file's mission. An empty one is refused, since it would pass for a plain fight to the death."""
    if (mission := read_mission(file.text, source)) == NO_MISSION:
        raise UserError(f"{source}: There is no mission in this file.")
    return mission


def read_mission(text: str, source: str) -> Mission:
    """Read a mission. Raises UserError, naming `source` and the line or the key, if it is not one."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{source}: A mission file may have at most {MAX_CHARACTERS:,} characters.")
    try:
        return Mission.model_validate(_tidied(tomllib.loads(_as_typed(text)), ()))
    except tomllib.TOMLDecodeError as error:
        quotes = " Quotes around text must be straight ones." if re.search("= *[“”‘’]", text) else ""
        raise UserError(f"{source}: This is not TOML. {error}.{quotes}") from error
    except ValidationError as error:
        # A misspelt key is also a missing one, and says more.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise UserError(f"{source}: {_explained(first)}") from error
    except RecursionError as error:
        raise UserError(f"{source}: This is nested too deeply.") from error


def _as_typed(text: str) -> str:
    """Undo what a forum or an old editor does to a text: a Markdown fence, no-break spaces and other line ends."""
    return _FENCE.sub("", re.sub(r"\r\n?", "\n", text).replace("\xa0", " "))


def _tidied(data: Any, path: Field) -> Any:
    """Return the data with its keys as the model spells them. Those under `behavior` are names, and stay."""
    if isinstance(data, list):
        return [_tidied(each, (*path, at)) for at, each in enumerate(data)]
    if not isinstance(data, dict):
        return data
    tidy = {}
    for written, value in data.items():
        key = written if path == ("behavior",) else re.sub("[ -]", "_", written.lower())
        key = key if path else _SPELLINGS.get(key, key)
        if key in tidy:
            raise UserError(f"The mission has the key “{written}” twice, spelt in two ways.")
        alone = key in _LISTS and isinstance(value, dict) and path != ("behavior",)
        tidy[key] = _tidied([value] if alone else value, (*path, key))
    return tidy


def key_path(path: Field) -> str:
    """Word a place in a mission, such as "event 2, when, below". Lists count from 1."""
    return "".join(f" {part + 1}" if isinstance(part, int) else f", {part}" for part in path).removeprefix(", ")


def _explained(error: ErrorDetails) -> str:
    # Pydantic names the member of a union that it took, which repeats that member's first key.
    keys, loc = (*CONDITION_KEYS, *EFFECT_KEYS), error["loc"]
    tags = {
        at
        for at in range(1, len(loc) - 1)
        if loc[at] in keys and (isinstance(loc[at - 1], int) or loc[at - 1] == "when")
    }
    *path, last = (part for at, part in enumerate(loc) if at not in tags or at - 1 in tags)
    where = f" in {key_path(tuple(path))}" if path else ""
    if error["type"] == "extra_forbidden":
        return f"There is no key “{last}”{where}."
    if error["type"] == "missing":
        return f"The key “{last}” is missing{where}."
    if error["type"] == "no_kind" and isinstance(error["input"], dict) and error["input"]:
        return f"There is no key “{next(iter(error['input']))}” in {key_path((*path, last))}. {error['msg']}."
    message = error["msg"].replace("a valid tuple", "a list").replace("Tuple", "The list").replace("Input", "It")
    return f"{key_path((*path, last))}: {message}."
