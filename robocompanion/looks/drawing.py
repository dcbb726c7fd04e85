"""Puts a look's parts together as one SVG drawing, in its colors. Every drawing faces right."""

import re
from functools import cache
from typing import NamedTuple

from robocompanion.core.resources import RESOURCES
from robocompanion.core.sheets.sheet import Colors, Look
from robocompanion.looks.parts import FRAMES, HELMETS, frame_of, part_in, slot_of

SIDE = 440  # Of every part's square canvas.
_NOT_IN_A_FACE = ("back", "legs", "arms", "weapon")
_COLOR = re.compile(r"#[0-9a-f]{6}")
_LAYER = re.compile(r'<g id="(behind|front)"(.*?</g>)', re.DOTALL)
_FACE = re.compile(r'<rect id="face" x="(\d+)" y="(\d+)" width="(\d+)"')


class Square(NamedTuple):
    x: float
    y: float
    side: float


class _PartFile(NamedTuple):
    behind: str
    front: str
    face: Square | None


@cache
def _read(part: str) -> _PartFile:
    text = (RESOURCES / "looks" / f"{part}.svg").read_text(encoding="utf-8")
    layers = {name: f"<g{rest}" for name, rest in _LAYER.findall(text)}
    face = _FACE.search(text)
    return _PartFile(layers.get("behind", ""), layers.get("front", ""), face and Square(*map(int, face.groups())))


def _layers(look: Look, without: tuple[str, ...] = ()) -> list[_PartFile]:
    frame = frame_of(look)
    parts = [part for slot in (FRAMES[frame] if frame else ()) if slot not in without and (part := part_in(look, slot))]
    helmeted = any(part in HELMETS for part in parts)
    return [_read(part) for part in parts if not (helmeted and slot_of(part) == "hair")]


def face_of(look: Look) -> Square:
    """Return the part of the canvas that tells a look apart when it is small: a mecha's head and shoulders."""
    return next((layer.face for layer in _layers(look) if layer.face), Square(0, 0, SIDE))


def svg(look: Look, *, face: bool = False) -> bytes:
    """Draw a look. For a `face`, what would clutter the head's outline or be cropped anyway is left out."""
    layers = _layers(look, without=_NOT_IN_A_FACE if face else ())
    shapes = "".join([*(layer.behind for layer in layers), *(layer.front for layer in layers)])
    paints = dict(zip(Colors().model_dump().values(), look.colors.model_dump().values(), strict=True))
    painted = _COLOR.sub(lambda found: paints.get(found[0], found[0]), shapes)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{painted}</svg>'.encode()
