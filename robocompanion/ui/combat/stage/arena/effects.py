"""Shots, blasts, shields and auras. No beat flashes more than once."""

from collections.abc import Iterator
from math import cos, pi, sin, tau
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen, QPolygonF

from robocompanion.fight.views.stage.beats import Act
from robocompanion.ui.combat.stage.arena.frame import IMPACT, Frame, Spot
from robocompanion.ui.combat.stage.canvas import FIRE, INK, WHITE, Canvas, eased, faded, held, span, tone_color

_SHIELD, _REPAIR, _EMBER = "#6fdcff", "#62f0a8", "#ffe08a"


def _critical_color(level: int) -> str:
    return tone_color("overwhelming" if level > 1 else "critical") if level else _EMBER


def _toward(angle: float) -> QPointF:
    return QPointF(cos(angle), sin(angle))


def _scatter(count: int, seed: int = 0) -> Iterator[tuple[QPointF, float]]:
    """Yield directions all round, each with a number from 0 to 1. They are the same in every frame."""
    rng = Random(seed)
    return ((_toward(tau * (at + rng.random() * 0.8) / count), rng.random()) for at in range(count))


def shake(frame: Frame) -> QPointF:
    """Return how far the camera is thrown."""
    beat = frame.beat
    shocks = {Act.HIT: (IMPACT, 1 + beat.critical), Act.FALL: (0.55, 3), Act.ARRIVAL: (0.4, 1.5)}
    start, strength = shocks.get(beat.act, (1, 0))
    if frame.motion <= start or (beat.act is Act.FALL and not beat.after[beat.unit or 0].wrecked):
        return QPointF()
    past = span(frame.motion, start, min(1, start + 0.4))
    return QPointF(sin(past * 22), cos(past * 17) * 0.6) * (frame.figure * 0.011 * strength * (1 - past) ** 2)


def paint_behind(frame: Frame) -> None:
    """Paint what goes behind the machines."""
    canvas, beat, t, scene = frame.canvas, frame.beat, frame.motion, frame.beat.scene
    if scene.boosts and scene.actor in frame.spots and scene.awaited:
        spot = frame.spots[scene.actor]
        canvas.glow(spot.center, spot.size * 0.62, FIRE, 0.55 * (span(t, 0.4, 1) if beat.act is Act.ATTACK else 1))
    if beat.unit not in frame.spots or t >= 1:
        return
    spot = frame.spots[beat.unit]
    if beat.act is Act.HIT and beat.critical:
        overwhelming = beat.critical > 1
        strength, color = held(t, 0.05 if overwhelming else IMPACT - 0.04, 0.98, 0.2), _critical_color(beat.critical)
        canvas.wash(frame.area, "#1a0220" if overwhelming else INK, strength * (0.85 if overwhelming else 0.4))
        for way, chance in _scatter(22 if overwhelming else 12):
            start = spot.chest + way * (frame.figure * (0.7 - 0.45 * t + 0.3 * chance))
            width = frame.figure * (0.02 + 0.06 * chance)
            canvas.sliver(start, start + way * frame.area.width(), width, faded(color, 0.55 * strength))
    elif beat.act in (Act.POWER, Act.TRANSFORM, Act.ARRIVAL):
        color = tone_color("critical") if beat.act is Act.POWER else frame.glow_of(beat.unit)
        canvas.wash(frame.area, INK, 0.5 * held(t, 0, 1, 0.25))
        canvas.glow(spot.chest, spot.size * 0.48, color, 0.85 * held(t, 0, 1, 0.3), flat=2)
        for wave in (0.0, 0.18):
            out = span(t, (0.4 if beat.act is Act.ARRIVAL else 0.1) + wave, 1)
            _shockwave(canvas, spot.feet, spot.size * 0.85, spot.size * 0.025, out, color=color, flat=0.18)


