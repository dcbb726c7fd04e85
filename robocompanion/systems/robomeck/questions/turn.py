"""The questions of a unit's turn: what it does, at whom, and with how many missiles."""

from dataclasses import dataclass, field
from functools import partial

from robocompanion.core.rules.questions import Forecast, Option, Question, Setting, chance_to
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.words import counted
from robocompanion.systems.robomeck import odds
from robocompanion.systems.robomeck.battle import ranges, shots
from robocompanion.systems.robomeck.battle.build import FISTS, Armament, Form, firearm_rule, missile_rule
from robocompanion.systems.robomeck.battle.shots import Aim
from robocompanion.systems.robomeck.battle.state import KNOCKED_DOWN, Craft, RobomeckBattle, Shot
from robocompanion.systems.robomeck.questions.actions import (
    AIMED_DEEDS,
    HAND_TO_HAND,
    Action,
    Aimed,
    Deed,
    deed_forecast,
    why_not,
    why_not_at,
)
from robocompanion.systems.robomeck.questions.hidden_conditions import has_hidden_condition, has_hidden_condition_at
from robocompanion.systems.robomeck.sheets.models import BANDS, CLOSE, SPEEDS

_AIMS = {
    Aim.NORMAL: "One attack roll, or none at point blank.",
    Aim.CALLED: "Two attack rolls must both succeed. The referee says what the spot is worth.",
    Aim.COCKPIT: "A called shot. If it hits, the pilot must pass a DC 18 Pilot Check or lose the craft.",
}
_WITH_ARMS = (Deed.GRAB, Deed.GRAPPLE, Deed.ASSIST, Deed.STUNT, Deed.SLAP)
_LISTED_VOLLEYS = 6


def _weapon_rule(weapon: Armament, rules: Rules) -> str:
    if weapon.index == FISTS:
        return "A blow at Close range, with Str in its damage. A hit leaves the two at point blank."
    if weapon.firearm:
        return firearm_rule(weapon.firearm)
    if not weapon.missile:
        return "A d20 + BAB + Dex must reach the target’s MAC."
    return missile_rule(weapon.missile, rules)


@dataclass(slots=True)
class Turn(Question[Action]):
    unit: Craft
    battle: RobomeckBattle

    @property
    def aims(self) -> bool:
        return any(map(self.unit.salvo, self.unit.build.weapons))  # Else it runs, and from every enemy.

    def prompt(self) -> str:
        return f"What {'else ' if self.unit.fired or self.unit.moved else ''}does {self.unit.name} do?"

    def options(self) -> list[Option[Action]]:
        build = self.unit.build
        options = [self._weapon(weapon) for weapon in build.weapons]
        options += [self._mode(form) for form in build.forms if form is not self.unit.form]
        options += [self._deed(deed) for deed in Deed if self._applies(deed)]
        return sorted(options, key=lambda option: option.group == HAND_TO_HAND)

    def _applies(self, deed: Deed) -> bool:
        """Leave out what would mean nothing just now, such as getting up while standing."""
        unit, battle = self.unit, self.battle
        if unit.fired:
            return deed is Deed.END
        if deed in _WITH_ARMS and not any(form.arms in ("arms", "hands") for form in unit.build.forms):
            return False
        match deed:
            case Deed.LEAVE_COVER:
                return bool(unit.cover)
            case Deed.GET_UP:
                return KNOCKED_DOWN in unit.effects
            case Deed.BREAK_FREE:
                return bool(battle.holders(unit))
            case Deed.LET_GO:
                return battle.held(unit) is not None
            case Deed.SLAP:
                return any(not enemy.build.mecka for enemy in battle.enemies(unit))
            case Deed.KAMIKAZE:
                flies = any(form.air for form in unit.build.forms)
                return flies and any(enemy.build.frame == "ship" for enemy in battle.enemies(unit))
            case Deed.GRAB | Deed.GRAPPLE | Deed.ASSIST | Deed.STUNT:
                return any(battle.band(unit, enemy) <= CLOSE for enemy in battle.enemies(unit))
        return True

    def _weapon(self, weapon: Armament) -> Option[Action]:
        note = f"{weapon.damage}, {BANDS[weapon.reach]}"
        if weapon.ammunition is not None:
            note += f", {self.unit.ammunition(weapon)} left"
        about, reason = _weapon_rule(weapon, self.battle.rules), why_not(self.battle, self.unit, weapon)
        unsure = has_hidden_condition(self.battle, self.unit, weapon)
        # Where it is listed must not tell whether it is barred.
        group = HAND_TO_HAND if reason and not unsure and weapon.index == FISTS else ""
        forecast = partial(self._best, weapon)
        return Option(
            weapon,
            weapon.name,
            note,
            about=about,
            why_not=reason,
            group=group,
            forecast=forecast,
            why_not_is_secret=unsure,
        )

    def _deed(self, deed: Deed) -> Option[Action]:
        unit, battle = self.unit, self.battle
        option = Option[Action](
            deed,
            deed.label,
            about=deed.about,
            why_not=why_not(battle, unit, deed),
            group=deed.group,
            idle=deed is Deed.END,
            why_not_is_secret=has_hidden_condition(battle, unit, deed),
        )
        if deed is Deed.BREAK_FREE:
            option.forecast = partial(chance_to, "break free", odds.escape_chance(unit, battle.holders(unit)))
        elif deed in AIMED_DEEDS:
            option.forecast = partial(self._best, deed)
        return option

    def _mode(self, form: Form) -> Option[Action]:
        about = f"Free at the start of the turn. MAC {form.mac}, {SPEEDS[form.speed]} speed, {form.arms}."
        reason = why_not(self.battle, self.unit, form)
        return Option(
            form, form.name, "air" if form.air else "ground", about=about, why_not=reason, group="Change mode"
        )

    def _best(self, action: Aimed) -> Forecast | None:
        """The odds against the enemy in reach that is easiest to hit."""
        if why_not(self.battle, self.unit, action):
            return None
        aiming = Target(self.unit, self.battle, action)
        target = min(aiming.legal(), key=lambda enemy: (bool(enemy.cover), enemy.mac, enemy.mhp))
        best = aiming.forecast(target)
        if best and len(self.battle.enemies(self.unit)) > 1:
            return Forecast((*best.figures, ("easiest target", target.name)), best.chart)
        return best


