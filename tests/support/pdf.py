"""Read a PDF back with Poppler, which must find nothing wrong with it."""

import shutil
import subprocess

import pytest


def _poppler(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"Poppler's {tool} is not installed.")
    done = subprocess.run([tool, *arguments], capture_output=True, encoding="utf-8", check=True)
    assert done.stderr == ""
    return done.stdout


def pdf_info(path):
    return {
        name: value.strip() for name, value in (line.split(":", 1) for line in _poppler("pdfinfo", path).splitlines())
    }


def pdf_pages(path):
    """Each page's text in the order that it was drawn, with single spaces."""
    return [
        " ".join(page.split()) for page in _poppler("pdftotext", "-raw", "-enc", "UTF-8", path, "-").split("\f")[:-1]
    ]


def pdf_images(path):
    return len(_poppler("pdfimages", "-list", path).splitlines()) - 2
