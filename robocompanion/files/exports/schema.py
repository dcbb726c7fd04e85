"""The JSON Schema of exported files. After a change to any model, write it anew:

python -m robocompanion.files.exports.schema
"""

import json
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import create_model

from robocompanion.core.resources import RESOURCES
from robocompanion.files.exports.format import BODIES, Bundle, ExportedDocument
from robocompanion.store.documents import DocumentType
from robocompanion.systems import GAME_TITLES, load_game

PUBLISHED = RESOURCES / "file.schema.json"


def schema() -> dict[str, Any]:
    sheets = reduce(or_, (kind.model for game in GAME_TITLES for kind in load_game(game).kinds))
    bodies: dict[Any, Any] = {name: BODIES.get(name, sheets) for name in get_args(DocumentType)}
    exactly: Any = Literal
    documents = [
        create_model(f"{name.title()}Document", __base__=ExportedDocument, type=(exactly[name], ...), body=(body, ...))
        for name, body in bodies.items()
    ]
    any_document: Any = reduce(or_, documents)
    whole = create_model(
        "RoboCompanionFile", __base__=Bundle, __doc__=Bundle.__doc__, documents=(list[any_document], ...)
    )
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole.model_json_schema()}


if __name__ == "__main__":
    Path(str(PUBLISHED)).write_text(json.dumps(schema(), indent=1, sort_keys=True) + "\n", encoding="utf-8")
