"""Generate, starting from the party: a shape and a difficulty give a whole force."""

from collections.abc import Mapping
from functools import partial
from random import randrange
from typing import Literal

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from robocompanion.analysis.balancer import Squad
from robocompanion.analysis.forces import SHAPES, Force, ForceRequest, muster
from robocompanion.analysis.verdict import DIFFICULTIES, length_words, loss_words
from robocompanion.core.errors import UserError
from robocompanion.core.words import percent
from robocompanion.fight.encounter import Group
from robocompanion.ui import theme
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.encounters.npcs import SEEDS, NpcDialog
from robocompanion.ui.widgets.buttons import Button, chip
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.unit_preview import UnitPreview
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, column, fit, row, scrolling
from robocompanion.ui.widgets.text import caption, paragraph
from robocompanion.ui.widgets.work.simulators import simulator
from robocompanion.ui.widgets.work.tasks import TaskBar


def ask_to_generate(parent: QWidget, draft: EncounterDraft, side: Literal[0, 1]) -> None:
    """Enemies are made for the party, which an empty encounter gets first. Others go by role and points."""
    if side == 1 and not draft.encounter.groups and draft.absent_party():
        draft.add_party()
    if side == 1 and any(group.side == 0 for group in draft.encounter.groups):
        ForceDialog(parent, draft).open()
    else:
        NpcDialog(parent, draft.workspace, partial(draft.add_own, side)).open()


class ForceDialog(Dialog):
    def __init__(self, parent: QWidget, draft: EncounterDraft) -> None:
        super().__init__(parent, "Generate enemies for this party", accept="Add to the encounter", on_accept=self._add)
        self._draft, self._seed = draft, randrange(SEEDS)
        self._picked = {"Shape": "rival", "Difficulty": "fair"}
        self._force: Force | None = None
        shapes = self._chips("Shape", {key: (each.title, each.about) for key, each in SHAPES.items()})
        chances = {key: (key.title(), f"The party wins {percent(each.chance)}.") for key, each in DIFFICULTIES.items()}
        again = Button("Another force", self._reseed, icon="dice")
        self._replace = QCheckBox("Replace the enemies that are there")
        self._replace.toggled.connect(self._generate)
        self._headline, self._detail, self._bar = paragraph("", "text", "heading"), paragraph(), TaskBar()
        self._bar.failed.connect(self._give_up)
        self._bar.cancelled.connect(partial(self._give_up, ""))
        self._list, self._preview = RowList("Generated force"), UnitPreview(draft.workspace)
        self._list.setFixedWidth(theme.px(260))
        self._list.currentRowChanged.connect(self._select)
        add(
            self.body,
            row(shapes, self._chips("Difficulty", chances), STRETCH, column(STRETCH, again), spacing=20),
            column(self._headline, self._detail, spacing=2),
            self._bar,
            (row(self._list, (scrolling(self._preview), 1), spacing=12), 1),
        )
        self.buttons.insertWidget(0, Button("By role and points…", partial(self._by_role, parent), kind="flat"))
        if any(group.side == 1 for group in draft.encounter.groups):
            self.buttons.insertWidget(1, self._replace)
        fit(self, theme.px(1000), theme.px(640))
        self._generate()

    @property
    def busy(self) -> bool:
        return self._bar.busy

    def _chips(self, title: str, choices: Mapping[str, tuple[str, str]]) -> Item:
        """Make chips for picking one of several choices, each with its text and its tooltip."""
        group = QButtonGroup(self)
        for key, (text, tip) in choices.items():
            group.addButton(chip(text, partial(self._pick, title, key), checked=key == self._picked[title], tip=tip))
        return column(caption(title), row(*group.buttons(), spacing=4), spacing=4)

    def _pick(self, title: str, key: str, _: bool) -> None:
        self._picked[title] = key
        self._generate()

    def _reseed(self) -> None:
        self._seed = randrange(SEEDS)
        self._generate()

    def _by_role(self, parent: QWidget) -> None:
        self.reject()
        NpcDialog(parent, self._draft.workspace, partial(self._draft.add_own, 1)).open()

    def _stays(self, group: Group) -> bool:
        return group.side == 0 or not self._replace.isChecked()

    def _order(self) -> ForceRequest:
        draft, present = self._draft, []
        for member, group in zip(draft.members, draft.encounter.groups, strict=True):
            if self._stays(group):
                if member.entrant is None:
                    raise UserError(member.warning)
                present.append(Squad(member.entrant, group.count))
        return ForceRequest(
            game=draft.workspace.game,
            rules=draft.workspace.rules,
            present=present,
            shape=self._picked["Shape"],
            difficulty=self._picked["Difficulty"],
            seed=self._seed,
            sides=draft.encounter.sides,
            mission=draft.encounter.mission,
        )

    def _generate(self) -> None:
        self._force = None
        self.problem.hide()
        self.accept_button.setEnabled(False)
        self._list.show_rows([], -1)
        self._preview.show_unit(())
        self._headline.set("Trying forces against the party…", "muted")
        self._detail.setText(SHAPES[self._picked["Shape"]].about)
        try:
            self._bar.run("Fighting trial battles", partial(muster, self._order(), simulator()), self._show)
        except UserError as error:
            self._bar.cancel()
            self._give_up(str(error))

    def _give_up(self, why: str) -> None:
        self._headline.set("No force was made", "muted")
        self._detail.setText(why or "Pick a shape or a difficulty to start again.")

    def _show(self, force: Force) -> None:
        self._force, report, workspace = force, force.proposal.report, self._draft.workspace
        headline = f"The party would win {percent(report.win_chance)}"
        if not force.proposal.on_target:
            headline += f". Nothing nearer to {percent(DIFFICULTIES[self._picked['Difficulty']].chance)} was found"
        self._headline.set(headline, "text" if force.proposal.on_target else "warning")
        words = (loss_words(force.matchup, report), length_words(force.matchup, report))
        self._detail.setText(f"{' '.join(words)} Measured on {report.battles} battles of casual play.")
        lines, generator = [], workspace.game.generator
        for squad in force.squads:
            unit = workspace.game.unit(squad.unit)
            worth = generator.worth(generator.points(unit, workspace.rules))
            detail = " · ".join([*(sheet.name for sheet in unit[1:]), worth])
            lines.append(ItemLine(squad.unit.name, detail, f"× {squad.copies}" if squad.copies > 1 else ""))
        self._list.show_rows(lines, 0)
        self._select(0)
        self.accept_button.setEnabled(True)

    def _select(self, index: int) -> None:
        if self._force and index >= 0:
            self._preview.show_unit(self._draft.workspace.game.unit(self._force.squads[index].unit))

    def _add(self) -> None:
        if self._force is None:
            raise UserError("The force is not ready yet.")
        added = (Group(side=1, own=each.unit.sheets, count=each.copies) for each in self._force.squads)
        self._draft.change("add a generated force", groups=(*filter(self._stays, self._draft.encounter.groups), *added))
