"""How a game's characters grow in a campaign. As it stands here, they earn nothing."""

from collections.abc import Mapping

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.core.words import counted


class Growth:
    awards: Mapping[str, str] = {}  # The kinds of sheet that `award` takes, and what they earn: {"pilot": "XP"}.
    # The fields that the referee keeps, whatever a player's copy says. Those that are numbers have a label.
    earnings: Mapping[str, str] = {}

    def earns(self, sheet: Sheet) -> bool:
        """Whether a sheet can take awards. A game may keep them from some sheets of a kind, such as NPCs."""
        return sheet.kind in self.awards

    def award(self, sheet: Sheet, points: int, reason: str) -> Sheet:
        """The sheet with an award from the referee. Raises UserError if it cannot take it."""
        raise UserError("This game has no awards.")

    def amount(self, points: int, kind: str) -> str:
        """Word what a kind of sheet earns: "1 skill point", "−3 XP", or "2 mecha points" where two kinds earn alike."""
        earns = self.awards.get(kind, "points")
        if list(self.awards.values()).count(earns) > 1:
            earns = f"{kind} {earns}"
        return "−" * (points < 0) + counted(abs(points), earns.removesuffix("s"), earns)

    def affordable_plans(self, unit: Unit, rules: Rules) -> list[str]:
        """Name the purchases that the unit has planned and can now pay for."""
        return []

    def with_earnings(self, build: Unit, earned: Unit, rules: Rules) -> Unit:
        """Return a player's build with the `earnings` of the referee's copy, whose sheets are of the same kinds."""
        return tuple(
            sheet.but(**{name: value for name, value in kept if name in self.earnings})
            for sheet, kept in zip(build, earned, strict=True)
        )
