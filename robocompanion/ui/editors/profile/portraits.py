"""Portraits: any usual picture file comes in, and a small copy is kept."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImageReader, QImageWriter

from robocompanion.core.errors import UserError
from robocompanion.store.portraits import compact

MAX_MEGABYTES = 20
MAX_MEGAPIXELS = 50
KEPT_SIDE = 384
LIMITS = f"A picture of up to {MAX_MEGABYTES} MB and {MAX_MEGAPIXELS} megapixels. A small copy is kept."


def picture_filter() -> str:
    """Returns a file dialog's filter for the usual kinds of picture, less any that Qt cannot read on this computer."""
    readable = {bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()}
    patterns = (f"*.{kind}" for kind in ("png", "jpg", "jpeg", "webp", "gif", "bmp") if kind in readable)
    return f"Pictures ({' '.join(patterns)})"


def read_portrait(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise UserError(f"{path.name} is larger than {MAX_MEGABYTES} MB.")
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MAX_MEGAPIXELS * 10**6:
        raise UserError(f"{path.name} has more than {MAX_MEGAPIXELS} megapixels.")
    if max(size.width(), size.height()) > KEPT_SIDE:
        kept = size.scaled(KEPT_SIDE, KEPT_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(kept.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise UserError(f"{path.name} cannot be read as a picture: {reader.errorString().lower()}.")
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return compact(bytes(buffer.data().data()))
