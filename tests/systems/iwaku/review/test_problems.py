import pytest

from robocompanion.core.errors import UserError
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha, Modification, Pilot
from tests.support.iwaku_rules import fn, guard, gun, problems, review, trait


def having(*functions, **fields):
    return (Mecha(functions=functions, **fields),)


def deploy(name="Deploy", **links):
    return fn(FunctionKind.TRANSFORM, name, **links)


ERRORS = {
    "1 point over the budget of 2": having(armor=7, budget=2),
    "Flash cannot be bought twice": (Pilot(seishin=("Flash", "Flash")),),
    "classic edition trait": (Pilot(traits=(trait("Rage", 2, use="Attack"),)),),
    "Laser needs a morale, energy or armor requirement at rank 5": having(fn(FunctionKind.OFFENSE, "Laser", 5)),
    "Wall needs a morale": having(fn(FunctionKind.DEFENSE, "Wall", 5, requires={"custom": "At night", "discount": 1})),
    "Leech needs a morale": having(fn(FunctionKind.ENERGY_ATTACK, "Leech", 5)),
    "requirement at rank 4": having(fn(FunctionKind.MORALE_RAISE, "Song", 4)),
    "Defense cannot take Stun": having(guard(AddOn.STUN)),
    "Morale cannot take Multi-Target": having(fn(FunctionKind.MORALE, "Song", 1, AddOn.MULTI_TARGET)),
    "Two functions are called": having(gun(), fn(FunctionKind.DEFENSE, " gun")),
    "cannot be Total Defense only": having(guard(AddOn.TOTAL_DEFENSE)),
    "Second cannot be Basic": having(gun(), fn(FunctionKind.OFFENSE, "Second", basic=True)),
    "belongs to the other edition": having(fn(FunctionKind.ASSAULT, "Punch")),
    "only a Transform unlocks": having(gun(unlocks=("Basic Defense",))),
    "unlocks nothing": having(deploy()),
    "unlocks itself": having(deploy(unlocks=("Deploy",))),
    "Deploy cannot remove Net: it is locked": having(
        deploy(unlocks=("Gun",), removes=("Net",)),
        deploy("Arm", unlocks=("Net",)),
        gun(),
        fn(FunctionKind.OFFENSE, "Net"),
    ),
    "both unlocks and removes Gun": having(deploy(unlocks=("Gun",), removes=("Gun",)), gun()),
}
WARNINGS = {
    "2 points unspent": having(budget=2),
    "takes 4 seishin points, and the pool holds 2": (Pilot(seishin=("Luck",)),),
    "linked to no function": (Pilot(traits=(trait("Visor", 2),)),),
    "Visor names “Rifle”": (Pilot(traits=(trait("Visor", 2, "Rifle"),)), Mecha()),
    "Visor uses 1 energy": (Pilot(offensive=2, traits=(trait("Visor", 2, "Gun", energy=1),)), *having(gun())),
    "Visor has more requirements": (Pilot(traits=(trait("Visor", 1, "Gun", morale=2),)),),
    "Gun uses 1 energy, and the mecha holds 0": having(gun(en=1)),
    "can spare 0": having(gun(arm=1)),
    "Gun has more requirements": having(gun(mor=3)),
    "needs a name": having(fn(FunctionKind.OFFENSE, "")),
    "allies never counter": having(fn(FunctionKind.MORALE_RAISE, "Song", 1, AddOn.LONG_RANGED)),
    "Deploy names “Wall”": having(deploy(unlocks=("Gun",), removes=("Wall",)), gun()),
    "Scope names “Rifle”": having(modifications=(Modification(name="Scope", dice=1, links=("Rifle",)),)),
    "cannot aid a Transform": having(
        deploy(unlocks=("Gun",)), gun(), modifications=(Modification(dice=1, links=("Deploy",)),)
    ),
}
HINTS = {
    "Armor 5 costs no more than 4": having(armor=4),
    "Energy 6 costs no more than 5": having(energy=5),
    "Seishin Points 4 costs no more than 3": (Pilot(seishin_points=3),),
}


@pytest.mark.parametrize(
    ("severity", "words"),
    [
        (severity, words)
        for severity, cases in (("error", ERRORS), ("warning", WARNINGS), ("hint", HINTS))
        for words in cases
    ],
)
def test_each_problem_is_reported_alone(severity, words):
    sheets = (ERRORS | WARNINGS | HINTS)[words]
    [(found, message)] = problems(*sheets)
    assert (found, words in message) == (severity, True), message
    assert review(*sheets).legal is (severity != "error")


def test_transforms_that_unlock_each_other_unlock_themselves():
    found = problems(*having(deploy("One", unlocks=("Two",)), deploy("Two", unlocks=("One",))))
    assert found == [("error", "One unlocks itself."), ("error", "Two unlocks itself.")]


def test_a_sound_unit_has_no_problems():
    pilot = Pilot(traits=(trait("Visor", 2, "LASER"),))
    assert problems(pilot, *having(fn(FunctionKind.OFFENSE, "Laser", 5, en=1), energy=3)) == []


@pytest.mark.parametrize(
    ("sheets", "words"),
    [
        ((Pilot(name="Mara"),), "Mara needs a mecha"),
        (having(fn(FunctionKind.ASSAULT, "Punch")), "classic edition function"),
        ((Pilot(offensive=201), Mecha()), "the limit is 200"),
        ((Pilot(offensive=199, traits=(trait("Aim", 2, "Gun"),)), *having(gun())), "Gun would roll 201 dice"),
    ],
)
def test_what_cannot_fight_says_why(sheets, words):
    with pytest.raises(UserError, match=words):
        GAME.combat.build(sheets, GAME.rules())
