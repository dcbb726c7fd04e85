"""Where the app's fonts, icons, looks, samples and themes are."""

from importlib.resources import files

RESOURCES = files("robocompanion.resources")
