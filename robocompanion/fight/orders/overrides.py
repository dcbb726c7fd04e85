"""The referee's last word: changes that can be made at any moment of any game's battle, at any table."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Unpack

from pydantic import Field

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.rules import engine
from robocompanion.core.rules.battle import DRAW, Battle
from robocompanion.core.rules.combat import AnyCombat
from robocompanion.core.rules.events import Facts, Kind, Secrecy, event
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.rules.referee_effects import RefereeEffect
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.rules.table import Table
from robocompanion.core.sheets.sheet import Amount, Model, Signed
from robocompanion.core.words import signed
from robocompanion.fight.orders.improvising import referee_effect_words

Modifier = Annotated[int, Field(ge=-MAX_POOL, le=MAX_POOL)]


def _log(table: Table, kind: Kind, text: str, *units: Fighter, **facts: Unpack[Facts]) -> None:
    facts["tone"] = "referee"
    table.note(event, kind, text, *units, **facts)


class UnitOverride(Model):
    units: tuple[int, ...]

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        for index in self.units:
            self.change(combat, battle, battle.units[index], table)

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        raise NotImplementedError


class SetGauge(UnitOverride):
    kind: Literal["gauge"] = "gauge"
    key: str
    value: int
    relative: bool = False

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        for gauge in combat.card(battle, unit).gauges:
            if gauge.key == self.key:
                value = self.value + (gauge.value if self.relative else 0)
                engine.change_gauge(combat, battle, unit, gauge, value, cause="Referee", table=table)


class GrantBonus(UnitOverride):
    kind: Literal["bonus"] = "bonus"
    amount: int

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        unit.bonus += self.amount
        if abs(unit.bonus) > MAX_POOL:
            raise UserError(f"{unit.name}’s bonus would come to {signed(unit.bonus)}, and the limit is ±{MAX_POOL}.")
        text = f"Referee: {signed(self.amount)} {combat.bonus_name} on {unit.name}’s next roll"
        _log(table, Kind.ORDER, text, unit, secrecy="stats")


class SetEffect(UnitOverride):
    kind: Literal["effect"] = "effect"
    name: str
    on: bool = True

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        if self.on:
            combat.add_effect(battle, unit, self.name)
        elif unit.effects.pop(self.name, None) is None:
            return
        text = f"Referee: {unit.name} {'gains' if self.on else 'loses'} {self.name}"
        _log(table, Kind.EFFECT, text, unit, function=self.name, how="gained" if self.on else "lost", secrecy="stats")


class TakeOut(UnitOverride):
    kind: Literal["out"] = "out"
    how: Literal["destroyed", "fled", "surrendered"]

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        if not unit.out:
            unit.out = self.how
            battle.muster()
            text = f"Referee: {unit.name} {'is' if self.how == 'destroyed' else 'has'} {self.how}"
            _log(table, Kind.OUT, text, unit, how=self.how)


class BringIn(UnitOverride):
    """Call a reinforcement, or bring back a unit that is out."""

    kind: Literal["in"] = "in"

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        battle.reopen()
        engine.recall(combat, battle, unit, table)


class ChangeSides(UnitOverride):
    kind: Literal["sides"] = "sides"

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        battle.change_sides(unit, table)


class Improvise(Model):
    """Begin an effect of the referee's, as in `RefereeEffect`."""

    kind: Literal["improvise"] = "improvise"
    name: str
    attack: Modifier = 0
    defense: Modifier = 0
    gauge: str = ""
    each_turn: Signed = 0
    units: tuple[int, ...] = ()
    side: Literal[0, 1] | None = None
    turns: Amount = 0  # How many it lasts, this one included. With 0, until the referee ends it.

    def effect(self, battle: Battle[Any]) -> RefereeEffect:
        last_turn = max(battle.turn, battle.turns_ended + 1) + self.turns - 1 if self.turns else 0
        return RefereeEffect(**self.model_dump(exclude={"kind", "turns"}), last_turn=last_turn)

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        effect = self.effect(battle)
        # Given again, it starts afresh and does not add up.
        others = (each for each in battle.referee_effects if replace(each, last_turn=effect.last_turn) != effect)
        battle.referee_effects = (*others, effect)
        battle.spread_effects()
        facts = Facts(function=self.name, how="gained", detail=(referee_effect_words(effect, combat, battle),))
        for unit in (battle.units[index] for index in self.units):
            _log(table, Kind.EFFECT, f"{self.name} affects {unit.name}", unit, **facts)
        if not self.units:
            whom = "the whole field" if self.side is None else battle.sides[self.side]
            _log(table, Kind.EFFECT, f"{self.name} affects {whom}", **facts)


