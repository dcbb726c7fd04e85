"""A battle between two actions, as JSON text."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from robocompanion.core.game import Game
from robocompanion.core.rules.battle import Battle
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.fight.mission.director import MissionState, director_of

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class Loaded(NamedTuple):
    battle: Battle[Any]
    mission: MissionState


def save_battle(battle: Battle[Any]) -> str:
    def plain(state: object) -> Any:
        return _adapter(state.__class__).dump_python(state, mode="json", exclude_defaults=True)

    data = plain(battle) | {"units": [plain(unit) for unit in battle.units]}
    if mission := plain(director_of(battle).state):
        data["mission"] = mission
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def load_battle(game: Game, checkpoint: str, builds: Sequence[Any], rules: Rules, sides: tuple[str, str]) -> Loaded:
    data = json.loads(checkpoint)
    fighter = _adapter(game.combat.fighter_type)
    units = [fighter.validate_python(unit | {"build": builds[unit.get("entry", 0)]}) for unit in data["units"]]
    unsaved = {"units": units, "rules": rules, "sides": sides}
    return Loaded(
        _adapter(game.combat.battle_type).validate_python(data | unsaved),
        _adapter(MissionState).validate_python(data.get("mission", {})),
    )
