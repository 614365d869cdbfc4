# SPDX-License-Identifier: MIT
"""A folder includes only those that its meson.build enters before it, and its style classes are its own."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
STOCK_CLASSES = {"flat", "heading", "title-1", "top", "bottom"}


def folders(parent):
    for name in re.findall(r"^subdir\('(.*)'\)", (parent / "meson.build").read_text(), re.MULTILINE):
        yield from folders(parent / name) if name == "ui" else [parent / name]


class Folders(unittest.TestCase):
    def test_no_include_goes_against_the_order(self):
        order = list(folders(SOURCE))
        backwards = [
            f"{path.relative_to(SOURCE)} includes {header}"
            for path in SOURCE.glob("*/**/*.[ch]")
            for header in re.findall(r'^#include "(.*/.*)"', path.read_text(), re.MULTILINE)
            if order.index((SOURCE / header).parent) > order.index(path.parent)
        ]

        self.assertEqual(backwards, [])

    def test_no_style_class_can_match_a_stock_widget(self):
        for path in [*SOURCE.rglob("*.css"), SOURCE.parent / "data/style.css"]:
            selectors = re.sub(r"/\*.*?\*/|{.*?}|@import.*?;", " ", path.read_text(), flags=re.DOTALL)
            unprefixed = set(re.findall(r"\.(?!mm-)([a-z][\w-]*)", selectors))

            self.assertEqual(unprefixed - STOCK_CLASSES, set(), path.name)


if __name__ == "__main__":
    unittest.main()