@dataclass(slots=True)
class Target(Question[Craft | None]):
    """Asks for a target. The answer None means every enemy when closing in, and otherwise no more targets."""

    unit: Craft
    battle: RobomeckBattle
    action: Aimed
    chosen: list[Shot] = field(default_factory=list)
    aim: Aim = Aim.NORMAL

    @property
    def aims(self) -> bool:
        return not self.chosen

    def prompt(self) -> str:
        name = self.action.name if isinstance(self.action, Armament) else self.action.label
        if self.chosen:
            return f"{self.unit.name}, {name}: {counted(self.left, 'missile')} left for another target"
        return f"{self.unit.name}, {name}: which enemy?"

    @property
    def left(self) -> int:
        """Shots or missiles not yet given a target."""
        salvo = self.unit.salvo(self.action) if isinstance(self.action, Armament) else 1
        return salvo - sum(shot.missiles for shot in self.chosen)

    def _has_volley(self, enemy: Craft) -> bool:
        return bool(self.chosen) and enemy in [shot.target for shot in self.chosen]

    def _why_no_shot_left(self, enemy: Craft) -> str:
        if self._has_volley(enemy):
            return "Already has its volley"
        return "Out of ammunition" if self.left < 1 else ""

    def _why_not(self, enemy: Craft, aim: Aim) -> str:
        return self._why_no_shot_left(enemy) or why_not_at(self.battle, self.unit, self.action, enemy, aim)

    def can_target(self, enemy: Craft) -> bool:
        """Whether a normal shot, or the deed, may go at an enemy that has no volley yet."""
        return not (self._has_volley(enemy) or why_not_at(self.battle, self.unit, self.action, enemy))

    def legal(self, aim: Aim | None = None) -> list[Craft]:
        return [enemy for enemy in self.battle.enemies(self.unit) if not self._why_not(enemy, aim or self.aim)]

    def shot(self, enemy: Craft, missiles: int) -> Shot:
        assert isinstance(self.action, Armament)
        return shots.plan(self.battle, self.unit, self.action, enemy, aim=self.aim, missiles=missiles)

    def forecast(self, enemy: Craft) -> Forecast | None:
        if isinstance(self.action, Deed):
            return deed_forecast(self.battle, self.unit, self.action, enemy)
        return odds.forecast(self.shot(enemy, self.left))

    def options(self) -> list[Option[Craft | None]]:
        options: list[Option[Craft | None]] = []
        if self.chosen:
            options.append(Option(None, "Fire", "no more targets"))
        elif self.action is Deed.CLOSE_IN and len(self.legal()) > 1:
            options.append(Option(None, "Every enemy that it can"))
        return options + [self._option(enemy) for enemy in self.battle.enemies(self.unit)]

    def _option(self, enemy: Craft) -> Option[Craft | None]:
        battle, unit = self.battle, self.unit
        reason, band = self._why_not(enemy, self.aim), BANDS[battle.band(unit, enemy)]
        option = Option[Craft | None](enemy, enemy.name, band, why_not=reason, unit=enemy, open_note=band)
        if self.action is not Deed.CLOSE_IN:
            option.note = f"{band}, {enemy.armor_class}"
        if not reason:
            option.forecast = partial(self.forecast, enemy)
            if self.action is Deed.CLOSE_IN:
                option.note += f" → {BANDS[ranges.closed_band(battle, unit, enemy)]}"
        if not self._why_no_shot_left(enemy):
            option.why_not_is_secret = has_hidden_condition_at(battle, unit, self.action, enemy, self.aim)
        return option

    def settings(self) -> list[Setting]:
        """Offer each aim that is legal at some enemy. The question is then asked even with one enemy in reach."""
        if not isinstance(self.action, Armament):
            return []
        enemies, aims = self.battle.enemies(self.unit), list(Aim)
        if self.action.firearm:  # At a craft it has only the one aim.
            enemies, aims = [enemy for enemy in enemies if not enemy.build.mecka], [Aim.NORMAL, Aim.CALLED]
        aims = [aim for aim in aims if not all(self._why_not(enemy, aim) for enemy in enemies)]
        return [self.aim_setting(aim) for aim in aims if len(aims) > 1]

    def aim_setting(self, aim: Aim) -> Setting:
        return Setting(aim.value, "Aim", partial(self._take, aim), on=aim is self.aim, about=_AIMS[aim], minor=False)

    def _take(self, aim: Aim) -> None:
        self.aim = aim


@dataclass(slots=True)
class Volley(Question[int]):
    unit: Craft
    aiming: Target
    target: Craft

    @property
    def aims(self) -> bool:
        return self.aiming.aims

    def prompt(self) -> str:
        return f"How many missiles does {self.unit.name} fire at {self.target.name}?"

    def options(self) -> list[Option[int]]:
        most = self.aiming.left
        volleys = [self.aiming.shot(self.target, missiles) for missiles in range(1, most + 1)]
        return [
            Option(
                shot.missiles,
                counted(shot.missiles, "missile"),
                str(shot.damage),
                group="Other sizes" if _LISTED_VOLLEYS <= shot.missiles < most else "",
                forecast=partial(odds.forecast, shot),
            )
            for shot in volleys
        ]
