"""`python -m tests.contact_sheets FOLDER [SEED]` draws 60 random looks at 40 and 400 pixels, in both themes."""

import sys
from pathlib import Path
from random import Random

from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from robocompanion.core.sheets.cues import Cues
from robocompanion.looks.choosing import design
from robocompanion.looks.painting import render
from robocompanion.ui.theme.appearance import colors

FRAMES = ["mecha"] * 35 + ["fighter", "tank", "ship", "drone", "beast"] * 3 + ["pilot"] * 10


def contact_sheet(looks, side, across, background):
    step = side + 8
    sheet = QImage(across * step, len(looks) // across * step, QImage.Format.Format_RGB32)
    sheet.fill(QColor(background))
    with QPainter(sheet) as painter:
        for index, look in enumerate(looks):
            image = render(look, None, side, face=side < 100)
            painter.drawImage(index % across * step + 4, index // across * step + 4, image)
    return sheet


def main(folder, seed="0"):
    QGuiApplication(["contact sheets", "-platform", "offscreen"])
    rng = Random(seed)
    looks = [design(str(rng.random()), Cues(frame, rng.choice(("light", "medium", "heavy")))) for frame in FRAMES]
    Path(folder).mkdir(parents=True, exist_ok=True)
    for theme in ("dark", "light"):
        for side, across in ((40, 15), (400, 10)):
            contact_sheet(looks, side, across, colors(theme)["raised"]).save(f"{folder}/{theme}-{side}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
