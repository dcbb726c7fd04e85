"""Where a bundle starts. Given the package's __main__.py, PyInstaller would freeze the clone, without resources."""

from robocompanion.cli import main

main()
