"""The concepts that a new unit can start from, with how to play each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from robocompanion.core.sheets.generator import Concept
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.generator.gear import bare, equip, gear, improve, knack
from robocompanion.systems.iwaku.generator.spending import Spender, budgeted
from robocompanion.systems.iwaku.generator.styles import BuildStyle, build_in, veteran_kit
from robocompanion.systems.iwaku.generator.wishes import Aspect, Wish
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, FunctionKind, Trigger
from robocompanion.systems.iwaku.sheets.upgrades import together


@dataclass(frozen=True, slots=True, kw_only=True)
class Design:
    name: str
    about: str
    pilot: str
    mecha: str
    weapon: str  # The name of its basic attack.
    guard: str
    main_weapon: str = ""  # Where that is not the basic attack.
    gain: Trigger
    seishin: str
    kit: tuple[Wish, ...]
    leanings: Mapping[Aspect, float] = field(default_factory=dict)
    how_to_play: tuple[str, str, str]
    in_classic: Mapping[int, str] = field(default_factory=dict)  # The lines that differ there, by index.

    def make(self, rules: Rules, points: int) -> Unit:
        spender = Spender(bare(self.pilot, self.mecha, self.weapon, self.guard, rules), points, rules)
        kit = [
            *self.kit,
            *veteran_kit(self.main_weapon or self.weapon, self.guard, barrier="Barrier Field", instinct="Danger Sense"),
        ]
        if edition(rules) is CLASSIC:  # A second trait is a sure success for one point.
            kit += [Wish(18, knack("Nerve", self.weapon)), Wish(26, knack("Sixth Sense", self.guard))]
        gains = (self.gain, Trigger.TAKING_DAMAGE)
        build_in(BuildStyle(gains=gains, seishin=self.seishin.split(", "), leanings=self.leanings, kit=kit), spender)
        return budgeted(spender.crew, rules)

    def concept(self, rules: Rules) -> Concept:
        own = self.in_classic if edition(rules) is CLASSIC else {}
        first, second, third = (own.get(index, line) for index, line in enumerate(self.how_to_play))
        return Concept(self.name, self.about, (first, second, third), partial(self.make, rules))


_STAR_LANCE = gear(FunctionKind.OFFENSE, "Star Lance", 5, AddOn.INCREASED_DAMAGE, morale=1)
_ASSAULT_MODE = Function(kind=FunctionKind.TRANSFORM, name="Assault Mode", rank=2, unlocks=(_STAR_LANCE.name,))

DESIGNS = (
    Design(
        name="Real robot",
        about="A rifle, a saber and a cool head",
        pilot="Ansel Ward",
        mecha="Vanguard",
        weapon="Saber",
        guard="Shield",
        main_weapon="Beam Rifle",
        gain=Trigger.ENEMY_DESTROYED,
        seishin="Flash, Concentration, Lock-on, Direct Hit, Hot Blood, Luck, Soul, Zeal",
        kit=(
            Wish(0, equip(gear(FunctionKind.OFFENSE, "Beam Rifle", 4, energy=1))),
            Wish(17, knack("Marksman", "Beam Rifle")),
            Wish(24, improve("Beam Rifle", AddOn.SUPPORT_ATTACK)),
        ),
        how_to_play=(
            "Fire the Beam Rifle at the enemy that is nearest to falling.",
            "Counterattack whenever you can, and draw the Saber if your energy runs out.",
            "Use Flash before you attack something that hits back hard: its answer misses.",
        ),
    ),
    Design(
        name="Super robot",
        about="Takes a beating, then ends it with one blow",
        pilot="Kai Tendo",
        mecha="Great Valiant",
        weapon="Rocket Fist",
        guard="Super Alloy",
        main_weapon="Valiant Breaker",
        gain=Trigger.TAKING_DAMAGE,
        seishin="Invincibility, Hot Blood, Guts, Lock-on, Iron Wall, Effort, Soul, Courage",
        kit=(Wish(0, equip(gear(FunctionKind.OFFENSE, "Valiant Breaker", 5, AddOn.INCREASED_DAMAGE, morale=3))),),
        leanings={"armor": 1.3, "defense": 0.6},
        how_to_play=(
            "Wade in with the Rocket Fist. Each hit that you take raises your morale.",
            "Once you have the morale for Valiant Breaker, use it for every attack and counterattack.",
            "Use Invincibility before a dangerous exchange, and keep Hot Blood, once you have it, for the Breaker.",
        ),
    ),
    Design(
        name="Sniper",
        about="Hits from where nobody can answer",
        pilot="Ilse Varga",
        mecha="Far Cry",
        weapon="Pistol",
        guard="Sidestep",
        main_weapon="Rail Rifle",
        gain=Trigger.ENEMY_DESTROYED,
        seishin="Analysis, Concentration, Lock-on, Flash, Direct Hit, Hot Blood, Luck, Soul",
        kit=(
            Wish(0, equip(gear(FunctionKind.OFFENSE, "Rail Rifle", 3, AddOn.LONG_RANGED, energy=1))),
            Wish(12, knack("Steady Aim", "Rail Rifle")),
        ),
        leanings={"armor": 0.9, "defense": 0.7},
        how_to_play=(
            "Fire the Rail Rifle at whoever hits hardest: only a Long-Ranged weapon can counterattack it.",
            "Use Analysis on your target first, for one more success.",
            "Each shot uses energy, so take Total Defense when a counterattack would waste one.",
        ),
        in_classic={0: "Fire the Rail Rifle at whoever hits hardest: a hit stuns it, so it cannot counterattack."},
    ),
    Design(
        name="Singer",
        about="Sings the enemy off the field",
        pilot="Mio Larke",
        mecha="Nightingale",
        weapon="Sound Cannon",
        guard="Stage Presence",
        gain=Trigger.BATTLE_START,
        seishin="Accelerate, Concentration, Flash, Lock-on, Effort, Luck, Love",
        kit=(
            Wish(0, equip(gear(FunctionKind.MORALE_ATTACK, "Anthem", 4, morale=1))),
            Wish(3, improve("Stage Presence", AddOn.MORALE_DEFENSE)),
            Wish(4, improve("Sound Cannon", AddOn.MORALE_AIDED)),
            Wish(20, improve("Anthem", AddOn.MULTI_TARGET)),
            Wish(50, improve("Sound Cannon", AddOn.HYBRID_MORALE)),
            Wish(36, knack("Perfect Pitch", "Anthem")),
            Wish(55, improve("Anthem", AddOn.MULTI_TARGET)),
        ),
        leanings={"morale": 1.7, "offense": 0.8},
        how_to_play=(
            "Sing the Anthem at the same enemies every turn: at −5 morale they flee, whatever their armor.",
            "Sing to heavy armor and poor defenses, and leave the quick ones to your friends.",
            "Counterattack with the Sound Cannon. Your Morale skill aids both it and your defense.",
        ),
        in_classic={2: "Counterattack with the Anthem too, since enemies win back 1 morale each turn."},
    ),
    Design(
        name="Medic",
        about="Keeps the squad in the fight",
        pilot="Odile Fenn",
        mecha="Samaritan",
        weapon="Carbine",
        guard="Nanite Skin",
        gain=Trigger.REPAIRING,
        seishin="Accelerate, Concentration, Trust, Flash, Bonds, Inspire, Resupply, Friendship",
        kit=(
            Wish(0, equip(gear(FunctionKind.REPAIR_OTHERS, "Repair Drones", 2, energy=1))),
            Wish(10, improve("Nanite Skin", AddOn.ABSORB)),
            Wish(40, improve("Carbine", AddOn.SUPPORT_ATTACK)),
            Wish(45, knack("Field Surgeon", "Repair Drones")),
        ),
        leanings={"repair": 1.25, "offense": 0.85},
        how_to_play=(
            "Send the Repair Drones to the ally that is nearest to falling: each success is 1 armor.",
            "While nobody is badly hurt, fire the Carbine.",
            "Use Accelerate before a repair that matters, for one more die.",
        ),
    ),
    Design(
        name="Guardian",
        about="Takes the hits that were meant for others",
        pilot="Bruna Stahl",
        mecha="Bulwark",
        weapon="War Hammer",
        guard="Tower Shield",
        gain=Trigger.TAKING_DAMAGE,
        seishin="Invincibility, Iron Wall, Guts, Concentration, Trust, Guts+, Bonds",
        kit=(
            Wish(0, improve("Tower Shield", AddOn.SUPPORT_DEFENSE)),
            Wish(22, improve("Tower Shield", AddOn.REDUCE_DAMAGE)),
            Wish(34, knack("Hold the Line", "Tower Shield")),
        ),
        leanings={"armor": 1.5, "defense": 1, "offense": 0.85},
        how_to_play=(
            "When a frail ally is attacked, step in with the Tower Shield. You can until you are attacked that turn.",
            "Swing the War Hammer on your own move, and counterattack while your armor is sound.",
            "Use Invincibility in your phase: the next hit on you that turn does nothing.",
        ),
    ),
    Design(
        name="Transformer",
        about="Unfolds a far better weapon mid-fight",
        pilot="Jules Arden",
        mecha="Changeling",
        weapon="Wing Guns",
        guard="Barrel Roll",
        main_weapon="Star Lance",
        gain=Trigger.AVOIDING_DAMAGE,
        seishin="Flash, Concentration, Lock-on, Hot Blood, Intuition, Luck, Zeal",
        kit=(Wish(0, together(equip(_STAR_LANCE, _ASSAULT_MODE), knack("Quick Change", "Assault Mode", score=2))),),
        leanings={"transform": 1.4},
        how_to_play=(
            "Use Assault Mode from the first turn. Its successes add up until you have transformed.",
            "Until then, counterattack with the Wing Guns, and use Flash to get through the turn.",
            "Once transformed, attack and counterattack with the Star Lance.",
        ),
    ),
    Design(
        name="Duelist",
        about="Always strikes first, even when attacked",
        pilot="Rafe Castellan",
        mecha="Riposte",
        weapon="Rapier",
        guard="Parry",
        gain=Trigger.AVOIDING_DAMAGE,
        seishin="Flash, Concentration, Direct Hit, Hot Blood, Intuition, Luck, Soul",
        kit=(
            Wish(0, improve("Rapier", AddOn.COUNTERSTRIKE)),
            Wish(14, knack("Fencer", "Rapier", score=3, morale=1)),
            Wish(22, improve("Rapier", AddOn.IMPROVED_CRITICAL)),
        ),
        leanings={"armor": 0.85, "defense": 0.85},
        how_to_play=(
            "When you are attacked, strike first with the Rapier: an enemy that falls never lands its blow.",
            "Pick on poor defenses, where your hits do the most damage.",
            "Use Flash before you attack the strongest enemy: its answer misses.",
        ),
    ),
    Design(
        name="Artillery",
        about="Shells several enemies at once",
        pilot="Tomas Brandt",
        mecha="Thunderhead",
        weapon="Machine Gun",
        guard="Thick Plating",
        main_weapon="Missile Storm",
        gain=Trigger.ENEMY_DESTROYED,
        seishin="Accelerate, Concentration, Lock-on, Hot Blood, Iron Wall, Effort, Resupply, Soul",
        kit=(
            Wish(0, equip(gear(FunctionKind.OFFENSE, "Missile Storm", 3, AddOn.MULTI_TARGET, energy=1))),
            Wish(26, improve("Missile Storm", AddOn.MULTI_TARGET)),
            Wish(32, knack("Fire Control", "Missile Storm")),
        ),
        leanings={"defense": 0.65},
        how_to_play=(
            "Fire the Missile Storm at as many enemies as it takes: one roll counts against them all.",
            "Only the first target can counterattack, so name the weakest one first.",
            "Use Accelerate before a salvo, and counterattack with the Machine Gun to save energy.",
        ),
    ),
    Design(
        name="Prodigy",
        about="A plain machine, and a pilot full of seishin",
        pilot="Sena Okada",
        mecha="Trainer Mk II",
        weapon="Practice Rifle",
        guard="Premonition",
        gain=Trigger.AVOIDING_DAMAGE,
        seishin="Flash, Concentration, Hot Blood, Lock-on, Invincibility, Luck, Soul, Love, Zeal",
        kit=(Wish(24, knack("Second Sight", "Premonition")),),
        leanings={"seishin": 1.9, "armor": 0.85},
        how_to_play=(
            "Seishin cost no move, so use one or two before each attack.",
            "Flash makes the next attack on you miss, and Concentration adds a success to your attacks and defenses.",
            "Seishin points come back after each battle: have none left when it ends.",
        ),
    ),
)
