# SPDX-License-Identifier: MIT
"""The start page's pictures, and the way to the board, by ear."""

import unittest

from game import GameCase, text


class Start(GameCase):
    def test_each_row_is_one_stop_and_enter_starts_from_it(self):
        self.assertIn("Play, Symbols, Starter", text(self.launch()))
        self.press("shift+Tab", "Starter, 6 pairs")
        self.press("shift+Tab", "Symbols")
        self.assertNotIn("not selected", self.press("End", "Melodies, needs hearing"))

        self.press("Tab", "Starter")
        self.press("Left", "Little, 4 pairs")
        self.assertIn("Custom, 12 pairs", self.press("End", "Plus and minus"))
        for key, pairs in [("plus", 13), ("plus", 14), ("plus", 15), ("minus", 14), ("minus", 13)]:
            self.assertEqual(self.press(key, f"Custom, {pairs} pairs").count("pairs"), 1)
        self.assertNotIn("Custom", self.press("Left", "Medium"))
        self.assertIn("Custom, 13 pairs", self.press("Right", "Plus and minus"))
        self.assertEqual(self.press("Return", "13 pairs").count("13 pairs"), 1)

    def test_entering_the_board_reads_no_old_caption(self):
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.press("Right", "B1, face down")
        self.press("F6", "Start Page")
        self.assertNotIn("anchor", self.press("F6", "B1, face down"))


if __name__ == "__main__":
    unittest.main()
