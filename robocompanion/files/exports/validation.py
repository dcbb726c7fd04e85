"""Checks that all in a file can be used, before any of it is written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise

from pydantic import ValidationError

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Model
from robocompanion.fight.encounter import Encounter
from robocompanion.files.exports.format import BODIES, MAX_IMAGE_BYTES
from robocompanion.files.exports.links import links
from robocompanion.store.documents import Campaign, Document, Preset
from robocompanion.store.portraits import JPEG, PNG, portrait_key
from robocompanion.systems import load_game


def first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False, include_context=False)[0]
    return f"{'.'.join(map(str, fault['loc']))[:200]}: {fault['msg'][:200]}.".removeprefix(": ")


@contextmanager
def blaming(document: Document) -> Iterator[None]:
    """Name the document in any error that is raised within."""
    name = f"The {document.type} “{document.name[:80]}”"
    try:
        yield
    except ValidationError as error:
        raise UserError(f"{name} cannot be read. {first_fault(error)}") from None
    except UserError as error:
        raise UserError(f"{name} cannot be read. {str(error)[:400]}") from None


def game_of(campaign: Document) -> Game:
    with blaming(campaign):
        body = Campaign.model_validate(campaign.body)
        game = load_game(body.game)
        game.rules(body.rules)
    return game


def checked(document: Document, game: Game) -> Document:
    """Return the document with every default written out, so that two that mean the same are equal."""
    with blaming(document):
        body = _body(document, game).model_dump(mode="json")
    return Document.model_validate(vars(document) | {"body": body})


def _body(document: Document, game: Game) -> Model:
    if document.type == "sheet":
        return game.sheet(document.body)
    body = BODIES[document.type].model_validate(document.body)
    if isinstance(body, Encounter):
        for group in body.groups:
            _require_unit(game, [game.sheet(each).kind for each in group.own])
    return _preset(body, game) if isinstance(body, Preset) else body


def _preset(preset: Preset, game: Game) -> Preset:
    for kind in game.kinds:
        with suppress(ValidationError):
            kind.model.model_validate({preset.kind: [preset.item]})
            return preset
    raise UserError(f"It fits no sheet of {game.title}.")


def _require_unit(game: Game, kinds: Sequence[str]) -> None:
    order = [kind.id for kind in game.kinds]
    if any(order.index(first) >= order.index(second) for first, second in pairwise(kinds)):
        raise UserError(f"These kinds of sheet do not make a unit: {', '.join(kinds)}.")


def check_links(document: Document, campaign: dict[str, Document], game: Game) -> None:
    with blaming(document):
        if document.partner and document.type != "sheet":
            raise UserError("Only a sheet can have a partner.")
        if document.party and document.type != "sheet":
            raise UserError("Only a sheet can be in the party.")
        for key in links(document):
            if key not in campaign or campaign[key].type != "sheet":
                raise UserError(f"It uses a sheet that its campaign does not have in this file ({key}).")
        if document.partner:
            _require_unit(game, [document.kind, campaign[document.partner].kind])


def checked_image(key: str, data: bytes) -> bytes:
    if len(data) > MAX_IMAGE_BYTES:
        raise UserError(f"A portrait can be at most {MAX_IMAGE_BYTES // 1_000_000} MB.")
    if portrait_key(data) != key or not data.startswith((PNG, JPEG)):
        raise UserError(f"The portrait {key[:12]} is damaged, or is not a PNG or JPEG picture.")
    return data
