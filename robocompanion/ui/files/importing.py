"""Import: what is new, where it goes, and what to do where the library has another version."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtWidgets import QDialog

from robocompanion.campaign.level_ups.review import LevelUpReview, review_of
from robocompanion.core.progress import Progress, watched
from robocompanion.core.words import clipped, counted, first_few, some_of
from robocompanion.files.imports.flagged import flag_lines
from robocompanion.files.imports.homes import NEW_CAMPAIGN, Answers, campaigns_of
from robocompanion.files.imports.importing import ImportOutcome, Resolution, carry_out
from robocompanion.files.imports.incoming import Incoming, incoming_json, read_incoming
from robocompanion.files.imports.namesakes import Doubt, unit_name
from robocompanion.files.imports.planning import Arrival, ImportPlan, plan_import
from robocompanion.files.stat_blocks import noted_lines
from robocompanion.store.documents import Document, tally
from robocompanion.store.library import Library
from robocompanion.ui import theme
from robocompanion.ui.files.encoding import encoding_panel
from robocompanion.ui.files.level_ups import CHOICES, LevelUpCard, update_label
from robocompanion.ui.files.paste_preview import and_more, remark
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.fields import ComboBox
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, clear, column, divider, fit, row, scrolling
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.text import Label, caption, paragraph, set_refusal
from robocompanion.ui.widgets.work.dialog import WorkDialog, with_library

ICONS = {"sheet": "file", "log": "book", "episode": "book"}
SENDERS = {False: "A player: my budgets and awards stand", True: "My referee: their budgets and awards stand"}
LISTED = 60
MOST_CARDS = 20


class ImportPreview(NamedTuple):
    plan: ImportPlan
    reviews: list[LevelUpReview]  # Of the first level-ups.
    flags: list[str]


def compare(
    batches: Sequence[Incoming], into: str, answers: Answers, library: Library, progress: Progress
) -> ImportPreview:
    plan = plan_import(library, batches, into, progress, answers)
    reviews = list(map(review_of, watched(plan.level_ups[:MOST_CARDS], progress)))
    return ImportPreview(plan, reviews, flag_lines(plan, progress))


def import_files(window: MainWindow, paths: Sequence[Path]) -> None:
    dialog = ImportDialog(window, window.workspace.campaign)
    dialog.read(paths)
    dialog.open()


def import_json(window: MainWindow, text: str) -> None:
    dialog = ImportDialog(window, window.workspace.campaign)
    dialog.run("Checking", partial(incoming_json, text), dialog.offer)
    dialog.open()


def show_outcome(window: MainWindow, outcome: ImportOutcome) -> None:
    window.library.file.catch_up()
    window.workspace.announce([each.id for each in outcome.written])
    campaigns = {entry.id for entry in window.library.campaigns()}
    shown = [each for each in outcome.written or outcome.same if each.campaign in campaigns and not each.trashed]
    if shown and shown[0].campaign != window.workspace.campaign:
        window.open_campaign(shown[0].campaign)
    if 0 < len(sheets := [each for each in shown if each.type == "sheet"]) <= 2:
        window.open(sheets[0].id)
    window.toast.tell(outcome.message)


def _flags_panel(flags: Sequence[str]) -> Panel:
    rows = [remark("flag", "warning", paragraph(clipped(each, 400), "text")) for each in flags[:LISTED]]
    more = and_more(len(flags) - LISTED, "flag")
    return Panel(*rows, *more, title=f"{counted(len(flags), 'flag')} for the referee", edge="warning")


def _tallied(icon: str, words: str, documents: Sequence[Document]) -> Item:
    names = first_few([each.name[:40] or "Unnamed" for each in documents], 8)
    title = Label(f"{words}: {tally(each.type for each in documents)}", "strong", elide=True)
    detail = paragraph(names, role="small")
    return row(Glyph(icon, "accent", 20), (column(title, detail, spacing=0), 1), spacing=12)


def _narrow(choice: ComboBox) -> ComboBox:
    """Keep a long name in the list from widening the dialog."""
    choice.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return choice


class ImportDialog(WorkDialog):
    def __init__(self, window: MainWindow, into: str) -> None:
        self._top, self._list = column(), column(spacing=12, margin=(0, 0, 8, 0))
        super().__init__(window, "Import", self._top, (scrolling(self._list), 1), accept="Import")
        self.buttons.insertWidget(0, paragraph("Undo takes the whole import back.", role="small"), 8)
        self._window, self._into, self._answers = window, into, Answers()
        self._batches: Sequence[Incoming] = ()
        self._paths: Sequence[Path] = ()
        self._encoding = ""  # The user's choice.
        self._plan: ImportPlan | None = None
        self._for_all: Resolution | None = None
        self._choices: dict[str, ComboBox] = {}
        self._cards: list[LevelUpCard] = []
        self._chosen: dict[str, Resolution] = {}  # Kept here while the plan is made afresh.
        self._doubts: dict[str, Doubt] = {}  # Those that are answered too, so that an answer can be changed.
        self.task.cancelled.connect(self.close)
        set_refusal(self.accept_button, "Nothing has been read that could be imported.")

    def read(self, paths: Sequence[Path], encoding: str = "") -> None:
        self._paths, self._encoding, self._plan, self._doubts = paths, encoding, None, {}
        set_refusal(self.accept_button, "Nothing has been read that could be imported.")
        self.run("Checking", lambda progress: read_incoming(paths, progress, encoding), self.offer)

    def offer(self, batches: Sequence[Incoming]) -> None:
        self._batches, self._plan = batches, None
        set_refusal(self.accept_button, "This is still being compared with your library.")
        work = with_library(self._window.library.file.path, partial(compare, batches, self._into, self._answers))
        self.run("Comparing with your library", work, self._show)

    def _answer(self, **answers: Any) -> None:
        self._answers = replace(self._answers, **answers)
        self.offer(self._batches)

    def _show(self, comparison: ImportPreview) -> None:
        plan = self._plan = comparison.plan
        self._choices = {}
        self._doubts |= {each.unit[0].id: each for each in plan.doubts[:LISTED]}
        clear(self._top)
        clear(self._list)
        add(self._top, *self._destination(plan))
        warnings = list(self._warnings(plan))
        add(self._list, *warnings, *([self._doubts_panel()] if self._doubts else []))
        updates = [each for each in plan.other_conflicts if each.for_players]
        conflicts = [each for each in plan.other_conflicts if not each.for_players]
        if plan.level_ups or conflicts:
            add(self._top, self._for_all_row(plan, len(conflicts)))
        add(self._list, *self._level_ups(comparison))
        if conflicts:
            add(self._list, self._conflicts(conflicts))
        if comparison.flags:
            add(self._list, _flags_panel(comparison.flags))
        lists = (
            ("refresh", "Brought up to date", [each.document for each in updates]),
            ("add", "New", plan.new),
            ("check", "Already here", plan.same),
        )
        add(self._list, *(_tallied(*each) for each in lists if each[-1]), STRETCH)
        panels = len(self._cards) + len(conflicts) + sum(map(bool, (comparison.flags, self._doubts, warnings)))
        fit(self, theme.px(760 if panels else 620), theme.px(min(680, 360 + 120 * panels)))
        set_refusal(self.accept_button, self._why_not(plan))
        self.accept_button.setFocus()

    def _why_not(self, plan: ImportPlan) -> str | None:
        if unanswered := [each for key, each in self._doubts.items() if key not in self._answers.characters]:
            return f"First say who “{clipped(unanswered[0].unit[0].name, 60)}” is."
        if plan.new or plan.conflicts:
            return None
        is_damaged = any(each.warnings for each in self._batches)
        return "Nothing more in the file can be imported." if is_damaged else "Your library has all of this already."

    def _warnings(self, plan: ImportPlan) -> Iterator[Item]:
        passages = [each for incoming in self._batches for each in incoming.passages]
        assumed = next((each.file.assumed for each in passages if each.file and each.file.assumed), "")
        if encoding := self._encoding or assumed:
            yield encoding_panel(encoding, lambda chosen: self.read(self._paths, chosen))
        if noted := noted_lines(passages):
            more = [f"And {counted(len(noted) - 3, 'more line')} with a number."] if noted[3:] else []
            yield paragraph("\n".join(noted[:3] + more), "warning")
        if warnings := [each for incoming in self._batches for each in incoming.warnings]:
            more = [f"There is damage in {counted(len(warnings) - 3, 'more fight')}."] if warnings[3:] else []
            yield paragraph("\n".join(warnings[:3] + more), "warning")
        yield from (paragraph(each, "warning") for each in plan.notices[:LISTED])

    def _destination(self, plan: ImportPlan) -> Iterator[Item]:
        library = self._window.library
        has_choice = (
            (incoming, home)
            for incoming, home in plan.homes
            if not incoming.whole or (len(plan.homes) == 1 and (incoming.for_players or not library.entry(home.id)))
        )
        incoming, home = next(has_choice, (None, None))
        if incoming is None or home is None:
            return
        known = [(each.id, each.name) for each in campaigns_of(library, incoming.game.id)]
        choice = _narrow(ComboBox("Add to", [*known, (NEW_CAMPAIGN, f"A new campaign, “{incoming.campaign.name}”")]))
        choice.select(home.id if home.id in dict(known) else NEW_CAMPAIGN)
        choice.activated.connect(lambda: self._send_to(choice.currentData()))
        items: list[Item] = [Label("Add to", tone="muted"), (choice, 1)]
        if plan.level_ups:
            sender = ComboBox("Sent by", SENDERS.items())
            sender.select(plan.level_ups[0].from_referee)
            sender.activated.connect(lambda: self._answer(from_referee=sender.currentData()))
            items += [8, Label("Sent by", tone="muted"), sender]
        yield row(*items)
        there = home.house_rules(incoming.game)
        other = [rule.title for rule in incoming.game.house_rules if incoming.rules[rule.name] != there[rule.name]]
        if other and not incoming.by_name:
            yield paragraph(f"This was made under other house rules: {some_of(other)}.", "warning")

    def _send_to(self, campaign: str) -> None:
        self._into, self._doubts = campaign, {}
        self._answer(home=campaign, characters={})

    def _doubts_panel(self) -> Panel:
        return Panel(*map(self._doubt, self._doubts.values()), title="Who is this?", edge="warning")

    def _doubt(self, doubt: Doubt) -> Item:
        key, name = doubt.unit[0].id, clipped(unit_name(doubt.unit), 200)
        offered = [*doubt.candidates, ("", "A new character")]
        answer = self._answers.characters.get(key)
        choice = _narrow(ComboBox(f"Who {name} is", [(None, "Choose…"), *offered] if answer is None else offered))
        if answer is not None:
            choice.select(answer)

        def answered() -> None:
            if choice.currentData() is not None:
                self._answer(characters={**self._answers.characters, key: choice.currentData()})

        choice.activated.connect(answered)
        return row((Label(name, "strong", elide=True), 1), (choice, 1))

    def _for_all_row(self, plan: ImportPlan, conflicts: int) -> Item:
        counts = ((len(plan.level_ups), "character"), (conflicts, "conflict"))
        title = caption(" and ".join(counted(*each) for each in counts if each[0]) + " to review", "accent")
        if len(plan.level_ups) + conflicts == 1:
            return title
        update = {Resolution.UPDATE: update_label(plan.level_ups[0])} if plan.level_ups else {}
        for_all = ComboBox("For all", (update | _choices(plan)).items())
        for_all.select(self._for_all or _usual(plan))
        for_all.activated.connect(lambda: self._choose_for_all(Resolution(for_all.currentData())))
        return row((title, 1), Label("For all", tone="muted"), for_all)

    def _level_ups(self, comparison: ImportPreview) -> Iterator[Item]:
        plan, self._cards = comparison.plan, []
        for level_up, review in zip(plan.level_ups, comparison.reviews, strict=False):
            card = LevelUpCard(self._window.workspace, level_up, review, _choices(plan))
            card.choice.select(self._chosen.get(level_up.theirs[0].id) or self._for_all or _usual(plan))
            card.choice.activated.connect(lambda _, card=card: self._chosen.update(card.chosen))
            self._cards.append(card)
            yield card
        if rest := len(plan.level_ups) - len(self._cards):
            yield paragraph(f"The choice for all also settles {counted(rest, 'more character')}.")

    def _conflicts(self, conflicts: Sequence[Arrival]) -> Panel:
        panel = Panel(divider(), title=counted(len(conflicts), "conflict"), edge="warning")
        add(panel.body, *map(self._conflict, conflicts[:LISTED]))
        if rest := len(conflicts[LISTED:]):
            add(panel.body, paragraph(f"The choice for all also settles {rest} more."))
        return panel

    def _conflict(self, arrival: Arrival) -> Item:
        document = arrival.document
        name = document.name or "Unnamed"
        choice = self._choices[document.id] = ComboBox(f"What to do with {name}", CHOICES.items())
        choice.select(self._for_the_rest)
        whole = ". Keeping both copies the whole campaign" if document.type == "campaign" else ""
        about = paragraph(
            f"{(document.kind or document.type).capitalize()}. {arrival.difference}{whole}.", role="small"
        )
        words = column(Label(name, "strong", elide=True), about, spacing=0)
        return row(Glyph(ICONS.get(document.type, document.type), size=20), (words, 1), choice, spacing=10)

    @property
    def _for_the_rest(self) -> Resolution:
        """The choice for a conflict that is no level-up, and that has not been settled by itself."""
        return self._for_all if self._for_all in CHOICES and self._for_all else Resolution.BOTH

    def _choose_for_all(self, resolution: Resolution) -> None:
        self._for_all, self._chosen = resolution, {}
        for card in self._cards:
            card.choice.select(resolution)
        for choice in self._choices.values():
            choice.select(self._for_the_rest)

    def accept(self) -> None:
        if (plan := self._plan) is None or self.task.busy or self._why_not(plan):
            return
        chosen = {sheet.id: self._for_all or _usual(plan) for each in plan.level_ups for sheet in each.theirs}
        for each in plan.other_conflicts:
            chosen[each.document.id] = Resolution.UPDATE if each.for_players else self._for_the_rest
        chosen |= {key: Resolution(each.currentData()) for key, each in self._choices.items()}
        for card in self._cards:
            chosen |= card.chosen
        work = with_library(
            self._window.library.file.path,
            lambda library, progress: carry_out(library, plan, chosen.__getitem__, progress),
        )
        self.run("Importing", work, self._finish)

    def _finish(self, outcome: ImportOutcome) -> None:
        QDialog.accept(self)
        show_outcome(self._window, outcome)


def _usual(plan: ImportPlan) -> Resolution:
    """Choose Update for characters that are sent by themselves, and keep both for those in another referee's work."""
    only_characters = all(
        incoming.for_players or (not incoming.whole and all(each.type == "sheet" for each in incoming.documents))
        for incoming, _ in plan.homes
    )
    is_update = only_characters or any(each.from_referee for each in plan.level_ups)
    return Resolution.UPDATE if is_update and plan.level_ups else Resolution.BOTH


def _choices(plan: ImportPlan) -> dict[Resolution, str]:
    is_for_players = all(incoming.for_players for incoming, _ in plan.homes)
    return {each: label for each, label in CHOICES.items() if not (is_for_players and each is Resolution.BOTH)}
