"""NPCs made to a threat rating."""

from collections.abc import Sequence
from random import Random

from robocompanion.core.dice.pools import throw
from robocompanion.core.sheets.generator import Concept, Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.robomeck.battle.build import build
from robocompanion.systems.robomeck.generator.archetypes import ARCHETYPES, Archetype
from robocompanion.systems.robomeck.generator.concepts import concepts
from robocompanion.systems.robomeck.generator.fitting import fit, level_at
from robocompanion.systems.robomeck.review.threat import TYPICAL, dice_ratio, threat
from robocompanion.systems.robomeck.sheets.models import ABILITIES, Pilot, pilot_and_mecka
from robocompanion.systems.robomeck.sheets.pilot import ALWAYS_PRIME, HIT_DIE, LEVELS, roll_score

_GIVEN = (
    "Arlo", "Bex", "Cato", "Dara", "Emeric", "Fen", "Galia", "Hale", "Ines", "Joro",
    "Kesi", "Lio", "Mirek", "Noa", "Orsa", "Pell", "Rune", "Suvi", "Teo", "Vesna",
)  # fmt: skip
_FAMILY = (
    "Ashgrove", "Brandt", "Calloway", "Draeger", "Esk", "Farrow", "Ishida",
    "Korr", "Lindqvist", "Marrow", "Okoro", "Quill", "Stroud", "Varga",
)  # fmt: skip
_COLORS = ["Ash", "Cobalt", "Copper", "Dusk", "Ember", "Frost", "Iron", "Jade", "Night", "Rust", "Slate", "Storm"]


def _pilot(archetype: Archetype, points: int, rng: Random) -> Pilot:
    scores = {ability: roll_score("Prime" if ability in ALWAYS_PRIME else "Normal", rng) for ability in ABILITIES}
    level = min(LEVELS[-1], level_at(points) + bool(archetype.fortune))
    return Pilot.model_validate(
        {
            "name": f"{rng.choice(_GIVEN)} {rng.choice(_FAMILY)}",
            "role": "important NPC" if archetype.fortune else "common NPC",
            "level": level,
            "hit_rolls": throw(rng, level - 1, HIT_DIE),
            "fortune": min(archetype.fortune, points // 12),
        }
        | scores
    )


class NpcGenerator(Generator):
    roles = {role: archetype.about for role, archetype in ARCHETYPES.items()}
    measure = "threat"
    budgets = range(8, 151)
    rival, boss = "ace", "warship"
    default_points = TYPICAL
    parts = ("name", "pilot")

    def concepts(self, rules: Rules) -> Sequence[Concept]:
        return concepts(rules)

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        archetype, (old_pilot, old_mecka) = ARCHETYPES[role], pilot_and_mecka(unit)
        pilot = _pilot(archetype, points, rng)
        name = f"{rng.choice(_COLORS)} {rng.choice(archetype.nouns.split())}"
        if old_pilot and "pilot" in keep:
            pilot = old_pilot
        if "name" in keep:
            pilot = pilot.but(name=old_pilot.name) if old_pilot else pilot
            name = old_mecka.name if old_mecka else name
        armor = rng.randint(-1, 1)
        modes = tuple(mode.but(mac=mode.mac + armor) for mode in archetype.mecka.modes)
        mecka = archetype.mecka.but(name=name, modes=modes)
        ratio = dice_ratio(points) * rng.uniform(0.85, 1.15)
        return pilot, fit(pilot, mecka, points, rules, ratio=ratio, usual_mhp=points)

    def points(self, unit: Unit, rules: Rules) -> int:
        return round(threat(build(unit, rules)))

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        (pilot, mecka), before = pilot_and_mecka(unit), self.points(unit, rules)
        if mecka is None or before in (0, points):
            return unit
        ratio = points / before
        if pilot and ratio < 1:
            level = max(LEVELS[0], min(pilot.level, pilot.level + level_at(points) - level_at(before)))
            pilot = pilot.but(level=level, hit_rolls=pilot.hit_rolls[: level - 1], fortune=int(pilot.fortune * ratio))
        dice = ratio if ratio > 1 else dice_ratio(points) / dice_ratio(before)
        mecka = fit(pilot, mecka, points, rules, ratio=dice, usual_mhp=mecka.mhp * ratio)
        return (pilot, mecka) if pilot else (mecka,)


GENERATOR = NpcGenerator()
