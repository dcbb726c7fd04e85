import pytest
from PySide6.QtGui import QColor

from robocompanion.core.resources import RESOURCES
from robocompanion.ui import theme
from robocompanion.ui.theme.appearance import colors
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.layouts import boxed, row
from robocompanion.ui.widgets.text import Label
from tests.support.ui import settle, show


def contrast(first, second):
    def luminance(name):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


@pytest.mark.parametrize("mode", ["dark", "light"])
def test_every_tone_has_aa_contrast_on_every_surface(mode):
    named = colors(mode)
    for surface in ("window", "panel", "raised", "hover", "field", "accent_soft"):
        for tone in ("text", "muted", "accent", "good", "warning", "bad"):
            assert contrast(named[tone], named[surface]) >= 4.5, (tone, surface)
    assert contrast(named["on_accent"], named["accent"]) >= 4.5
    assert contrast(named["edge"], named["panel"]) >= 3


def test_every_icon_draws_something():
    for file in (RESOURCES / "icons").iterdir():
        image = theme.icon(file.name.removesuffix(".svg")).pixmap(24).toImage()
        assert any(image.pixelColor(x, y).alpha() for x in range(24) for y in range(24)), file.name


def test_open_windows_follow_the_theme_and_the_text_size(qtbot, qapp):
    body, title, button = Label("Armor"), Label("Farsight", "title"), Button("Roll", icon="dice")
    box = show(qtbot, boxed(row(body, title, button)), 300, 80)
    icon = button.icon().cacheKey()
    theme.apply(qapp, "light", 1.5)
    settle()
    assert [each.font().pixelSize() for each in (body, title, button)] == [20, 30, 20]
    assert box.grab().toImage().pixelColor(0, 0) == theme.color("window")
    assert body.palette().windowText().color() == theme.color("text")
    assert button.icon().cacheKey() != icon
