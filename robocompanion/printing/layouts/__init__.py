"""One module for each thing that can be printed."""
