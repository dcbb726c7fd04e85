"""The desktop app. Nothing else uses Qt widgets."""
