# SPDX-License-Identifier: MIT
"""Preferences and the other dialogs, by ear."""

import unittest

from game import GameCase
from waiting import wait_for

ON = ".*(box checked|on)"
OFF = ".*(not checked|off)"


class Controls(GameCase):
    def stored(self, line):
        wait_for(lambda: self.settings_file.exists() and line in self.settings_file.read_text(), line)

    def pick(self, first, second, result):
        self.enter("space", first)
        self.press("Down", second)
        self.enter("Return", result)

    def open_keys(self, first_row):
        self.enter("ctrl+comma", "Difficulty")
        if "Board Keys" not in self.press("shift+Tab"):  # newer GTK stops on Close
            self.press("shift+Tab", "Board Keys")
        self.enter("space", first_row)

    def test_every_preference_says_its_name_and_value_in_one_stop(self):
        self.launch("--deal=1")
        self.enter("ctrl+comma", "Difficulty: Starter. 6 pairs")
        self.enter("space", "Starter")
        self.press("End", "Custom")
        self.press("g", "Gentle")
        self.enter("Return", "Difficulty: Gentle")
        self.assertRegex(self.press("Tab", "selected"), "(?s)Palette.*Midnight(?!.*not selected)")
        self.assertRegex(self.press("Right", "selected"), "(?s)Forest(?!.*not selected)")
        self.assertNotIn("Stays Up", self.press("Tab", "Rules: Wait. A miss turns back"))
        for control in ["A Miss Stays Up: Standard", "Aid: None",
                        f"Names on Cards{OFF}", f"Found Cards Leave the Board{OFF}", f"Clock{ON}",
                        f"Read Aloud{OFF}", f"Brief{OFF}", f"Sound Effects{ON}", "Volume: 70", f"Mono{OFF}",
                        "Scanning: Off"]:
            self.press("Tab", control, quiet=0.15)
        self.pick("Off", "One Switch", "Scanning: One Switch")
        for control in ["Time for Each Step: 1.5 seconds", f"Tab Stays on the Board{OFF}", "Board Keys"]:
            self.press("Tab", control, quiet=0.15)
        for line in ["difficulty='gentle'", "palette='forest'", "scanning='one'"]:
            self.stored(line)

    def test_a_change_waits_for_the_next_game(self):
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.enter("ctrl+comma", "Difficulty")
        self.pick("Starter", "Gentle", "applies to the next game")
        self.assertEqual(self.cards()["A1"][1], "A1, anchor")
        self.assertIn("A1, face down", self.enter("ctrl+n", "4 columns, 4 rows"))

    def test_the_boards_keys_are_changed_and_reset(self):
        self.launch("--deal=1")
        self.open_keys("Turn a card: Space")
        self.press("space", "Press the new key")
        self.press("Escape", "stays as it was")
        self.press("space", "Press the new key")
        self.press("ctrl+w", "kept for “Close the window”")
        self.assertIn("Turn a card: R", self.press("r", "The key for “This row” is now Space"))
        self.press("space", "Press the new key")
        self.press("Tab", "Move left: Left arrow")
        self.enter("Escape", "Board Keys")
        self.enter("Escape", "A1")
        self.press("r", "A1, anchor")

        self.open_keys("Turn a card: R")
        self.enter("alt+r", "usual ones again")
        wait_for(lambda: "keys=" not in self.settings_file.read_text(), "the keys to be reset")

    def test_enter_starts_the_difficulty_just_chosen(self):
        self.launch()
        self.enter("ctrl+comma", "Difficulty: Starter")
        self.pick("Starter", "Gentle", "Difficulty: Gentle")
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
        self.enter("r", "Show: Starter")
        self.press("Tab", "improving: moves fell from 15.0 to 11.0 against a par of 9.2")
        self.tab_to("Clear History")
        self.enter("space", "cannot be undone")
        self.press("Tab", "Cancel")
        self.press("Tab", "Clear")
        self.enter("space", "Win a game to see your progress")
        wait_for(lambda: not (self.data / "history.tsv").exists(), "the history to go")


if __name__ == "__main__":
    unittest.main()
