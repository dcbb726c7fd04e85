"""The party on the home page: a card for each unit, and the ace board."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QSizePolicy, QWidget

from robocompanion.campaign.careers import ACE
from robocompanion.campaign.overview import Overview
from robocompanion.campaign.party import Standing, standing_of
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.words import counted, numeral
from robocompanion.looks.pictures import unit_pictures
from robocompanion.store.documents import Document, Entry
from robocompanion.ui.campaign.career import show_career
from robocompanion.ui.campaign.lines import tried, two_lines
from robocompanion.ui.library import actions
from robocompanion.ui.widgets.buttons import Button, Callback, add_item, attach_menu, icon_button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.fields import line_edit
from robocompanion.ui.widgets.gauges import Meter
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, column, row
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, caption, paragraph, set_tip
from robocompanion.ui.workspace import Workspace

MOST_CARDS = 24
_ACES, _RIVALS, _GAUGES = 6, 2, 2  # The most of each that are shown.


class MemberCard(Panel):
    def __init__(self, workspace: Workspace, entry: Entry, overview: Overview) -> None:
        super().__init__(margin=(12, 12, 8, 10), spacing=6)
        self._workspace, self._entry, name = workspace, entry, name_of(entry)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        documents = workspace.library.unit(entry.id)
        self._first = first = documents[0]
        more = attach_menu(icon_button("more", f"More for {name}"), self._fill_menu)
        try:
            standing = standing_of(workspace.game, workspace.rules, documents)
        except UserError:
            add(self.body, row(Glyph("error", "bad", 22), (two_lines(name, "Cannot be read", "bad"), 1), more), STRETCH)
            return
        picture = PictureView(workspace.gallery, 60, picture=unit_pictures(workspace.game, standing.unit).badge)
        player = [Label(first.player, "small", "accent", elide=True)] if first.player else []
        machine = [Label(sheet.name, "small", "muted", elide=True) for sheet in standing.unit[1:]]
        names = column(STRETCH, Label(name, "strong", elide=True), *machine, *player, STRETCH, spacing=1)
        kills = overview.career(first).figures.kills
        career = Button(
            counted(kills, "kill"), partial(show_career, self, workspace, entry.id), kind="flat", icon="target"
        )
        career.setAccessibleName(f"Career of {name}")
        set_tip(career, f"{counted(kills, 'kill')}. Click for the whole career.")
        sheet = icon_button("edit", f"Open {name}", partial(workspace.show, entry.id))
        facts = column(*_facts(workspace.game, standing), spacing=4, margin=(0, 2, 4, 0))
        add(
            self.body,
            row(picture, (names, 1), spacing=10),
            facts,
            STRETCH,
            row(career, STRETCH, sheet, more, spacing=0),
        )

    def _fill_menu(self, menu: QMenu) -> None:
        workspace, entry = self._workspace, self._entry
        add_item(menu, "Name the player…", self._ask_player, icon="pilot")
        whole = None if self._first.damage else "It carries no damage."
        add_item(menu, "Repair", tried(workspace, repair, [self._first]), icon="refresh", why_not=whole)
        add_item(menu, "Take out of the party", tried(workspace, actions.set_party, [entry], False), icon="minus")

    def _ask_player(self) -> None:
        workspace, key, field = self._workspace, self._entry.id, line_edit("Player", self._first.player)

        def save() -> None:
            if (first := workspace.library.get(key)) and first.player != field.text().strip():
                workspace.save(f"Name the player of “{first.name}”", [first.but(player=field.text().strip())])

        Dialog(self.window(), "Who plays it?", field, accept="Save", on_accept=save).open()
        field.selectAll()
        field.setFocus()


def _facts(game: Game, standing: Standing) -> Iterator[Item]:
    yield _fact("star", standing.worth, "text")
    for kind, left in standing.to_spend.items():
        amount = game.growth.amount(abs(left), kind)
        yield _fact("add", f"{amount} to spend", "good") if left > 0 else _fact("error", f"{amount} over", "bad")
    if standing.errors and all(left > 0 for left in standing.to_spend.values()):
        yield _fact("error", "Illegal build", "bad", standing.errors)
    if standing.flags:
        yield _fact("flag", counted(len(standing.flags), "flag"), "warning", standing.flags)
    for gauge in standing.damage[:_GAUGES]:
        meter = Meter(gauge.label, "warning")
        meter.set(gauge.value, gauge.maximum or 0)
        yield meter
    if rest := [f"{each.label} {numeral(each.value)}/{each.maximum}" for each in standing.damage[_GAUGES:]]:
        yield _fact("warning", ", ".join(rest), "warning", rest)


def _fact(icon: str, text: str, tone: str, details: Sequence[str] = ()) -> QLayout:
    label = Label(text, "body", tone, elide=True)
    set_tip(label, "\n".join(details))
    return row(Glyph(icon, "muted" if tone == "text" else tone, 14), (label, 1), spacing=6)


def repair(workspace: Workspace, first_sheets: Sequence[Document]) -> None:
    whom = f"“{first_sheets[0].name}”" if len(first_sheets) == 1 else "the party"
    workspace.save(f"Repair {whom}", [each.but(damage={}) for each in first_sheets])


def party_section(workspace: Workspace, overview: Overview, across: int, build_unit: Callback) -> list[Item]:
    """Return a heading, and the cards in rows of at most `across`."""

    def join(key: str) -> None:
        if (entry := workspace.library.entry(key)) and not entry.party:
            tried(workspace, actions.set_party, [entry], True)()

    adder: Button = Button("Add to the party", lambda: pick_unit(adder, workspace, join), kind="flat", icon="add")
    members = overview.party[:MOST_CARDS]
    damaged = [each for entry in members if (each := workspace.library.get(entry.id)) and each.damage]
    repairs = [Button("Repair all", tried(workspace, repair, damaged), kind="flat", icon="refresh")] if damaged else []
    title = "The party" + (f" · {len(members)} of {len(overview.party)}" if overview.party[MOST_CARDS:] else "")
    heading = row((caption(title), 1), *repairs, Button("Build a unit", build_unit, kind="flat", icon="machine"), adder)
    if not members:
        advice = paragraph("Nobody is in the party yet. Add the players’ units, and this page keeps their score.")
        return [heading, Panel(advice, margin=16)]
    rows = -(-len(members) // across)
    columns, grid = max(min(3, across), -(-len(members) // rows)), QGridLayout()
    grid.setSpacing(12)
    for place in range(columns):
        grid.setColumnStretch(place, 1)
    for place, entry in enumerate(members):
        grid.addWidget(MemberCard(workspace, entry, overview), *divmod(place, columns))
    return [heading, grid]


def ace_board(workspace: Workspace, overview: Overview) -> QWidget | None:
    """Return None until the party has a kill or a rival."""
    sheets = filter(None, (workspace.library.get(entry.id) for entry in overview.party[:MOST_CARDS]))
    ranked = sorted(((overview.career(each).figures.kills, each.name) for each in sheets), key=lambda each: -each[0])
    ranked, rivals = ranked if any(kills for kills, _ in ranked) else [], overview.rivals(_RIVALS)
    if not (ranked or rivals):
        return None
    panel = Panel(title="Ace board", margin=(16, 14, 16, 14), spacing=6)
    for kills, name in ranked[:_ACES]:
        meter = Meter(name or "Unnamed", "warning" if kills >= ACE else "accent")
        meter.set(kills, max(ACE, ranked[0][0]), f"Ace · {kills}" if kills >= ACE else str(kills))
        panel.body.addWidget(meter)
    for rival in rivals:
        figures = overview.career(rival).figures
        name, met = rival.name or "Unnamed", f"Met {figures.sorties} times · {counted(figures.kills, 'kill')}"
        career = icon_button("right", f"Career of {name}", partial(show_career, panel, workspace, rival.id))
        add(panel.body, 2, row(Glyph("skull", "bad", 20), (two_lines(name, met), 1), career, spacing=10))
    panel.body.addStretch(1)
    return panel
