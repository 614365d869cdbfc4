# SPDX-License-Identifier: MIT
"""Preferences and the other dialogs, by ear."""

import unittest

from game import GameCase
from waiting import wait_for


class Controls(GameCase):
    def stored(self, line):
        wait_for(lambda: self.settings_file.exists() and line in self.settings_file.read_text(), line)

    def test_difficulty_and_palette(self):
        self.launch("--deal=1")
        self.enter("ctrl+comma", "Difficulty: Starter")
        self.enter("space", "Starter")
        self.press("Down", "Gentle")
        self.enter("Return", "Difficulty: Gentle")
        self.assertNotIn("not selected", self.press("Tab", "selected"))
        self.assertRegex(self.press("Tab", "selected"), "Palette: Forest.*not selected")
        self.press("space", "^selected")
        self.stored("palette='forest'")
        self.stored("difficulty='gentle'")
        # No card was turned, so the change dealt at once.
        self.enter("Escape", "4 columns, 4 rows. 7 pairs")

    def test_a_change_waits_for_the_next_game(self):
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.enter("ctrl+comma", "Difficulty")
        self.tab_to("Palette: High Contrast")
        self.press("Tab", "Deck: Symbols")
        self.press("Tab", "Rules: Wait. A miss turns back")
        self.enter("space", "Wait")
        self.press("Down", "Quick")
        self.enter("Return", "applies to the next game")
        for control in ["A Miss Stays Up: Standard", "Aid: None", "Names on Cards.*(not checked|off)",
                        "Clock.*(box checked|on)", "Brief.*(not checked|off)", "Sound Effects.*(box checked|on)",
                        "Volume: 70", "Mono.*(not checked|off)"]:
            self.press("Tab", control, quiet=0.15)
        self.assertEqual(self.cards()["A1"][1], "A1, anchor")
        self.assertIn("A1, face down", self.enter("ctrl+n", "4 columns"))

    def test_enter_starts_the_difficulty_just_chosen(self):
        self.launch()
        self.enter("ctrl+comma", "Difficulty: Starter")
        self.enter("space", "Starter")
        self.press("Down", "Gentle")
        self.enter("Return", "Difficulty: Gentle")
        self.enter("Escape", "Play, Symbols, Gentle")
        self.press("Return", "7 pairs")

    def test_help_and_progress_read_out(self):
        self.data.mkdir(parents=True)
        (self.data / "history.tsv").write_text("".join(
            f"1\t1790000000\tsymbols\t6\twait\t30000\t{moves}\t4\t1\t5\t1\tnone\trandom\n" for moves in (16, 14, 12, 10)))
        self.launch()
        self.press("shift+Tab", "Starter, 6 pairs. 2 stars. Best time 30 seconds")
        self.enter("F1", "Turn two cards")
        self.press("Down", "Each card has a place")
        self.enter("Escape", "Starter")
        self.enter("F10", "New Game")
        self.enter("r", "Size: Starter")
        self.press("Tab", "improving: moves fell from 15.0 to 11.0 against a par of 9.2")
        self.tab_to("Clear History")
        self.enter("space", "cannot be undone")
        self.press("Tab", "Cancel")
        self.press("Tab", "Clear")
        self.enter("space", "Win a game by yourself")
        wait_for(lambda: not (self.data / "history.tsv").exists(), "the history to go")


if __name__ == "__main__":
    unittest.main()
