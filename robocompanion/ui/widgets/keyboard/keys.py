"""Keys as this system has them. On macOS, what Qt calls Ctrl is ⌘, and Control-click is a right click."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ON_MAC = sys.platform == "darwin"
# Applied in this order. ⌘Tab belongs to the system.
_MAC_NAMES = {
    "Ctrl+Tab": "⌘}",
    "Ctrl+click": "⌘-click",
    "Ctrl+": "⌘",
    "Ctrl": "⌘",
    "Menu key": "Control-click",
    "Backspace": "⌫",
    "Del": "⌫",
    "End": "Fn+→",
}


def key_hint(keys: str) -> str:
    """Rewords a hint such as "Ctrl+click" for this system."""
    if ON_MAC:
        for usual, name in _MAC_NAMES.items():
            keys = keys.replace(usual, name)
    return keys


def is_delete(event: QKeyEvent) -> bool:
    """Whether this is the key that deletes a selection. A Mac's, though marked "delete", is Backspace to Qt."""
    return event.key() == Qt.Key.Key_Delete or (ON_MAC and event.key() == Qt.Key.Key_Backspace)
