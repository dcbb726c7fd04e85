"""The main window, and all in it that is not the page of a document."""
