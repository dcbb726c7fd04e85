"""The cards that show level-ups before they are taken, each with the choice of what to do."""

from collections.abc import Mapping

from robocompanion.campaign.level_ups.review import LevelUpReview, SheetReview
from robocompanion.campaign.level_ups.updating import LevelUp
from robocompanion.core.words import clipped
from robocompanion.files.imports.importing import Resolution
from robocompanion.looks.pictures import unit_pictures
from robocompanion.store.units import unit_of
from robocompanion.ui.editors.parts.differences import Differences
from robocompanion.ui.files.paste_preview import and_more, remark
from robocompanion.ui.widgets.fields import ComboBox
from robocompanion.ui.widgets.layouts import Item, add, column, divider, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, paragraph
from robocompanion.ui.workspace import Workspace

CHOICES = {Resolution.BOTH: "Keep both", Resolution.KEEP: "Keep mine", Resolution.REPLACE: "Replace mine"}
MOST_REMARKS = 40
_LOOKS = {
    "error": ("error", "bad"),
    "flag": ("flag", "warning"),
    "warning": ("warning", "warning"),
    "hint": ("info", "muted"),
}


def update_label(level_up: LevelUp) -> str:
    return "Update mine" if level_up.from_referee else "Take their build"


class LevelUpCard(Panel):
    def __init__(
        self, workspace: Workspace, level_up: LevelUp, review: LevelUpReview, choices: Mapping[Resolution, str]
    ) -> None:
        """`choices` are those on offer besides the update, which is chosen to begin with."""
        super().__init__(edge="line" if review.legal else "bad", spacing=6)
        self.level_up = level_up
        offered = {Resolution.UPDATE: update_label(level_up), **choices}
        self.choice = ComboBox(f"What to do with {review.name}", offered.items())
        self.choice.currentIndexChanged.connect(self._explain)
        self._consequence = paragraph(tone="warning", role="small")
        picture = unit_pictures(level_up.game, unit_of(level_up.game, level_up.mine)).badge
        verdict = Label(review.verdict, "strong", "good" if review.legal else "bad", elide=True)
        title = column(Label(clipped(review.name, 200), "heading", elide=True), verdict, spacing=0)
        add(self.body, row(PictureView(workspace.gallery, 44, picture=picture), (title, 1), self.choice, spacing=10))
        add(self.body, self._consequence, divider(), *map(_sheet, review.sheets))
        for severity, message in review.remarks[:MOST_REMARKS]:
            words = paragraph(clipped(message, 400), "muted" if severity == "hint" else "text")
            add(self.body, remark(*_LOOKS[severity], words))
        add(self.body, *and_more(len(review.remarks) - MOST_REMARKS, "remark"))
        self._explain()

    @property
    def chosen(self) -> dict[str, Resolution]:
        """The choice, by the id of each of the unit's sheets."""
        return {sheet.id: Resolution(self.choice.currentData()) for sheet in self.level_up.theirs}

    def _explain(self) -> None:
        consequence = {
            Resolution.REPLACE: "Theirs takes the place of yours, budget and awards included. The review is of: ",
            Resolution.KEEP: "Yours stays as it is. The review is of: ",
            Resolution.BOTH: "Theirs is added as another character. The review is of: ",
        }.get(Resolution(self.choice.currentData()))
        self._consequence.setText(f"{consequence}{update_label(self.level_up)}." if consequence else "")
        self._consequence.setHidden(not consequence)


def _sheet(sheet: SheetReview) -> Item:
    heading = row(
        (Label(clipped(sheet.label, 200), "strong", "accent", elide=True), 1), Label(sheet.spending, tone="muted")
    )
    return column(heading, Differences(sheet.changes), spacing=3, margin=(0, 0, 0, 4))
