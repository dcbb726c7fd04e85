"""Icons, themes, templates and sample content, installed as `robocompanion.resources`."""
