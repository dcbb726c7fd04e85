"""Before a house rule changes: which sheets it would give another price, or make legal or illegal."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, watched
from robocompanion.core.sheets.house_rules import HouseRule, Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.words import counted, signed
from robocompanion.store.documents import Campaign
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.store.units import unit_of
from robocompanion.ui import theme
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.summaries import first_error
from robocompanion.ui.widgets.layouts import fit
from robocompanion.ui.widgets.text import paragraph, set_refusal, tip_text
from robocompanion.ui.widgets.work.dialog import with_library
from robocompanion.ui.widgets.work.tasks import TaskBar
from robocompanion.ui.workspace import Workspace


class Impact(NamedTuple):
    name: str
    before: Review
    after: Review


def impacts(
    campaign: str, game: Game, before: Rules, after: Rules, library: Library, progress: Progress
) -> list[Impact]:
    """Return the sheets whose price or legality the change of rules alters, those of legality first."""
    found: dict[str, Impact] = {}
    for entry in watched(list(Listing(library, campaign, "sheet")), progress):
        with suppress(UserError):  # A damaged sheet has no price either way.
            documents = library.unit(entry.id)
            unit = unit_of(game, documents)
            for each, old, new in zip(documents, game.price(unit, before), game.price(unit, after), strict=True):
                if (old.total, old.legal) != (new.total, new.legal):
                    found[each.id] = Impact(each.name or "Unnamed", old, new)
    return sorted(found.values(), key=lambda each: each.before.legal == each.after.legal)


def _item(impact: Impact) -> QTreeWidgetItem:
    name, before, after = impact
    change = after.total - before.total
    price = f"{before.total} → {after.total} ({signed(change)})" if change else str(after.total)
    verb = "Still" if before.legal == after.legal else "Becomes"
    item = QTreeWidgetItem([name, price, f"{verb} {'legal' if after.legal else 'illegal'}"])
    item.setToolTip(2, tip_text(first_error([after])))
    item.setForeground(2, theme.color("muted" if verb == "Still" else "good" if after.legal else "bad"))
    return item


def _worded(values: Mapping[HouseRule, str]) -> str:
    return ". ".join(
        f"{rule.title if len(values) > 1 else 'New setting'}: "
        + dict(rule.choices).get(value, "Your table" if rule.columns else value)
        for rule, value in values.items()
    )


class ImpactDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, changes: Rules) -> None:
        """Raises UserError for a value that its rule does not accept."""
        after = workspace.game.rules({**workspace.rules, **changes})
        self._workspace, self._title = workspace, title
        self._values = {rule: after[rule.name] for rule in workspace.game.house_rules if rule.name in changes}
        self.verdict, self.sheets, self._task = paragraph(tone="text", role="strong"), QTreeWidget(), TaskBar()
        change = paragraph(f"{_worded(self._values)}. Fights under way keep the rules that they began with.")
        items = (change, self._task, self.verdict, (self.sheets, 1))
        super().__init__(parent, title, *items, accept="Apply", on_accept=self._apply)
        self.sheets.setAccessibleName("Sheets that change")
        self.sheets.setHeaderLabels(["Sheet", "Points", "Legality"])
        self.sheets.setRootIsDecorated(False)
        self.sheets.setUniformRowHeights(True)
        self.sheets.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        fit(self, theme.px(560), theme.px(420))
        set_refusal(self.accept_button, "The sheets are still being checked.")
        self._task.failed.connect(self.verdict.setText)
        work = partial(impacts, workspace.campaign, workspace.game, workspace.rules, after)
        self._task.run("Checking the sheets", with_library(workspace.library.file.path, work), self._show)
        self._task.cancelled.connect(self.reject)

    def _show(self, found: list[Impact]) -> None:
        illegal = sum(each.before.legal and not each.after.legal for each in found)
        text = f"This changes {counted(len(found), 'sheet')}" + (f", and makes {illegal} illegal." if illegal else ".")
        self.verdict.set(text if found else "No sheet changes price or legality.", "warning" if illegal else "text")
        self.sheets.addTopLevelItems(list(map(_item, found)))
        self.sheets.setHeaderHidden(not found)
        set_refusal(self.accept_button, None)
        self.accept_button.setFocus()

    def _apply(self) -> None:
        workspace = self._workspace
        (document,) = workspace.library.unit(workspace.campaign)
        campaign = document.read(Campaign)
        rules = campaign.rules | {rule.name: value for rule, value in self._values.items()}
        for rule, value in self._values.items():
            if value == rule.default:
                del rules[rule.name]
        workspace.save(f"House rule: {self._title}", [document.holding(campaign.but(rules=rules))])
