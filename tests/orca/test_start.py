# SPDX-License-Identifier: MIT
"""The start page's pictures, by ear."""

import unittest

from game import GameCase, text


class Start(GameCase):
    def test_each_row_is_one_stop_and_enter_starts_from_it(self):
        self.assertIn("Play, Symbols, Starter", text(self.launch()))
        self.press("shift+Tab", "Starter, 6 pairs")
        self.press("shift+Tab", "Symbols")
        self.assertNotIn("not selected", self.press("End", "Melodies, needs hearing"))

        self.press("Tab", "Starter")
        self.press("Left", "Medium, 18 pairs")
        self.assertIn("Custom, 12 pairs", self.press("Left", "Plus and minus"))
        self.press("plus", "Custom, 13 pairs")
        self.assertEqual(self.press("Return", "13 pairs").count("13 pairs"), 1)


if __name__ == "__main__":
    unittest.main()
