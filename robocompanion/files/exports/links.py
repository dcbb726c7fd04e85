"""What a document points to: other documents, and portraits."""

from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any

from robocompanion.fight.play.history import Setup
from robocompanion.files.exports.format import PackedPlay, Play
from robocompanion.store.documents import Document, M
from robocompanion.store.portraits import with_new_keys


def links(document: Document) -> list[str]:
    """Return the ids of a pilot's machine, or of an encounter's units."""
    groups = document.body["groups"] if document.type == "encounter" else ()
    return [key for key in (document.partner, *(group["source"] for group in groups)) if key]


def filing(document: Document) -> list[str]:
    """Return the ids of its episode and of a fight's encounter. Unlike its `links`, these may be missing."""
    return [key for key in (document.episode, document.body.get("encounter")) if key]


def relinked(document: Document, follow: Callable[[str], str | None]) -> Document:
    """Return the document with each id that it points to replaced by what `follow` gives for it."""
    body = document.body
    if document.type == "encounter":
        groups = [group | {"source": group["source"] and follow(group["source"])} for group in body["groups"]]
        body = body | {"groups": groups}
    elif document.type == "fight":
        body = body | {"encounter": body["encounter"] and follow(body["encounter"])}
    return document.but(
        body=body,
        partner=document.partner and follow(document.partner),
        episode=document.episode and follow(document.episode),
        receipts={follow(key) or key: receipt for key, receipt in document.receipts.items()},  # Some are episodes'.
    )


def with_links_within(document: Document, keys: Container[str]) -> Document:
    """Return the document without its links to any but these."""
    return relinked(document, lambda key: key if key in keys else None)


def play_relinked(play: PackedPlay, follow: Callable[[str], str]) -> PackedPlay:
    """Point a fight's units to the new ids of the sheets that they came from, which get their awards."""

    def change(setup: Setup) -> Setup:
        return setup.but(roster=tuple(each.but(sources=tuple(map(follow, each.sources))) for each in setup.roster))

    return play.with_setup(change)


def with_new_portraits(model: M, new_keys: Mapping[str, str]) -> M:
    """Return a document or a setup in which each portrait has its new key."""
    return model.model_validate_json(with_new_keys(model.model_dump_json().encode(), new_keys))


def _sheets_within(document: Document, play: Play | None) -> Iterator[dict[str, Any]]:
    if document.type == "sheet":
        yield document.body
    elif document.type == "encounter":
        yield from (sheet for group in document.body["groups"] for sheet in group["own"])
    elif play:
        yield from (sheet for each in play.setup.roster for sheet in each.sheets)


def portraits(document: Document, play: Play | None) -> set[str]:
    return {key for sheet in _sheets_within(document, play) if (key := sheet.get("portrait"))}
