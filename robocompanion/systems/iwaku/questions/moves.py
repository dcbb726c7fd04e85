"""The questions of a unit's own move, with what is legal in each."""

from dataclasses import dataclass
from enum import Enum
from functools import partial

from robocompanion.core.rules.questions import DECLINE_KEY, END_PHASE_KEY, Option, Question, Setting
from robocompanion.systems.iwaku.battle.build import ATTACK, REVERT, TRANSFORM, UsableFunction
from robocompanion.systems.iwaku.battle.moves import in_reach, open_targets, ready, why_not_at, why_not_move
from robocompanion.systems.iwaku.battle.pools import action_pool
from robocompanion.systems.iwaku.battle.seishin_use import why_not_seishin
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds import forecasts
from robocompanion.systems.iwaku.questions.labels import about, dice_note, trait_settings
from robocompanion.systems.iwaku.sheets.models import FunctionKind
from robocompanion.systems.iwaku.sheets.seishin import Seishin


class Rest(Enum):
    PASS = "Pass"
    END_PHASE = "End phase"


Action = UsableFunction | Seishin | Rest


@dataclass(slots=True)
class Move(Question[Action]):
    unit: Robot
    battle: IwakuBattle
    aims = True

    def prompt(self) -> str:
        return f"What does {self.unit.name} do?"

    def options(self) -> list[Option[Action]]:
        battle, unit = self.battle, self.unit
        if not ready(unit):
            return []
        # Of a Transform and its undoing, only the one that fits the mecha's form is listed.
        unlisted = dict.fromkeys(unit.forms, TRANSFORM)
        options = [self._move(each) for each in unit.build.moves if each.use is not unlisted.get(each.index, REVERT)]
        text = "A unit that passes keeps its move for a Support Attack." if unit.build.support_attacks else ""
        options.append(Option(Rest.PASS, "Pass", about=text, idle=True))
        for seishin in unit.build.seishin:
            why_not = why_not_seishin(battle, unit, seishin)
            odds = partial(forecasts.seishin, battle, unit, seishin)
            note = f"{seishin.cost} SP"
            options.append(
                Option(
                    seishin, seishin.name, note, about=seishin.about, why_not=why_not, group="Seishin", forecast=odds
                )
            )
        text = "Every unit that has yet to move passes."
        end = Option[Action](
            Rest.END_PHASE, "End phase", about=text, group="Phase", minor=True, idle=True, key=END_PHASE_KEY
        )
        return [*options, end]

    def _move(self, function: UsableFunction) -> Option[Action]:
        battle, unit = self.battle, self.unit
        why_not = why_not_move(battle, unit, function)
        if function.use is REVERT:
            return Option(function, f"Revert from {function.name}", "No roll", "Undoes the Transform.", why_not)
        pool = action_pool(unit, function)
        label, note = function.name, dice_note(function, pool)
        if function.written.kind is FunctionKind.MORALE:
            label += " (attack)" if function.use is ATTACK else " (raise)"
        elif function.use is not TRANSFORM and sum(each.index == function.index for each in unit.build.moves) > 1:
            label += f" ({function.gauge})"
        if function.use is TRANSFORM:
            note += f" · {unit.progress.get(function.index, 0)} of {function.needs} successes"
        odds = partial(forecasts.move, battle, unit, function, open_targets(battle, unit, function))
        return Option(function, label, note, about(unit, function, pool), why_not=why_not, forecast=odds)

    def settings(self) -> list[Setting]:
        build = self.unit.build
        others = [each for each in self.battle.standing[self.unit.side] if ready(each) and each is not self.unit]
        switches = [Setting(each.name, "Move instead", partial(self._switch, each), unit=each) for each in others]
        return trait_settings(self.unit, build.moves + build.plain_defenses) + switches

    def _switch(self, unit: Robot) -> None:
        self.unit, self.battle.up = unit, unit.id


@dataclass(slots=True)
class PickTarget(Question[Robot | None]):
    """Asked once for each target. After the first, None stops adding more."""

    unit: Robot
    battle: IwakuBattle
    action: UsableFunction | Seishin
    chosen: list[Robot]

    @property
    def aims(self) -> bool:
        return not self.chosen

    def prompt(self) -> str:
        if self.chosen:
            return f"{self.action.name} is aimed at {', '.join(each.name for each in self.chosen)}. Who else?"
        return f"Who does {self.unit.name} use {self.action.name} on?"

    def options(self) -> list[Option[Robot | None]]:
        battle, unit, action = self.battle, self.unit, self.action
        if isinstance(action, UsableFunction) and why_not_move(battle, unit, action):
            return []  # The referee has taken away what it needed.
        if isinstance(action, Seishin) and why_not_seishin(battle, unit, action):
            return []
        options: list[Option[Robot | None]] = [
            Option(
                target,
                target.name,
                why_not=why_not_at(unit, action, target),
                unit=target,
                secret=not all(each.revealed for each in self.chosen),  # Its forecast counts them too.
                forecast=partial(forecasts.at_target, battle, unit, action, target, tuple(self.chosen)),
            )
            for target in in_reach(battle, unit, action)
            if target not in self.chosen
        ]
        return [*options, Option(None, "No more targets", key=DECLINE_KEY)] if self.chosen else options

    def settings(self) -> list[Setting]:
        return trait_settings(self.unit, [self.action]) if isinstance(self.action, UsableFunction) else []
