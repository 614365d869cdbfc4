# SPDX-License-Identifier: MIT
"""The dialogs and Progress, by ear."""

import re
import unittest

from game import GameCase, text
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

    def open_controls(self):
        self.enter("ctrl+comma", "Difficulty")
        self.press("shift+Tab", "Board")
        self.press("End", "Controls")

    def open_keys(self, first_row):
        self.open_controls()
        self.tab_to("Board Keys")
        self.enter("space", first_row)

    def hear_controls(self, *controls):
        for control in controls:
            self.press("Tab", control, quiet=0.15)

    def go_to_page(self, last, name):
        for _ in range(10):
            if re.search(f"{last} page tab", text(self.desk.press("shift+Tab", quiet=0.15))):
                break
        self.press("Right", f"{name} page tab")

    def write_history(self, folder, slips):
        folder.mkdir(parents=True)
        (folder / "history.tsv").write_text("".join(
            f"2\t{1600000000 + 86400 * day}\tsymbols\t5\twait\t30000\t{8 + n}\t4\t{n}\t5\t1\tnone\t0\t1:{n},2:0\trandom\n"
            for day, n in enumerate(slips)))

    def test_every_preference_says_its_name_and_value_in_one_stop(self):
        self.launch("--deal=1")
        self.enter("ctrl+comma", "Difficulty: Starter. 6 pairs")
        self.enter("space", "Starter")
        self.press("End", "Custom")
        self.press("g", "Gentle")
        self.enter("Return", "Difficulty: Gentle")
        self.assertRegex(self.press("Tab", "selected"), "(?s)Palette.*Midnight(?!.*not selected)")
        self.assertRegex(self.press("Right", "selected"), "(?s)Forest(?!.*not selected)")
        self.hear_controls(f"Names on Cards{OFF}", f"Found Cards Leave the Board{OFF}", f"Clock{ON}")

        self.go_to_page("Board", "Rules")
        self.assertNotIn("Stays Up", self.press("Tab", "Rules: Wait. A miss turns back"))
        self.hear_controls("A Miss Stays Up: Standard", "None. Cards start face down")
        self.assertIn("Preview. Cards show until you are ready", self.press("Right", "not selected"))
        self.press("space", "selected")

        self.go_to_page("Rules", "Sound")
        self.hear_controls(f"Read Aloud{OFF}", f"Brief{OFF}", f"Sound Effects{ON}", "Volume")
        self.press("Right", "75")
        self.hear_controls(f"Mono{OFF}")

        self.go_to_page("Sound", "Controls")
        self.hear_controls("Scanning: Off")
        self.pick("Off", "One Switch", "Scanning: One Switch")
        self.hear_controls("Time for Each Step: 1.5 seconds", "Ignore Presses Shorter Than: Off", "steps: Space",
                           "chooses: Enter", f"Tab Stays on the Board{OFF}", "Board Keys")
        for line in ["difficulty='gentle'", "palette='forest'", "aid='preview'", "volume=75", "scanning='one'"]:
            self.stored(line)

    def test_a_switch_can_be_a_function_key_or_a_digit(self):
        self.launch()
        self.open_controls()
        for name, key in [("steps", "F1"), ("chooses", "2")]:
            self.tab_to(name)
            self.press("space", "Press the new key")
            self.press(key, f"{name}: {key}")
        self.stored("{'step-switch': 'F1', 'choose-switch': '2'}")

    def test_two_play_together_in_their_colours(self):
        self.launch()
        self.hear_controls("Today")
        self.press("Right", "Players")
        self.enter("Return", "One Player")
        self.press("Right", "Two Players")
        self.hear_controls("Colour of Seat 1: Blue")
        self.pick("Blue", "Orange", "Colour of Seat 1: Orange")
        self.hear_controls("Name for Seat 1", "Colour of Seat 2: Blue", "Name for Seat 2", "Play")
        self.enter("Return", "Player 1")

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

    def test_the_menu_speaks_no_code_for_a_shortcut(self):
        self.launch()
        self.enter("F10", "New Game")
        for item in ["About", "How to Play", "Keyboard Shortcuts", "Preferences"]:
            self.assertNotRegex(self.press("Up", item), "[<>?]|Alt")

    def test_help_reads_out(self):
        self.launch()
        self.enter("F1", "Turn a card, and then another.*Find every pair")
        self.press("Down", "Each card has a place")
        self.enter("Escape", "Play")
        self.enter("ctrl+question", "Turn a card: Space")

    def test_progress_reads_out(self):
        self.write_history(self.data, [4, 4, 4, 4, 1, 1, 1, 1])
        self.launch()
        self.enter("ctrl+h", "8 days played, 8 games, 12 stars, 1 of 2 pairs known")
        self.hear_controls("Fewer slips since 17 September 2020: 2.0 in 10 pairs, down from 8.0", "More Games",
                           "20 September 2020: Symbols, 5 pairs. 9 moves, 1 slip, 30 seconds, 2 stars")
        self.press("Down", "19 September")
        self.hear_controls("Decks and Bests")
        self.enter("space", "Symbols")
        self.hear_controls("Pairs known: 1 of 32", "Best time 30 seconds, fewest moves 9, par")
        self.enter("Escape", "Decks and Bests")
        self.hear_controls("star: missed 20 times, dealt 8 times", "Practise Hard Pairs")

        self.enter("F10", "Export Games")
        self.press("Up", "Clear History")
        self.enter("Return", "cannot be undone")
        self.hear_controls("Clear")
        self.enter("space", "Win a game to see your progress")
        wait_for(lambda: not (self.data / "history.tsv").exists(), "the history to go")

    def test_another_players_progress_is_two_steps_away(self):
        pupil = self.data / "profiles" / "2"
        self.write_history(pupil, [0])
        (pupil / "profile.ini").write_text("[Profile]\nversion=1\nname=Ada\nface=\n")
        self.launch()
        self.enter("ctrl+h", "Win a game")
        self.tab_to("Show: Player 1")
        self.enter("space", "Player 1")
        self.press("Home", "Everyone")
        self.enter("Return", "Player 1: No games yet")
        self.press("Down", "Ada: 13 September 2020. 1 day played, 1 game, 3 stars")
        self.enter("Return", "2 of 2 pairs known")
        self.enter("Escape", "Ada: 13 September")

    def test_control_q_quits_from_a_dialog_and_from_progress(self):
        for key, first_words in [("ctrl+comma", "Difficulty"), ("ctrl+h", "Win a game")]:
            self.launch()
            self.enter(key, first_words)
            self.desk.key("ctrl+q")
            self.assertEqual(self.program.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
