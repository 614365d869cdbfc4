# SPDX-License-Identifier: MIT
"""A player who knows only what Orca said wins, as well as one who sees the same deal."""

import unittest

from game import GameCase, text
from player import Listener, play


class Win(GameCase):
    def win(self, rules, *options):
        faces = self.look_at(*options)
        listener = Listener(self.desk, self.launch(f"--rules={rules}", *options), rules)
        sighted = play(listener.board, lambda place, second: faces[place])

        self.assertEqual(listener.win(), sighted)
        self.assertRegex(listener.last_heard, rf"matched.* You won\. {sighted} moves, \d+ (second|minute).* 0 slips")

    def test_wait(self):
        self.win("wait", "--deal=7")
        self.assertIn("Play Again", text(self.desk.hear("Again")))
        self.press("Tab", "Try 7 Pairs")
        self.press("Tab", "Show Board")
        self.press("Tab", "Details")
        self.assertIn("Deal: 7", self.press("space", "Moves"))

        self.assertNotIn("You won", self.press("F6", "matched"))
        self.press("F6", "Play Again")
        self.assertIn("A1, face down", self.press("Return", "columns"))

    def test_quick(self):
        self.win("quick", "--deal=8", "--pairs=4")

    def test_hold(self):
        self.win("hold", "--deal=9", "--pairs=4")

    def test_best_time_outlives_the_program(self):
        self.set_preferences(difficulty="'custom'", custom_pairs=2)
        self.assertRegex(Listener.whole(self.launch()), "Play, Symbols, 2 pairs")
        listener = Listener(self.desk, self.desk.press("Return", until="columns"))
        listener.win()
        self.assertIn("New best time!", listener.last_heard)
        self.launch()
        self.press("shift+Tab", r"Custom, 2 pairs. 3 stars. Best time \d+ second")


if __name__ == "__main__":
    unittest.main()
