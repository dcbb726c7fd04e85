"""A user who does anything at all. Its input goes to the window, so Qt finds the target as it does for a real one."""

from collections import Counter
from random import Random

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDropEvent, QImage, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QWidget,
)

from tests.support.tour import NAMES, others, wait
from tests.support.ui import LEFT, settle

Modifier = Qt.KeyboardModifier
PAINTED = 0.05  # The share of steps that end in a painting of the main window, which is slow.
FIELDS = QLineEdit | QPlainTextEdit | QAbstractSpinBox
CONTROLS = FIELDS | QAbstractButton | QAbstractItemView | QComboBox | QTabBar | QMenuBar
TEXTS = (
    *NAMES,
    *(
        "",
        " ",
        "0",
        "1",
        "2",
        "3",
        "6",
        "12",
        "-1",
        "999",
        "9" * 30,
        "1.5",
        "1e9",
        "３",
        "²",
        "3 4",
        "6 6 6",
        "1, 2, 4",
    ),
    *(
        "2d6+1",
        "999d999",
        "d0",
        "a",
        "Basic Offense",
        "%s {0} %1",
        "'\"; --",
        "../x",
        "[*]",
        "a\nb",
        "🤖\u202e",
        "W" * 700,
    ),
)
KEYS = (
    *("Tab", "Tab", "Shift+Tab", "Return", "Return", "Space", "Space", "Esc", "Up", "Down", "Down", "Left", "Right"),
    *("Home", "End", "PgDown", "Del", "Backspace", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+A"),
    *("Ctrl+C", "Ctrl+V", "Ctrl+Tab", "Ctrl+Return", "Shift+Down", *"11223490ADEERNLP+-"),
)


def controls(root):
    found = [each for each in root.findChildren(QWidget) if isinstance(each, CONTROLS) and each.isVisible()]
    return [each for each in found if each.window() is root.window()]


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {(widget.accessibleName() or text)[:30]}"


def reach_of(window):
    """Offscreen, a window and its handle may differ in size."""
    return window.rect().intersected(QRect(QPoint(), window.windowHandle().size()))


def turn_wheel(widget, notches):
    window, point = widget.window(), widget.mapTo(widget.window(), widget.rect().center())
    if reach_of(window).contains(point):
        QTest.wheelEvent(window.windowHandle(), QPointF(point), QPoint(0, 120 * notches))


def scroll_to(widget):
    for area in reversed(widget.window().findChildren(QScrollArea)):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget)


