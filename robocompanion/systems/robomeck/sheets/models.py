"""What is written down about a pilot and a mecka."""

from typing import Literal, Self, get_args

from robocompanion.core.sheets.sheet import Award, Model, Sheet, Unit, sheet_of, without_reasons

Ability = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
Role = Literal["character", "important NPC", "common NPC"]
Medicine = Literal["untrained", "First Aid", "medic-trained", "professional"]
Firearm = Literal["high-powered", "sidearm", "none"]
CommonSkill = Literal["Detection", "Find", "Stealth", "Acrobatics", "Climb"]
Circle = Literal["squad", "military", "personal"]
Frame = Literal["mecka", "vehicle", "ship"]
Range = Literal["Close", "Short", "Medium", "Long", "Very Long"]
Speed = Literal["Slow", "Medium", "Fast", "Very Fast"]
Arms = Literal["no arms", "weapon arms", "arms", "hands"]
Missile = Literal["Micro", "Mini", "Short Range", "Medium", "Heavy"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
CIRCLES: tuple[Circle, ...] = get_args(Circle)
SPEEDS: tuple[Speed, ...] = get_args(Speed)
# In play, a range is its place in this list.
BANDS: tuple[str, ...] = ("Point blank", *get_args(Range))
POINT_BLANK, CLOSE, SHORT, MEDIUM, LONG, VERY_LONG = range(len(BANDS))
BAND_TEXTS = (
    "Side by side: shots need no attack roll.",
    "Hand to hand.",
    "A dogfight.",
    "Plain to the eye.",
    "Only a mark on the radar.",
    "Beyond any weapon.",
)


class Skill(Model):
    """A skill that only the trained can use. It rolls the average of two abilities, which may be the same."""

    name: str = ""
    first: Ability = "intelligence"
    second: Ability = "intelligence"


class Relationship(Model):
    name: str = ""
    circle: Circle = "squad"
    nature: str = ""
    goal: str = ""


class Pilot(Sheet):
    kind: Literal["pilot"] = "pilot"
    role: Role = "character"
    level: int = 1
    strength: int = 10
    dexterity: int = 14
    constitution: int = 10
    intelligence: int = 14
    wisdom: int = 10
    charisma: int = 10
    hit_rolls: tuple[int, ...] = ()  # The d8 of each level from the second.
    armor: int = 0
    firearm: Firearm = "high-powered"  # What they shoot with on foot.
    fortune: int = 0
    experience: int = 0  # Unspent, before the awards.
    awards: tuple[Award, ...] = ()
    had_outrageous_fortune: bool = False  # This game night.
    medicine: Medicine = "untrained"
    trained: tuple[CommonSkill, ...] = ()
    skills: tuple[Skill, ...] = ()
    relationships: tuple[Relationship, ...] = ()

    @property
    def scores(self) -> dict[Ability, int]:
        scores = self.strength, self.dexterity, self.constitution, self.intelligence, self.wisdom, self.charisma
        return dict(zip(ABILITIES, scores, strict=True))

    @property
    def unspent_xp(self) -> int:
        return max(0, self.experience + sum(award.points for award in self.awards))

    def for_players(self, *, own: bool) -> Self:
        return self if own else self.but(awards=without_reasons(self.awards), relationships=())


class Mode(Model):
    name: str = ""
    mac: int = 12
    speed: Speed = "Medium"
    air: bool = False
    arms: Arms = "hands"


class Weapon(Model):
    name: str = ""
    damage: str = "2d6"
    range: Range = "Medium"
    missile: Missile | None = None
    volley: int = 4  # The most missiles in one round.
    ammunition: int | None = None
    mode: str = ""  # The one mode in which it works. Empty for all.


class Mecka(Sheet):
    kind: Literal["mecka"] = "mecka"
    frame: Frame = "mecka"
    mhp: int = 30
    strength: int = 2
    melee: str = "1d6"  # Hand to hand damage, before Str.
    sensors: Range = "Medium"
    radar_support: bool = False  # Its whole side shares its sensors.
    cockpit: bool = True
    denies_dex: bool = False
    denies_level: bool = False
    weapons_at_once: int = 1
    modes: tuple[Mode, ...] = (Mode(),)  # It starts in the first.
    weapons: tuple[Weapon, ...] = ()

    @property
    def has_arms(self) -> bool:
        """Whether it can strike in any of its modes."""
        return any(mode.arms != "no arms" for mode in self.modes)


def pilot_and_mecka(unit: Unit) -> tuple[Pilot | None, Mecka | None]:
    return sheet_of(unit, Pilot), sheet_of(unit, Mecka)


def mode_name(mode: Mode, index: int) -> str:
    return mode.name or f"Mode {index + 1}"


def mac_label(mecka: Mecka, index: int) -> str:
    return f"MAC as {mode_name(mecka.modes[index], index)}" if len(mecka.modes) > 1 else "MAC"


def weapon_name(weapon: Weapon, index: int) -> str:
    return weapon.name or f"Weapon {index + 1}"


def modes_of(weapon: Weapon, mecka: Mecka) -> list[int]:
    """The places of the modes in which the weapon works."""
    wanted = weapon.mode.strip().casefold()
    return [at for at, mode in enumerate(mecka.modes) if wanted in ("", mode_name(mode, at).strip().casefold())]
