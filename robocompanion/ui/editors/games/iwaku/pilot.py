"""The Pilot and Traits tabs."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.words import signed
from robocompanion.systems.iwaku.sheets.costs import seishin_steps
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.kinds import GAIN_TEXTS, SKILL_TEXTS
from robocompanion.systems.iwaku.sheets.models import FLEES_AT, SKILLS, MoraleGain, Trait
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from robocompanion.ui.editors.games.iwaku.shared import function_picks, requirements
from robocompanion.ui.editors.parts import (
    DropDown,
    FieldGroup,
    FieldNote,
    Fold,
    ItemList,
    OptionalNumber,
    Pickable,
    Picks,
    Pips,
    Place,
    Stepper,
    Text,
    When,
    dotted,
)

TRIGGERS = [Pickable(trigger, trigger.capitalize(), about) for trigger, about in GAIN_TEXTS.items()]


def pilot_tab(at: Place) -> list[QWidget]:
    skills, steps = edition(at.draft.rules).skills, seishin_steps(at.draft.rules)
    spirit = FieldGroup(
        "Spirit",
        Stepper(
            at / "morale_level",
            "Morale Level",
            f"Morale at the start of a battle. Strong functions need morale, and at {signed(FLEES_AT)} a pilot flees.",
        ),
        Stepper(
            at / "seishin_points",
            "Seishin Points",
            "The SP that seishin are paid from in each battle.",
            step=steps.size,
            low=steps.start,
        ),
    )
    dice = FieldGroup("Skills", *(Stepper(at / skill, skill.title(), SKILL_TEXTS[skill], low=1) for skill in SKILLS))

    def has_skills() -> bool:
        """The classic edition has none, but a sheet from the other may bring some, to be lowered."""
        return any((at / skill).value > 1 for skill in SKILLS)

    return [
        *([dice, spirit] if skills else [spirit, When(at, has_skills, dice)]),
        _seishin(at / "seishin"),
        _gains(at / "morale_gains"),
    ]


def _seishin(at: Place) -> Fold:
    def build() -> list[QWidget]:
        rules = at.draft.rules
        options = [Pickable(name, name, each.in_full(rules), f"{each.cost} SP") for name, each in SEISHIN.items()]
        return [Picks(at, options, columns=3)]

    about = "Feats of will: bought once with points, then paid for in SP at each use. One point’s worth is free."
    return Fold(at, "Seishin", lambda: dotted(*at.value, empty="Pick feats of will"), build, about)


def _gains(at: Place) -> Fold:
    def title(gain: MoraleGain) -> str:
        return gain.trigger.capitalize()

    def build() -> list[QWidget]:
        gains = ItemList(
            at,
            "morale gain",
            _gain,
            [each._replace(value=MoraleGain(trigger=each.value)) for each in TRIGGERS],
            about="A gain gives morale whenever its event happens.",
            title=title,
            summary=lambda gain: f"+{gain.morale} morale",
        )
        return [gains]

    return Fold(at, "Morale gains", lambda: dotted(*map(title, at.value), empty="What fires this pilot up?"), build)


def _gain(gain: Place) -> list[QWidget]:
    return [
        DropDown(gain / "trigger", "Event", TRIGGERS),
        OptionalNumber(
            gain / "amount", "Morale gained", switch="The referee sets the amount", start=lambda: gain.value.morale
        ),
    ]


def traits_tab(at: Place) -> list[QWidget]:
    uses = edition(at.draft.rules).trait_uses
    new = [
        Pickable(Trait.model_validate({"name": f"{use} trait", "use": use}), use, text) for use, text in uses.items()
    ]
    does = "is rolled beside a function" if uses else "adds dice to the functions that you link it to"
    return [
        ItemList(
            at / "traits",
            "trait",
            _classic_trait if uses else _trait,
            new or [Pickable(Trait(name="Trait"), "Trait")],
            about=f"A trait is something that the pilot is good at, such as sharpshooting. It {does}. "
            "Add one, or start from a preset.",
            summary=lambda trait: dotted(
                f"{trait.use} {trait.score}" if trait.use else f"+{trait.score}", trait.requires.short, *trait.links
            ),
            presets=True,
        )
    ]


def _trait(trait: Place) -> list[QWidget]:
    use = DropDown(trait / "use", "Classic use", [Pickable(None, "None")], "Only the classic edition has uses.")
    lone = "Pair this pilot with a mecha to link its functions."
    return [
        FieldGroup(
            "Trait",
            Text(trait / "name", "Trait name"),
            Stepper(trait / "score", "Score", "The dice that it adds to each linked function."),
            When(trait, lambda: trait.value.use, use),
        ),
        FieldGroup(
            "Linked functions",
            FieldNote(
                trait, lambda: "The price is the score, once for each." if "mecha" in trait.draft.sheets else lone
            ),
            function_picks(trait / "links"),
        ),
        requirements(trait / "requires"),
    ]


def _classic_trait(trait: Place) -> list[QWidget]:
    uses = [Pickable(use, use, about) for use, about in edition(trait.draft.rules).trait_uses.items()]
    return [
        FieldGroup(
            "Trait",
            Text(trait / "name", "Trait name"),
            DropDown(trait / "use", "Use", uses),
            Pips(trait / "score", "Rank", "Each die of the pilot pool succeeds at or under the rank."),
        ),
        requirements(trait / "requires"),
    ]
