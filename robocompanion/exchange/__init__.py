"""In and out: stat blocks, files and printed sheets."""