def paint_in_front(frame: Frame) -> None:
    canvas, beat, t, scene = frame.canvas, frame.beat, frame.motion, frame.beat.scene
    if scene.how not in ("aid", "power") and beat.act not in (Act.HIT, Act.MISS, Act.CUT_IN):
        for unit in scene.awaited:
            if unit in frame.spots and not frame.statuses[unit].out:
                _reticle(canvas, frame.spots[unit], span(t, 0.4, 1) if beat.act in (Act.ATTACK, Act.STEP_IN) else 1)
    if beat.unit not in frame.spots or t >= 1:
        return
    spot = frame.spots[beat.unit]
    match beat.act:
        case Act.ATTACK:
            canvas.glow(spot.muzzle, spot.size * 0.2, frame.glow_of(beat.unit), held(t, 0.5, 1, 0.25), core=WHITE)
        case Act.HIT | Act.MISS:
            _blow(frame, spot)
        case Act.GUARD | Act.STEP_IN:
            _shield(canvas, spot, held(t, 0.3 if beat.act is Act.STEP_IN else 0, 1, 0.3))
        case Act.POWER:
            _rising(canvas, spot, tone_color("critical"), t)
        case Act.AID if beat.by is not None:
            _rising(canvas, spot, _REPAIR, t)
            if beat.by != beat.unit:
                _waves(canvas, frame.spots[beat.by].muzzle, spot, _REPAIR, t)
        case Act.TRANSFORM:
            for band in range(3):
                up = span(t, 0.08 + band * 0.13, 0.5 + band * 0.13)
                color = faded(frame.glow_of(beat.unit), sin(pi * up))
                canvas.ring(spot.point(0, 0.48 - up * 1.1), spot.size * 0.44, spot.size * 0.02, color, 0.18)
            _sparks(canvas, spot.chest, spot.size * 0.8, frame.glow_of(beat.unit), span(t, 0.68, 1))
        case Act.FALL if beat.after[beat.unit].wrecked:
            _explosion(frame, spot)


def _reticle(canvas: Canvas, spot: Spot, t: float) -> None:
    reach, arm = spot.size * (0.62 - 0.3 * eased(t)), spot.size * 0.07
    canvas.painter.setPen(QPen(faded("#ff6a5a", t * 0.9), max(2.0, spot.size * 0.011)))
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner = spot.chest + QPointF(x, y) * reach
        canvas.painter.drawPolyline(QPolygonF([corner - QPointF(x * arm, 0), corner, corner - QPointF(0, y * arm)]))


def _blow(frame: Frame, target: Spot) -> None:
    canvas, beat, t = frame.canvas, frame.beat, frame.t
    hit, blocked = beat.act is Act.HIT, beat.how == "blocked"
    end = target.point(0.4, -0.08) if blocked else target.chest
    if beat.by is not None and beat.by != beat.unit:
        attacker, color = frame.spots[beat.by], frame.glow_of(beat.by)
        start, weight = attacker.muzzle, frame.figure * (1 + 0.7 * beat.critical)
        if not hit and not blocked and not frame.at_close_quarters:
            aim = target.point(0, 0.26 if beat.how == "dodged" else -0.62)
            end = start + (aim - start) * 2.2
        if frame.style == "blade":
            _slashes(canvas, target._replace(center=end), color, t, 1 + beat.critical + hit)
        elif frame.style == "missiles":
            _missiles(canvas, start, end, frame.figure, t)
        elif frame.style == "wave":
            _waves(canvas, start, target, color, t * 1.5)
        elif frame.style == "beam":
            _beam(canvas, start, end, weight * 0.055, color, t)
        elif frame.style != "smash":
            _bullets(canvas, start, end, weight, t, heavy=frame.style == "shell")
    past = span(t, IMPACT, 0.9)
    if blocked:
        _shield(canvas, target, held(t, 0.15, 0.95, 0.18))
        _sparks(canvas, end, target.size * 0.42, _SHIELD, past)
        if frame.style == "missiles":
            _fireball(canvas, target.point(0.56, -0.08), target.size * 0.16, past)
    elif hit and frame.style != "wave":
        size = target.size * (0.3 + 0.09 * beat.critical)
        _fireball(canvas, end, size * 0.8, past)
        _star(canvas, end, size * 1.5, _critical_color(beat.critical), span(t, IMPACT, 0.58))
        _sparks(canvas, end, size * 2.3, _EMBER, past)
        for wave in range(beat.critical + (frame.style == "smash")):
            out = span(t, IMPACT + wave * 0.08, 0.85)
            _shockwave(canvas, end, size * 2.4, size * 0.1, out)


def _shockwave(
    canvas: Canvas, at: QPointF, reach: float, width: float, t: float, *, color: str = WHITE, flat: float = 1
) -> None:
    canvas.ring(at, reach * eased(t), width * (1 - t), faded(color, bool(t) * (1 - t)), flat)


