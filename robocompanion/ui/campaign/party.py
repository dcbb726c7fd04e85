"""The party on the home page: a card for each unit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QMenu

from robocompanion.campaign.careers import ACE
from robocompanion.campaign.overview import MOST_IN_VIEW, Overview
from robocompanion.campaign.party import PartyMember, member_of
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.words import counted, numeral
from robocompanion.looks.pictures import unit_pictures
from robocompanion.store.documents import Document, Entry
from robocompanion.ui.campaign.aces import MOST_RIVALS, show_ace_board
from robocompanion.ui.campaign.career import show_career
from robocompanion.ui.campaign.lines import PlateButton, tried, two_lines
from robocompanion.ui.library import actions
from robocompanion.ui.widgets.buttons import Button, Callback, add_item, attach_menu, icon_button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.fields import line_edit
from robocompanion.ui.widgets.gauges import Meter
from robocompanion.ui.widgets.layouts import STRETCH, Item, column, row
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, caption, paragraph, set_tip
from robocompanion.ui.workspace import Workspace

_MOST_GAUGES = 2


class MemberCard(PlateButton):
    """One unit of the party. A click opens its menu."""

    def __init__(self, workspace: Workspace, entry: Entry, overview: Overview) -> None:
        documents, name = workspace.library.unit(entry.id), name_of(entry)
        try:
            face = _face(workspace, documents, overview)
        except UserError:
            face = [row(Glyph("error", "bad", 22), (two_lines(name, "Cannot be read", "bad"), 1))]
        super().__init__(name, *face, STRETCH, card=True, margin=12)
        self._workspace, self._entry, self._first = workspace, entry, documents[0]
        labels: Iterable[Label] = self.findChildren(Label)
        self.setAccessibleDescription(". ".join(label.text() for label in labels))
        attach_menu(self, self._fill_menu)

    def _fill_menu(self, menu: QMenu) -> None:
        workspace, entry = self._workspace, self._entry
        add_item(menu, "Open the sheet", partial(workspace.show, entry.id), icon="edit")
        add_item(menu, "Career…", partial(show_career, self, workspace, entry.id), icon="target")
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


def _face(workspace: Workspace, documents: Sequence[Document], overview: Overview) -> list[Item]:
    """Return what a card shows. Raises UserError if a sheet is damaged."""
    first, member = documents[0], member_of(workspace.game, workspace.rules, documents)
    picture = PictureView(workspace.gallery, 60, picture=unit_pictures(workspace.game, member.unit).badge)
    player = [Label(first.player, "small", "accent", elide=True)] if first.player else []
    machine = [Label(sheet.name, "small", "muted", elide=True) for sheet in member.unit[1:]]
    names = column(STRETCH, Label(first.name or "Unnamed", "strong", elide=True), *machine, *player, STRETCH, spacing=1)
    career = overview.career(first)
    kills = career.figures.kills
    score = [member.worth, counted(kills, "kill") if kills else "", "Ace" if kills >= ACE else ""]
    return [
        row(picture, (names, 1), spacing=10),
        4,
        row((Label(" · ".join(filter(None, score)), tone="muted", elide=True), 1), Glyph("more")),
        *([_fact("error", "Killed in action", "bad")] if career.dead else _facts(workspace.game, member)),
    ]


def _facts(game: Game, member: PartyMember) -> Iterator[Item]:
    for kind, left in member.to_spend.items():
        amount = game.growth.amount(abs(left), kind)
        yield _fact("add", f"{amount} to spend", "good") if left > 0 else _fact("error", f"{amount} over", "bad")
    if member.errors and all(left > 0 for left in member.to_spend.values()):
        yield _fact("error", "Illegal build", "bad", member.errors)
    if member.flags:
        yield _fact("flag", counted(len(member.flags), "flag"), "warning", member.flags)
    for gauge in member.damage[:_MOST_GAUGES]:
        meter = Meter(gauge.label, "warning")
        meter.set(gauge.value, gauge.maximum or 0)
        yield meter
    if rest := [f"{each.label} {numeral(each.value)}/{each.maximum}" for each in member.damage[_MOST_GAUGES:]]:
        yield _fact("warning", ", ".join(rest), "warning", rest)


def _fact(icon: str, text: str, tone: str, details: Sequence[str] = ()) -> QLayout:
    label = Label(text, "body", tone, elide=True)
    set_tip(label, "\n".join(details))
    return row(Glyph(icon, tone, 14), (label, 1), spacing=6)


def repair(workspace: Workspace, first_sheets: Sequence[Document]) -> None:
    whom = f"“{first_sheets[0].name}”" if len(first_sheets) == 1 else "the party"
    workspace.save(f"Repair {whom}", [each.but(damage={}) for each in first_sheets])


def party_section(workspace: Workspace, overview: Overview, across: int, build_unit: Callback) -> list[Item]:
    """Return a heading, and the cards in rows of at most `across`."""

    def join(key: str) -> None:
        if (entry := workspace.library.entry(key)) and not entry.party:
            tried(workspace, actions.set_party, [entry], True)()

    def fill_menu(menu: QMenu) -> None:
        add_item(menu, "Add to the party…", lambda: pick_unit(more, workspace, join), icon="add")
        add_item(menu, "Build a unit…", build_unit, icon="machine")
        damaged = [each for entry in members if (each := workspace.library.get(entry.id)) and each.damage]
        whole = None if damaged else "Nobody carries damage."
        add_item(menu, "Repair all", tried(workspace, repair, damaged), icon="refresh", why_not=whole)

    members = overview.party[:MOST_IN_VIEW]
    title = "The party" + (f" · {len(members)} of {len(overview.party)}" if overview.party[MOST_IN_VIEW:] else "")
    heading = row((caption(title), 1))
    if overview.aces(1) or overview.rivals(MOST_RIVALS):
        aces: Button = Button("Ace board", lambda: show_ace_board(aces.window(), workspace, overview), kind="flat")
        heading.addWidget(aces)
    if not members:
        advice = paragraph("Nobody is in the party yet. Add the players’ units, and this page keeps their score.")
        adder: Button = Button("Add to the party", lambda: pick_unit(adder, workspace, join), icon="add")
        buttons = row(adder, Button("Build a unit", build_unit, icon="machine"), STRETCH)
        return [heading, Panel(advice, buttons, margin=16)]
    more = attach_menu(icon_button("more", "More for the party"), fill_menu)
    heading.addWidget(more)
    rows = -(-len(members) // across)
    columns, grid = max(min(3, across), -(-len(members) // rows)), QGridLayout()
    grid.setSpacing(12)
    for place in range(columns):
        grid.setColumnStretch(place, 1)
    for place, entry in enumerate(members):
        grid.addWidget(MemberCard(workspace, entry, overview), *divmod(place, columns))
    return [heading, grid]
