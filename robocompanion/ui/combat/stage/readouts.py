"""The figures beside the arena: a unit's draining armor, and a roll with its sum."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from robocompanion.core.rules.events import Dice
from robocompanion.core.words import capital, isolated, numeral, signed
from robocompanion.fight.views.stage.beats import Act, ShownRoll
from robocompanion.ui.combat.log.dice import paint_dice
from robocompanion.ui.combat.painting import lead_icon, take_left, take_top
from robocompanion.ui.combat.stage.arena.frame import Frame
from robocompanion.ui.combat.stage.canvas import span
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import paint_bar, paint_text, width_of

HURT_TONES = ("good", "good", "warning", "bad")
_STACKED = 50  # With this much height, a sum goes under its dice, which can then be larger.
HURT_WORDS = ("Unscathed", "Scratched", "Damaged", "Battered")


def in_focus(frame: Frame, wing: int) -> int | None:
    """Return the unit of a wing whose name and armor are shown."""
    scene, units = frame.beat.scene, frame.beat.scene.wings[wing]
    latest = [frame.beat.unit, *(roll.unit for roll in scene.rolls[::-1] if not roll.earlier), *units]
    return next((unit for unit in latest if unit in units), None)


def armor_words(frame: Frame, unit: int) -> str:
    """Return the reading of a unit's vital gauge as it drains, or else the damage that it has been seen to take."""
    before, after = frame.beat.before[unit], frame.beat.after[unit]
    if before.vital and after.vital:
        value = before.vital.value + (after.vital.value - before.vital.value) * frame.drained
        return f"{numeral(round(value))}/{after.vital.maximum}"
    taken = round(before.taken + (after.taken - before.taken) * frame.drained)
    return f"{taken} taken" if taken else ""


def paint_armor(frame: Frame, area: QRect, unit: int) -> None:
    """Paint the bar of a unit's vital gauge, if that is known."""
    painter, before, after = frame.canvas.painter, frame.beat.before[unit].vital, frame.beat.after[unit].vital
    hurt = frame.statuses[unit].hurt(frame.view.usual_armor)
    if not (before and after and after.maximum):
        return
    value = min(after.maximum, after.value if frame.landed else before.value)
    paint_bar(painter, area, value, after.maximum, HURT_TONES[hurt])
    draining = min(after.maximum, before.value + (after.value - before.value) * frame.drained)
    if draining > value:
        step = area.width() / after.maximum
        frame.canvas.wash(
            QRectF(area.x() + max(0, value) * step, area.y(), (draining - max(0, value)) * step, area.height()),
            "#ffffff",
            1,
        )


def rolls_of(frame: Frame, wing: int, *, earlier: bool) -> list[tuple[ShownRoll, float]]:
    """Return a wing's last three rolls, each with how far its dice have come to rest."""
    beat, scene = frame.beat, frame.beat.scene
    landing = len(scene.rolls) - beat.landing if beat.act is Act.ROLL else len(scene.rolls)
    shown = []
    for at, roll in enumerate(scene.rolls):
        if roll.unit in scene.wings[wing] and (earlier or not roll.earlier):
            start = 0.3 * (at - landing) / max(1, beat.landing - 1)
            shown.append((roll, 1 if at < landing or frame.calm else span(frame.t, start, start + 0.6)))
    return shown[-3:]


def modifier_words(roll: ShownRoll) -> str:
    """Return a roll's modifiers by name, and any kept die."""
    parts = [f"{name} {signed(amount)}" for name, amount in roll.score.modifiers] if roll.score else []
    return ", ".join([f"{sum(roll.dice.kept)} kept", *parts] if roll.dice and roll.dice.kept else parts)


def _sum_of(roll: ShownRoll) -> tuple[str, str]:
    """Return what is added to the dice, and the total."""
    if not (score := roll.score):
        return "", "" if roll.dice else "?"
    added = score.total - score.rolled * score.times
    steps = " ".join(filter(None, (f"×{score.times}" if score.times > 1 else "", signed(added) if added else "")))
    plain = not score.successes and roll.dice and (len(roll.dice.faces) == 1 or roll.dice.kept)
    return steps and f"{'' if plain else score.rolled} {steps} =".strip(), numeral(score.total)


def roll_width(roll: ShownRoll, die: int) -> int:
    """Return the width in which a roll has dice of this size."""
    return len(_dice_of(roll).faces) * (die + 3) + _figures_width(roll)


def _figures_width(roll: ShownRoll) -> int:
    added, total = _sum_of(roll)
    needed = roll.score and roll.score.needed
    return (
        px(8)
        + width_of(added)
        + width_of(total, "title")
        + (px(22) + width_of(f"needs {needed}", "small") if needed else 0)
    )


def _dice_of(roll: ShownRoll) -> Dice:
    """Return a roll's dice. Where the faces are unknown, a blank die stands for each success."""
    successes = roll.score.rolled if roll.score and roll.score.successes and not roll.judged else 0
    return roll.dice or Dice(6, (0,) * successes, (True,) * successes)


def paint_roll(painter: QPainter, area: QRect, roll: ShownRoll, landed: float, who: str = "") -> None:
    """Paint what a roll is for, and below that its dice, what is added, the total and the number needed."""
    if landed <= 0:
        return
    area, label = QRect(area), isolated(roll.label)
    caption = take_top(area, px(15))
    take_left(
        caption,
        paint_text(painter, caption, f"{isolated(who)}: {label}" if who else capital(label), "small"),
        px(6),
    )
    dice = _dice_of(roll)
    room = min(area.width() - _figures_width(roll), len(dice.faces) * (area.height() + 3))
    if area.height() >= px(_STACKED) and dice.faces:
        paint_dice(painter, take_top(area, min(px(34), area.height() - px(24))), dice, landed=landed)
        area.setHeight(px(26))
    elif dice.faces:
        paint_dice(painter, take_left(area, max(room, px(20)), px(3)), dice, landed=landed)
    if landed < 1:
        return
    paint_text(painter, caption, modifier_words(roll), "small", "muted")
    added, total = _sum_of(roll)
    take_left(area, paint_text(painter, area, added, "body", "muted"), px(4) * bool(added))
    take_left(area, paint_text(painter, area, total, "title", "accent"), px(5))
    if roll.score and roll.score.needed:
        lead_icon(painter, area, *(("check", "good") if roll.score.passes else ("close", "muted")), 12)
        paint_text(painter, area, f"needs {roll.score.needed}", "small", "muted")
