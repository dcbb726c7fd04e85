"""How the classic edition words a defender's choice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from robocompanion.core.rules.questions import Option
from robocompanion.core.sums import Part
from robocompanion.systems.iwaku.battle.answers import Reaction, guards
from robocompanion.systems.iwaku.battle.pools import Stance
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.questions.reactions import React

TOTAL = Stance.EXTRA_DIE  # The only Total Defense. Its die comes from a Passive Defense.


@dataclass(slots=True)
class ClassicReact(React):
    def pools(self) -> Sequence[Part]:
        roll = self.incoming.attack.roll
        return ("pilot", roll.by_pilot), ("mecha", roll.successes - roll.by_pilot)

    def stance_options(self) -> list[Option[Reaction | Robot]]:
        options: list[Option[Reaction | Robot]] = []
        if TOTAL in self.stances():
            for counter in self.incoming.counters():
                if counter in self.unit.build.passive_counters:
                    options += self.with_each_guard(f"Total Defense, then {counter.name}", TOTAL, counter)
            text = "Give up the Assault to roll a Defense. A Passive Defense adds one die."
            options += [replace(each, about=text) for each in self.with_each_guard("Total Defense", TOTAL, None)]
        elif not (self.incoming.plain_only or guards(self.incoming.shield, TOTAL, self.incoming.covered)):
            options.append(Option(Reaction(TOTAL), "Total Defense", why_not="No Defense function can be used", key="8"))
        text = "Roll Passive Defense, and do not strike back."
        return options + [replace(each, about=text) for each in self.with_each_guard("Defend", Stance.COUNTER, None)]

    def cover_options(self) -> list[Option[Reaction | Robot]]:
        # Any ally may step in, so the list is kept short and out of the way.
        return [replace(each, note="", group="Step in") for each in React.cover_options(self) if not each.why_not]
