"""What a fight leaves in the library: awards, lasting changes to sheets, and damage for the next fight."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from robocompanion.campaign.episodes import journal
from robocompanion.campaign.fights import keep_up
from robocompanion.campaign.party import damaged_gauges
from robocompanion.campaign.recap import Recaps
from robocompanion.campaign.rewards.aftermath import Update, in_library, updates
from robocompanion.campaign.rewards.awards import Recipients, plans_covered, recipients
from robocompanion.campaign.rewards.wrap_up import CarriedDamage, damage_due, wrapped_up
from robocompanion.campaign.summaries.story import story_of
from robocompanion.core.errors import UserError
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.words import isolated
from robocompanion.fight.carry import carry_damage
from robocompanion.fight.encounter import Encounter
from robocompanion.fight.views.referee import figure_of
from robocompanion.store.documents import Document, derived_id, new_document
from robocompanion.store.encounters import needs_own_sheets
from robocompanion.store.units import unit_of
from robocompanion.ui import theme
from robocompanion.ui.campaign.awards import AwardRow
from robocompanion.ui.campaign.recap import RecapDialog
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import STRETCH, Item, add_now, column, fit, row, scrolling
from robocompanion.ui.widgets.text import caption, paragraph

_CARRIES = "carry-damage"  # The library's setting.


def _episode_title(session: FightSession) -> str:
    library, campaign = session.workspace.library, session.workspace.campaign
    entry = library.entry(session.key)
    return next((each.episode.title for each in journal(library, campaign) if entry and each.id == entry.episode), "")


def _recipients(session: FightSession) -> Iterator[Recipients]:
    """Yield whom an award can go to: the whole party, each of them, then each enemy. The dead earn nothing."""
    fight, battle = session.fight, session.fight.battle
    for side, name in enumerate(battle.sides):
        living = [unit for unit in battle.units if unit.side == side and not unit.dead]
        units = in_library(session.workspace.library, fight, living)
        yield from recipients(fight.game, [documents for _, documents in units], "" if side else name)


class WrapUpDialog(Dialog):
    """Gives awards, updates the sheets of the ticked `units` and carries their damage, as one action."""

    def __init__(self, parent: QWidget, session: FightSession, units: Sequence[Fighter]) -> None:
        workspace, library = session.workspace, session.workspace.library
        keep_up(library, workspace.campaign)
        self._session, self._units, self._choices = session, units, list(_recipients(session))
        self._damage = damage_due(library, workspace.campaign, session.fight, units)
        self.rows: list[AwardRow] = []
        self._list = column(spacing=6)
        self.carries = QCheckBox("Carry it into the next fight. Otherwise they are repaired.")
        self.carries.setChecked(library.setting(_CARRIES, True))
        items: list[Item] = []
        if self._choices:
            another = Button("Another award", self._add_row, kind="flat", icon="add")
            items += [row((caption("Awards", "accent"), 1), another), self._list, 8]
        if gains := [self._gains(each) for each in updates(library, session.fight, units)]:
            items += [caption("Earned and spent in play", "accent"), paragraph("\n".join(gains), "text"), 8]
        items.append(caption("Damage", "accent"))
        if self._damage:
            items += [paragraph("\n".join(map(self._harm, self._damage)), "text"), self.carries]
        else:
            items.append(paragraph("None of the ticked units has damage to take over from this fight."))
        content = column(*items, STRETCH, spacing=6, margin=(0, 0, 4, 0))
        super().__init__(parent.window(), "Wrap up", (scrolling(content), 1), accept="Wrap up", on_accept=self._save)
        reason = _episode_title(session)
        everyone = [place for place, each in enumerate(self._choices) if each.sheets[1:]]
        for chosen in everyone or range(len(self._choices))[:1]:
            self._add_row(chosen, reason)
        fit(self, theme.px(660), content.heightForWidth(theme.px(600)) + theme.px(170))
        if self.rows:
            self.rows[0].points.setFocus()
            self.rows[0].points.selectAll()

    def _add_row(self, chosen: int = 0, reason: str = "") -> None:
        self.rows.append(fields := AwardRow(self._choices, chosen=chosen, reason=reason))
        add_now(self._list, fields)
        fields.who.setFocus()

    def _gains(self, update: Update) -> str:
        game, sheet = self._session.fight.game, update.document
        gains = [f"{game.growth.amount(points, sheet.kind)} ({reason})" for reason, points in update.due.points.items()]
        gains += [name.replace("_", " ") for name in update.due.fields]
        return f"{isolated(sheet.name)}: {', '.join(gains)}"

    def _harm(self, damage: CarriedDamage) -> str:
        session, is_tweaked = self._session, self._is_tweaked(damage)
        game, library, fight = session.workspace.game, session.workspace.library, session.fight
        entrant = fight.setup.roster[damage.unit.entry]
        unit = game.unit(entrant) if is_tweaked else unit_of(game, library.unit(damage.document.id))
        gauges = damaged_gauges(game, session.workspace.rules, unit, damage.gauges)
        state = ", ".join(f"{gauge.label} {figure_of(gauge)}" for gauge in gauges) or "whole again"
        where = f", with its tweaked sheets in the encounter “{isolated(_sequel(session).name)}”" if is_tweaked else ""
        return f"{isolated(damage.document.name)}: {state}{where}"

    def _is_tweaked(self, damage: CarriedDamage) -> bool:
        """Whether the damage is to sheets that the library does not have."""
        return bool(damage.gauges) and _keeps_sheets(self._session, self._session.fight.setup.roster[damage.unit.entry])

    def _save(self) -> None:
        session, carries = self._session, self.carries.isChecked()
        library = session.workspace.library
        awards = [each.award for each in self.rows if each.award.points]
        damage = [each if carries else each._replace(gauges={}) for each in self._damage]
        if not (sheets := wrapped_up(library, session.fight, self._units, awards, damage)):
            advice = " Type the points of an award." if self.rows else ""
            raise UserError(f"The sheets already have all that this fight gives.{advice}")
        if carries != library.setting(_CARRIES, True):
            library.set_setting(_CARRIES, carries)
        tweaked = [each.unit for each in damage if self._is_tweaked(each)]
        session.save(
            f"Wrap up “{session.name}”", [*sheets, _carried(session, tweaked, _sequel(session))] if tweaked else sheets
        )
        covered = plans_covered(library, session.workspace.game, session.workspace.rules, awards)
        session.workspace.told.emit(
            " ".join(["The sheets are up to date. One Undo takes it all back.", *covered]), False
        )


def show_fight_recap(parent: QWidget, session: FightSession) -> None:
    """Open the recap of this fight alone. It is titled for its episode, since only the referee knows its name."""
    workspace, fight = session.workspace, session.fight
    recaps = Recaps(workspace.library, workspace.game, workspace.campaign)
    written = recaps.of_fight(_episode_title(session) or "Battle report", story_of(fight).lines, fight.setup.identity)
    RecapDialog(parent, workspace, written).open()


def carry(session: FightSession, units: Iterable[Fighter], key: str | None) -> str:
    """Put units into that encounter, or a new one, as the fight leaves them. Returns its id."""
    document = session.workspace.library.get(key) or _new_encounter(session)
    session.workspace.save("Carry damage", [_carried(session, units, document)])
    return document.id


def _new_encounter(session: FightSession) -> Document:
    fresh = Encounter(name=f"After {session.name}", sides=session.fight.setup.sides)
    return new_document(session.workspace.campaign, "encounter", fresh)


def _sequel(session: FightSession) -> Document:
    """Return the encounter in which each wrap-up of this fight keeps its tweaked units."""
    key = derived_id("sequel", session.key)
    return (session.workspace.library.get(key) or _new_encounter(session)).but(id=key, trashed=False)


def _keeps_sheets(session: FightSession, entrant: Entrant) -> bool:
    return needs_own_sheets(
        session.workspace.library, session.fight.game, entrant, recorded=bool(session.fight.setup.id)
    )


def _carried(session: FightSession, units: Iterable[Fighter], encounter: Document) -> Document:
    return encounter.holding(
        carry_damage(session.fight, units, encounter.read(Encounter), partial(_keeps_sheets, session))
    )