def _beam(canvas: Canvas, start: QPointF, end: QPointF, width: float, color: str, t: float) -> None:
    tip, life = start + (end - start) * span(t, 0.22, IMPACT), 1 - span(t, 0.48, 0.72)
    canvas.glow(start, width * 3.2, color, held(t, 0, 0.72, 0.22), core=WHITE)
    if t > 0.22 and life:
        for share, paint in ((1.9, faded(color, 0.3)), (1.1, faded(color, 0.9)), (0.5, faded(WHITE, 1))):
            canvas.painter.setPen(QPen(paint, width * share * life, c=Qt.PenCapStyle.RoundCap))
            canvas.painter.drawLine(start, tip)


def _bullets(canvas: Canvas, start: QPointF, end: QPointF, size: float, t: float, *, heavy: bool) -> None:
    canvas.glow(start, size * (0.24 if heavy else 0.14), FIRE, held(t, 0.12, 0.4 if heavy else 0.55, 0.08), core=WHITE)
    for shot, (way, chance) in enumerate(_scatter(1 if heavy else 8, 3)):
        flown = span(t, 0.2 + shot * 0.035, IMPACT + shot * 0.035)
        if 0 < flown < 1:
            path = end + way * (0 if heavy else size * 0.14 * chance) - start
            tail, tip = start + path * max(0.0, flown - (0.6 if heavy else 0.3)), start + path * flown
            canvas.sliver(tail, tip, size * (0.1 if heavy else 0.03), faded(FIRE, 0.85), 0.85)
            canvas.sliver(tail, tip, size * (0.05 if heavy else 0.014), faded(WHITE, 1), 0.9)


def _missiles(canvas: Canvas, start: QPointF, end: QPointF, size: float, t: float) -> None:
    for shot, bend in enumerate((-0.75, 0.45, -0.4, 0.15, -1.0, 0.7)):
        flown = span(t, shot * 0.02, IMPACT + shot * 0.02) ** 1.4

        def along(share: float, bend: float = bend) -> QPointF:
            sway = bend * sin(pi * share**0.7) * 0.5 + sin(share * 11 + bend * 9) * 0.035 * sin(pi * share)
            return (
                start
                + (end - start) * share
                + QPointF(-(end - start).x() * 0.22 * sin(pi * share) * (1 - share), size * sway)
            )

        if flown and (smoke := 1 - span(t, IMPACT, 0.75)):
            canvas.painter.setPen(QPen(faded("#e8ecf8", 0.5 * smoke), size * 0.014))
            canvas.painter.drawPolyline(QPolygonF([along(flown * step / 14) for step in range(15)]))
        if 0 < flown < 1:
            canvas.glow(along(flown), size * 0.06, FIRE, core=WHITE)


def _waves(canvas: Canvas, start: QPointF, target: Spot, color: str, t: float) -> None:
    for wave in range(4):
        flown = span(t, wave * 0.09, 0.55 + wave * 0.09)
        paint = faded(color, sin(pi * flown) ** 0.5 if 0 < flown < 1 else 0)
        canvas.ring(
            start + (target.chest - start) * flown, target.size * (0.03 + 0.12 * flown), target.size * 0.016, paint, 3
        )


def _slashes(canvas: Canvas, target: Spot, color: str, t: float, count: int) -> None:
    for cut, angle in enumerate((0.9, 2.3, 0.15, 1.5)[:count]):
        begins = IMPACT - 0.05 + cut * 0.05
        drawn, life = eased(span(t, begins, begins + 0.1)), 1 - span(t, begins + 0.14, begins + 0.4)
        way = _toward(angle if target.facing < 0 else pi - angle) * (target.size * 0.72)
        start = target.center - way
        for width, paint in ((0.12, faded(color, 0.75 * life)), (0.05, faded(WHITE, life))):
            canvas.sliver(start, start + way * (2 * drawn), target.size * width * life, paint, 0.5)


