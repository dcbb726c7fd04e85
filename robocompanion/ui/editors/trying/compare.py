"""Two units, or two versions of one, side by side with the odds of a duel between them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from robocompanion.analysis.differences import Change, side_by_side
from robocompanion.analysis.simulation.report import margin_of
from robocompanion.analysis.trials import Rival, Trial, TrialOutcome, play_all
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import percent
from robocompanion.store.units import unit_of
from robocompanion.ui import theme
from robocompanion.ui.editors.parts.differences import Differences, differences_area
from robocompanion.ui.editors.trying.fights import begin_test
from robocompanion.ui.editors.trying.opponents import opponents
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.strengths import strengths_of
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.fields import ComboBox
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.layouts import add, clear, column, divider, fit, row
from robocompanion.ui.widgets.text import Label
from robocompanion.ui.widgets.work import simulators
from robocompanion.ui.widgets.work.tasks import TaskBar, TaskProgress
from robocompanion.ui.workspace import Workspace

DUELS = (100, 400, 1000, 2000)  # The odds are shown after each of these.


def _duels(trial: Trial, progress: TaskProgress) -> list[TrialOutcome]:
    outcomes: list[TrialOutcome] = []

    def report(done: int, total: int) -> None:
        progress(len(outcomes), DUELS[-1], outcomes)

    for end in DUELS:
        outcomes = outcomes + play_all([trial], range(len(outcomes), end), simulators.simulator(), report)[0]
    return outcomes


def _closed_up(lines: Sequence[Change]) -> list[Change]:
    """Moves each line that only the left unit has up beside one that only the right has, such as another weapon."""
    rows: list[Change] = []
    gaps: list[int] = []
    for line in lines:
        if gaps and not line.after:
            gap = gaps.pop(0)
            rows[gap] = rows[gap]._replace(before=line.before)
        else:
            gaps = [] if line.before else [*gaps, len(rows)]
            rows.append(line)
    return rows


def _differences(game: Game, left: Unit, right: Unit) -> list[QWidget]:
    """Sets each sheet beside the other unit's of its kind, without what has no bearing on a battle."""
    ours, theirs = (
        {each.kind: game.sheet(each.on_field() | {"name": each.name}) for each in unit} for unit in (left, right)
    )
    tables: list[QWidget] = []
    for kind in (each.id for each in game.kinds if each.id in ours | theirs):
        if kind in theirs:
            lines = side_by_side(game, ours.get(kind), theirs[kind])
        else:
            lines = [each._replace(before=each.after, after="") for each in side_by_side(game, None, ours[kind])]
        tables += [divider(), Differences(_closed_up(lines), mark="≠")]
    return tables