class EndImprovised(Model):
    kind: Literal["end improvised"] = "end improvised"
    name: str
    units: tuple[int, ...] = ()  # It ends only where it bears on one of these. With none, everywhere.

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        for effect in battle.referee_effects:
            if effect.name == self.name and (
                not self.units or any(effect.covers(battle.units[at]) for at in self.units)
            ):
                engine.end_effect(battle, effect, table)


class GiveMove(UnitOverride):
    kind: Literal["move"] = "move"

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        combat.give_move(battle, unit)
        _log(table, Kind.ORDER, f"Referee: {unit.name} gets a move back", unit)


class SetHidden(UnitOverride):
    kind: Literal["hidden"] = "hidden"
    hidden: bool

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        if self.hidden and not unit.hidden:
            unit.hidden = True
            battle.muster()
            _log(table, Kind.ORDER, f"Referee: {unit.name} is hidden", unit, secrecy="referee")
        elif unit.hidden and not self.hidden:
            battle.show(unit, table)


class Reveal(UnitOverride):
    kind: Literal["reveal"] = "reveal"
    revealed: bool = True

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        if unit.revealed != self.revealed:
            unit.revealed = self.revealed
            text = f"Referee: {unit.name}’s stats are {'revealed' if self.revealed else 'secret'}"
            _log(table, Kind.ORDER, text, unit, secrecy="stats")


class MakeCheck(UnitOverride):
    kind: Literal["check"] = "check"
    name: str
    trying: str = ""  # What the unit sets out to do.

    def change(self, combat: AnyCombat, battle: Battle[Any], unit: Fighter, table: Table) -> None:
        checks = {check.name: check for check in combat.checks}
        if self.name not in checks:
            raise UserError(f"This game has no check called “{self.name}”.")
        battle.next_strike()
        if self.trying:  # What an enemy is up to is the referee's to tell.
            secrecy: Secrecy = "referee" if unit.side else "open"
            table.note(
                event, Kind.ATTEMPT, f"{unit.name} tries: {self.trying}", unit, line=self.trying, secrecy=secrecy
            )
        checks[self.name].run(battle, unit, table)


class Join(Model):
    """A unit from the fight's roster takes the field. `Fight.add` makes these."""

    kind: Literal["join"] = "join"
    entry: int

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table, entrant: Entrant, build: Any) -> None:
        unit = engine.enlist(combat, battle, entrant, build, self.entry)
        battle.reopen()
        if unit.out == WAITING:
            _log(table, Kind.ORDER, f"Referee: {unit.name} waits in reserve", unit, secrecy="referee")
        else:
            engine.bring_in(combat, battle, unit, table)


class Note(Model):
    kind: Literal["note"] = "note"
    text: str
    public: bool = False

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        _log(table, Kind.NOTE, self.text, secrecy="open" if self.public else "referee")


class StartFight(Model):
    """The two sides of a scene come to blows."""

    kind: Literal["start"] = "start"

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        battle.called = None
        _log(table, Kind.ORDER, "The referee starts the fight")


class EndBattle(Model):
    kind: Literal["end"] = "end"
    winner: Literal[-1, 0, 1]

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        battle.called, battle.ending = self.winner, ""
        _log(table, Kind.ORDER, "The referee calls a draw" if self.winner == DRAW else "The referee ends the battle")


class SetDice(Model):
    """Who rolls real dice: these sides from now on, and with `next_roll` whoever rolls next."""

    kind: Literal["dice"] = "dice"
    typed: tuple[bool, bool]
    next_roll: bool = False

    def apply(self, combat: AnyCombat, battle: Battle[Any], table: Table) -> None:
        battle.typed, battle.type_next = self.typed, self.next_roll
        who = [side for side, typed in zip(battle.sides, self.typed, strict=True) if typed]
        who += ["the next roll"] if self.next_roll else []
        text = f"Real dice for {' and '.join(who)}" if who else "The app rolls all dice"
        table.note(event, Kind.ORDER, text, secrecy="referee")


Override = (
    SetGauge
    | GrantBonus
    | SetEffect
    | TakeOut
    | BringIn
    | ChangeSides
    | Improvise
    | EndImprovised
    | GiveMove
    | SetHidden
    | Reveal
    | MakeCheck
    | Join
    | Note
    | StartFight
    | EndBattle
    | SetDice
)