def _shield(canvas: Canvas, spot: Spot, strength: float) -> None:
    """Paint a wall of hexagons, seen at a slant."""
    if strength <= 0:
        return
    center, cell = spot.point(0.38, -0.04), spot.size * 0.095
    canvas.glow(center, spot.size * 0.3, _SHIELD, 0.6 * strength, flat=2)
    for column, row in ((x, y + x % 2 / 2) for x in (-1, 0, 1) for y in range(-2, 3 - x % 2)):
        middle = center + QPointF(column * cell * 0.85 - spot.facing * row**2 * cell * 0.14, row * cell * 1.8)
        corners = (QPointF(cos(tau * at / 6) * 0.55, sin(tau * at / 6)) * (cell * strength) for at in range(6))
        canvas.painter.setPen(QPen(faded(WHITE, 0.85 * strength), spot.size * 0.006))
        canvas.painter.setBrush(faded(_SHIELD, 0.35 * strength))
        canvas.painter.drawPolygon(QPolygonF([middle + corner for corner in corners]))


def _rising(canvas: Canvas, spot: Spot, color: str, t: float) -> None:
    for way, chance in _scatter(18, 5):
        up = span(t, chance * 0.5, 0.5 + chance * 0.5)
        at = spot.point(way.x() * 0.42, 0.45 - up * 0.95)
        canvas.sliver(at + QPointF(0, spot.size * 0.2), at, spot.size * 0.02, faded(color, sin(pi * up)))


def _sparks(canvas: Canvas, at: QPointF, reach: float, color: str, t: float) -> None:
    for way, chance in _scatter(14, 1) if 0 < t < 1 else ():
        far = reach * (0.5 + chance / 2) * eased(t)
        canvas.sliver(at + way * (far * (0.4 + 0.6 * t)), at + way * far, reach * 0.035 * (1 - t), faded(color, 1))


def _star(canvas: Canvas, at: QPointF, radius: float, color: str, t: float) -> None:
    if 0 < t < 1:
        reach = radius * (0.5 + 0.5 * eased(t))
        points = [
            way * (reach * (0.28 if step % 2 else 0.6 + 0.4 * chance))
            for step, (way, chance) in enumerate(_scatter(20, 2))
        ]
        for share, paint in ((1, color), (0.6, WHITE)):
            canvas.shape([at + each * share for each in points], faded(paint, 1.6 * (1 - t)))


def _fireball(canvas: Canvas, at: QPointF, radius: float, t: float) -> None:
    """Paint a cluster of flat fire that swells, burns down to smoke, and thins out."""
    if not 0 < t < 1:
        return
    canvas.glow(at, radius * 1.6, FIRE, 0.8 * (1 - t))
    puffs = [
        (at + way * (radius * (0.3 + 0.4 * chance) * eased(t)) - QPointF(0, radius * t * t * 0.4), chance)
        for way, chance in _scatter(9, 4)
    ]
    grown = radius * (0.3 + 0.3 * eased(span(t, 0, 0.4)))
    for center, chance in puffs[::2] if t > 0.35 else ():
        canvas.glow(center, grown * (1.4 + chance / 2), "#77707e", 0.8 * held(t, 0.35, 1, 0.3))
    for color, share, out in (("#f0522a", 1, 0.8), ("#ffb43c", 0.8, 0.74), ("#fff6d0", 0.55, 0.6)):
        for center, chance in puffs:
            burnt = span(t, out - 0.5 + chance * 0.15, out) ** 2
            canvas.disc(center, grown * share * (0.6 + 0.55 * chance) * (1 - burnt), faded(color, 1))


def _explosion(frame: Frame, spot: Spot) -> None:
    canvas, t = frame.canvas, frame.t
    for at, (way, chance) in enumerate(_scatter(5, 6)):
        reach = spot.size * 0.85 * span(t, 0.1 + at * 0.06, 0.5)
        canvas.sliver(spot.chest, spot.chest + way * reach, reach * 0.12, faded(_EMBER, 0.8 * (t < 0.55)), 0.92)
        burst = spot.chest + way * (spot.size * (0.12 + 0.14 * chance))
        _fireball(canvas, burst, spot.size * 0.12, span(t, at * 0.07, 0.3 + at * 0.07))
    past = span(t, 0.5, 1)
    canvas.wash(frame.area, "#ffe8c8", 0.35 * held(t, 0.5, 0.75, 0.06) * (1 - span(t, 0.56, 0.75)))
    _fireball(canvas, spot.center, spot.size * 0.56, past)
    _sparks(canvas, spot.center, spot.size * 1.2, _EMBER, past)
    _shockwave(canvas, spot.center, spot.size * 1.3, spot.size * 0.04, past, flat=0.3)