class DuelBar(QWidget):
    """The left unit's wins, the draws, and the right unit's wins."""

    def __init__(self, label: str, role: str = "strong") -> None:
        super().__init__()
        self._label, self._role = label, role
        self.shares: list[float] = []
        self.setAccessibleName(label)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, outcomes: Sequence[TrialOutcome]) -> None:
        self.shares = [outcomes.count(each) / len(outcomes) for each in reversed(TrialOutcome)] if outcomes else []
        self.setAccessibleDescription(
            " ".join(map("{} {}".format, ("wins", "draws", "loses"), map(percent, self.shares)))
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        bar = QRect(0, self.height() - theme.px(8), self.width(), theme.px(8))
        line = self.rect().adjusted(0, 0, 0, -bar.height() - 2)
        won, drawn, lost = self.shares or (0, 0, 0)
        with QPainter(self) as painter:
            label = f"{self._label} · {percent(drawn)} drawn" if drawn >= 0.005 else self._label
            paint_text(painter, line, label, "small", "muted", Align.AlignHCenter)
            painter.fillRect(bar, theme.color("line"))
            if self.shares:
                paint_text(painter, line, percent(won), self._role, "accent")
                paint_text(painter, line, percent(lost), self._role, "warning", Align.AlignRight)
                painter.fillRect(bar.adjusted(0, 0, -round(bar.width() * (1 - won)), 0), theme.color("accent"))
                painter.fillRect(bar.adjusted(round(bar.width() * (1 - lost)), 0, 0, 0), theme.color("warning"))


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, unit: Unit, keys: Sequence[str]) -> None:
        """`keys` are the ids of the unit's sheets, whose earlier versions are offered."""
        super().__init__(parent, "Compare")
        self._workspace, self._strengths = workspace, strengths_of(workspace)
        self._units, self._key = [unit, unit], keys[0]
        self._choices: list[Callable[[], Unit]] = []
        self._other = ComboBox("Compare with", ())
        self._other.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for label, reader in opponents(workspace, unit, keys):
            self._offer(label, reader)
        self._other.activated.connect(self._choose)
        another = Button("Another unit…", lambda: pick_unit(another, workspace, self._take), icon="search")
        self._names = [Label(role="heading", tone=tone, elide=True) for tone in ("accent", "warning")]
        self._worths = [Label(tone="muted", elide=True) for _ in self._units]
        self._bars = DuelBar("Wins a duel", "heading"), DuelBar("Left moves first"), DuelBar("Right moves first")
        self._basis, self._task, self._sheets = Label(role="small", tone="muted"), TaskBar(), column()
        self._fight = Button("Try this duel", self._try, icon="play")
        for each in (self._names[1], self._worths[1]):
            each.setAlignment(Align.AlignRight)
        heads = ((column(*each, spacing=0), 1) for each in zip(self._names, self._worths, strict=True))
        self.body.addLayout(row(Label("With", "strong"), (self._other, 1), another))
        self.body.addLayout(row(*heads, spacing=16))
        self.body.addWidget(self._bars[0])
        self.body.addLayout(row(*((each, 1) for each in self._bars[1:]), spacing=40))
        self.body.addWidget(differences_area("Both stat blocks", self._sheets), 1)
        self.buttons.insertWidget(0, self._basis)
        self.buttons.insertWidget(1, self._task, 4)
        self.buttons.insertWidget(self.buttons.count() - 1, self._fight)
        self._task.progressed.connect(self._show_odds)
        self._task.failed.connect(self._refuse)
        self._strengths.watch(self, lambda: self._units)
        self._strengths.found.connect(self._show_worths)
        fit(self, theme.px(860), theme.px(640))
        self._choose(0)

    def _offer(self, label: str, reader: Callable[[], Unit]) -> None:
        self._other.addItem(label)
        self._choices.append(reader)

    def _take(self, key: str) -> None:
        workspace = self._workspace
        documents = workspace.library.unit(key)
        self._offer(documents[0].name or "Unnamed", partial(unit_of, workspace.game, documents))
        self._other.setCurrentIndex(len(self._choices) - 1)
        self._choose(len(self._choices) - 1)

    def _choose(self, index: int) -> None:
        game, rules = self._workspace.game, self._workspace.rules
        self._task.cancel()
        self._show_odds([])
        try:
            other = self._choices[index]()
            game.combat.build(other, rules)  # One that cannot fight is refused here.
        except UserError as error:
            self._refuse(str(error))
            return
        self._units[1] = other
        self.problem.hide()
        self._fight.setEnabled(True)
        clear(self._sheets)
        add(self._sheets, *_differences(game, *self._units))
        self._show_worths()
        trial = Trial(game.id, rules, self._units[0], Rival(self._units[1]))
        self._task.run("Dueling", partial(_duels, trial), self._show_odds)

    def _refuse(self, message: str) -> None:
        self._fight.setEnabled(False)
        self.fail(message)

    def _show_worths(self) -> None:
        generator = self._workspace.game.generator
        for unit, name, worth in zip(self._units, self._names, self._worths, strict=True):
            strength = self._strengths.of(unit)
            name.setText(" · ".join(sheet.name or "Unnamed" for sheet in unit))
            like = f" · fights like {strength.in_full(generator)}" if strength else ""
            worth.setText(generator.worth(generator.points(unit, self._workspace.rules)) + like)

    def _show_odds(self, outcomes: list[TrialOutcome]) -> None:
        for bar, own in zip(self._bars, (outcomes, outcomes[::2], outcomes[1::2]), strict=True):
            bar.set(own)
        margin = margin_of(outcomes.count(TrialOutcome.WIN), len(outcomes)) if outcomes else 0
        self._basis.setText(f"{len(outcomes):,} simulated duels, ± {margin:.0%}" if outcomes else "")

    def _try(self) -> None:
        self.reject()
        begin_test(self._workspace, self._key, *self._units)