class Monkey:
    def __init__(self, window, seed):
        self.window, self.rng = window, Random(seed)
        self.seen = set()  # The classes of the pages and windows that it has been in.
        self.trail = []  # What it has done, for the report of a failure.
        self._tried = Counter()
        self._folder = window.library.file.path.parent / "files"
        self._folder.mkdir(exist_ok=True)
        (self._folder / "notes.txt").write_text(NAMES[1], encoding="utf-8")
        picture = QImage(90, 30, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.darkCyan)
        picture.save(str(self._folder / "face.png"))

    def step(self):
        window, rng = self.window, self.rng
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        windows = [window, *sorted(others(window), key=name_of)]
        top = top or (rng.choice(windows) if self.trail else windows[-1])  # It starts in what has just been opened.
        self.seen |= {type(top), type(window.page)}
        if not top.isActiveWindow():
            top.activateWindow()
            settle()
        if isinstance(top, QMenu):
            self._use_menu(top)
        else:
            moves = {self._use_control: 64, self._press: 22, self._shortcut: 3, self._poke: 5, self._drag: 2}
            moves |= {self._drop: 0.5, self._resize: 1}
            rng.choices(list(moves), list(moves.values()))[0](top)
        window.setUpdatesEnabled(rng.random() < PAINTED)
        wait(window)
        window.setUpdatesEnabled(False)
        if not window.isVisible() or window.isFullScreen():  # It has quit, or Qt has lost track of its size offscreen.
            window.showNormal()
            settle()

    def _freshest(self, things, name):
        """What has been tried least is the likeliest."""
        names = list(map(name, things))
        (place,) = self.rng.choices(range(len(names)), [1 / (1 + self._tried[each]) ** 2 for each in names])
        self._tried[names[place]] += 1
        self.trail.append(names[place])
        return things[place]

    def _click(self, widget, point, button=LEFT, modifier=Modifier.NoModifier, times=1):
        top = widget.window()
        handle, point = top.windowHandle(), widget.mapTo(top, point)
        if reach_of(top).contains(point):
            QTest.mouseMove(handle, point)
            (QTest.mouseClick if times == 1 else QTest.mouseDClick)(handle, button, modifier, point)

    def _anywhere(self, area):
        return area.topLeft() + QPoint(
            self.rng.randint(0, max(0, area.width() - 1)), self.rng.randint(0, max(0, area.height() - 1))
        )

    def _use_menu(self, menu):
        items = [each for each in menu.actions() if each.isEnabled() and not each.isSeparator()]
        if not items or self.rng.random() < 0.1:
            QTest.keyClick(menu, Qt.Key.Key_Escape)
            return
        menu.setActiveAction(item := self._freshest(items, lambda each: each.text()[:30]))
        if not item.menu():
            QTest.keyClick(menu, Qt.Key.Key_Return)

    def _use_control(self, top):
        rng = self.rng
        root = top.page if top is self.window and rng.random() < 0.8 else top  # Much outside the page leads away.
        usable = [each for each in controls(root) if each.isEnabled()]
        if not usable:
            self._press(top)
            return
        widget = self._freshest(usable, name_of)
        scroll_to(widget)
        if rng.random() < 0.05:
            turn_wheel(widget, rng.choice((-3, 1, 40)))
        elif isinstance(widget, FIELDS):
            self._type(widget)
        elif isinstance(widget, QTabBar | QMenuBar | QAbstractItemView):
            self._tried[name_of(widget)] -= 0.8  # There is much in each.
            self._pick_from(widget)
        else:
            self._click(widget, QPoint(10, widget.height() // 2), times=rng.choice((1,) * 15 + (2,)))

    def _pick_from(self, widget):
        rng = self.rng
        if isinstance(widget, QTabBar):
            self._click(widget, widget.tabRect(rng.randrange(widget.count())).center())
        elif isinstance(widget, QMenuBar):
            self._click(widget, widget.actionGeometry(rng.choice(widget.actions())).center())
        else:
            rows, viewport = widget.model().rowCount() * max(widget.sizeHintForRow(0), 1), widget.viewport()
            point = self._anywhere(viewport.rect().intersected(QRect(0, 0, viewport.width(), rows + 20)))
            if rng.random() < 0.25:
                menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
                QApplication.sendEvent(viewport, menu)
            else:
                modifier = rng.choice((Modifier.NoModifier,) * 5 + (Modifier.ControlModifier, Modifier.ShiftModifier))
                self._click(viewport, point, modifier=modifier, times=rng.choice((1, 1, 1, 2)))

    def _type(self, field):
        """Short text comes key by key, and long text as one block, as from an input method."""
        text, top = self.rng.choice(TEXTS), field.window()
        self.trail.append(f"types {text[:30]!r}")
        field.setFocus()
        if self.rng.random() < 0.8:
            field.selectAll()
            QTest.keyClick(field, Qt.Key.Key_Delete)
        for piece in text if len(text) < 6 else (text,):
            if target := top.focusWidget():
                QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, 0, Modifier.NoModifier, piece))
        if self.rng.random() < 0.5:
            self._key(top, self.rng.choice(("Return", "Tab")))

    def _key(self, top, key):
        self.trail.append(f"presses {key}")
        combination = QKeySequence(key)[0]
        QTest.keyClick(top.windowHandle(), combination.key(), combination.keyboardModifiers())

    def _press(self, top):
        self._key(top, self.rng.choice(KEYS))

    def _shortcut(self, top):
        keys = [key.toString() for menu in self.window.bar.menus for each in menu.actions() for key in each.shortcuts()]
        self._key(top, self._freshest(keys, str))

    def _poke(self, top):
        point, button = self._anywhere(top.rect()), self.rng.choice((LEFT, LEFT, Qt.MouseButton.RightButton))
        self.trail.append(f"pokes {point}")
        under = top.childAt(point) or top
        # Qt's menus for these run an event loop of their own, in which the monkey would wait for ever.
        blocks = any(isinstance(each, QScrollBar | QAbstractSpinBox) for each in (under, under.parent()))
        self._click(top, point, LEFT if blocks else button)

    def _drag(self, top):
        area = reach_of(top)
        start, end, handle = self._anywhere(area), self._anywhere(area), top.windowHandle()
        self.trail.append(f"drags from {start} to {end}")
        QTest.mousePress(handle, LEFT, pos=start)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, pos=end)

    def _resize(self, top):
        self.trail.append("resizes")
        top.resize(*self.rng.choice(((1, 1), (1280, 720), (1280, 720), (1700, 900))))

    def _drop(self, top):
        if top is self.window:
            self.trail.append("drops")
            data = QMimeData()
            data.setUrls([QUrl.fromLocalFile(self.rng.choice(sorted(self._folder.iterdir())))])
            top.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Modifier.NoModifier))

    def choose_file(self, dialog):
        """Takes the place of showing a file dialog."""
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self._folder / f"saved {self.rng.randrange(3)}.{dialog.defaultSuffix()}"
        else:
            path = self.rng.choice(sorted(self._folder.iterdir()))
        self.trail.append(f"chooses {path.name}")
        dialog.selectedFiles = lambda: [str(path)]
        dialog.fileSelected.emit(str(path))
        dialog.accepted.emit()
        dialog.deleteLater()
