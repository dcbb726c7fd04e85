"""The NPC generator's dialog."""

from collections.abc import Callable
from random import Random, randrange

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from robocompanion.analysis.squads import MIXED, squad
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted
from robocompanion.looks.choosing import in_uniform
from robocompanion.looks.pictures import picture_of
from robocompanion.store.units import unit_documents
from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import Button, chip
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.unit_preview import UnitPreview
from robocompanion.ui.widgets.fields import ComboBox, SpinBox, captioned
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, add, column, fit, row, scrolling
from robocompanion.ui.widgets.text import Label, paragraph
from robocompanion.ui.widgets.work.tasks import TaskBar, TaskProgress
from robocompanion.ui.workspace import Workspace

FOLDER = "Generated"
SEEDS = 1_000_000


class NpcDialog(Dialog):
    """The units go to `on_units` or, without it, into the library."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, on_units: Callable[[list[Unit]], object] | None = None
    ) -> None:
        accept = "Add to the encounter" if on_units else "Add to the library"
        super().__init__(parent, "Generate NPCs", accept=accept, on_accept=self._deliver)
        self._workspace, self._on_units, generator = workspace, on_units or self._to_library, workspace.game.generator
        self._roles = {**generator.roles, MIXED: "Each unit of the squad has another role."}
        self._made: list[tuple[str, Unit]] = []
        self._rerolls = 0
        self._role = ComboBox("Role", [(role, role.capitalize()) for role in self._roles])
        worth, budgets = f"{generator.measure.capitalize()} each", generator.budgets
        self._points = SpinBox(worth, budgets[0], budgets[-1], generator.default_points)
        self._count, self._seed = SpinBox("How many", 1, 30, 1), SpinBox("Seed", 0, SEEDS - 1, randrange(SEEDS))
        self._build = ComboBox("Build", [(build, build.capitalize()) for build in generator.builds])
        self._role.activated.connect(self._generate)
        self._build.activated.connect(self._generate)
        self._faction = ComboBox("Faction", [(faction, faction) for faction in generator.factions or ("",)])
        self._faction.activated.connect(self._generate)
        kinds = [box for box in (self._build, self._faction) if box.count() > 1]
        for box in (self._points, self._count, self._seed):
            box.valueChanged.connect(self._generate)
        self._about, self._bar, self._list, self._sheets = paragraph(), TaskBar(), QListWidget(), UnitPreview(workspace)
        self._bar.failed.connect(self.fail)
        self._list.setAccessibleName("Generated units")
        self._list.setFixedWidth(theme.px(240))
        self._list.setIconSize(QSize(theme.px(32), theme.px(32)))
        self._list.currentRowChanged.connect(self._preview)
        self._keep = {part: chip(part.capitalize()) for part in generator.parts}

        fields = map(captioned, (self._role, *kinds, self._points, self._count, self._seed))
        again = Button("New seed", lambda: self._seed.setValue(randrange(SEEDS)), icon="dice")
        reroll = Button("Reroll this unit", self._reroll, icon="refresh", tip="What is picked to keep stays as it is.")
        keep = row(Label("Keep", tone="muted"), (FlowLayout(*self._keep.values()), 1)) if self._keep else row()
        add(
            self.body,
            row(*fields, column(STRETCH, again), STRETCH, spacing=14),
            self._about,
            (row(self._list, (scrolling(self._sheets), 1), spacing=12), 1),
            row((keep, 1), reroll),
            self._bar,
        )
        fit(self, theme.px(960), theme.px(640))
        self._generate()

    @property
    def busy(self) -> bool:
        return self._bar.busy

    def _generate(self) -> None:
        role, count, workspace = self._role.currentData(), self._count.value(), self._workspace
        game, build, seed = workspace.game, self._build.currentData(), self._seed.value()
        units = squad(
            game,
            role,
            self._points.value(),
            count,
            seed=seed,
            rules=workspace.rules,
            build=build,
            faction=self._faction.currentData(),
        )
        self._about.setText(f"{self._roles[role]} {game.generator.builds[build]}")

        def work(progress: TaskProgress) -> list[tuple[str, Unit]]:
            made = []
            for unit in units:
                made.append(unit)
                progress(min(len(made), count), count)
            return made

        self._bar.run("Generating", work, self._show)

    def _reroll(self) -> None:
        index, workspace = self._list.currentRow(), self._workspace
        if index < 0:
            return
        self._rerolls += 1
        (role, unit), rng = self._made[index], Random(f"{self._seed.value()}/{self._rerolls}")
        keep = {part for part, button in self._keep.items() if button.isChecked()}
        generator = workspace.game.generator.building(self._build.currentData()).of_faction(self._faction.currentData())
        try:
            unit = generator.reroll(
                unit, keep, role, generator.shares(role, self._points.value())[0], rng, workspace.rules
            )
        except UserError as error:
            self.fail(str(error))
        else:
            unit = unit[0].but(lines=self._made[index][1][0].lines), *unit[1:]
            self._show([*self._made[:index], (role, unit), *self._made[index + 1 :]], index)

    def _show(self, made: list[tuple[str, Unit]], current: int = 0) -> None:
        self.problem.hide()
        self._list.clear()
        game, gallery = self._workspace.game, self._workspace.gallery
        dressed = in_uniform(game, [unit for _, unit in made], self._seed.value())
        self._made = [(role, unit) for (role, _), unit in zip(made, dressed, strict=True)]
        for role, unit in self._made:
            face = gallery.image(picture_of(game, unit[-1]), theme.px(32), self.devicePixelRatioF(), face=True)
            icon = QIcon(pixmap := QPixmap.fromImage(face))
            icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt would tint it.
            name = unit[0].name
            self._list.addItem(QListWidgetItem(icon, name if role in name.lower() else f"{name}, {role}"))
        self._list.setCurrentRow(current)

    def _preview(self, index: int) -> None:
        self._sheets.show_unit(self._made[index][1] if index >= 0 else ())

    def _deliver(self) -> None:
        if self.busy or not self._made:
            raise UserError("The units are not ready yet.")
        self._on_units([unit for _, unit in self._made])

    def _to_library(self, units: list[Unit]) -> None:
        documents = [each for unit in units for each in unit_documents(self._workspace.campaign, unit, FOLDER)]
        self._workspace.save(f"Generate {counted(len(units), 'unit')}", documents)
        self._workspace.show(documents[0].id)
