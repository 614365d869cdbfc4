# SPDX-License-Identifier: MIT
"""The board by keyboard and by ear. Deal 1 of Starter opens with an anchor at A1."""

import json
import re
import unittest

from game import GameCase, text
from waiting import wait_for


class Board(GameCase):
    braille = True

    def test_no_key_is_silent(self):
        self.assertRegex(text(self.launch("--deal=1", "--difficulty=gentle")), "A1, face down.*4 columns, 4 rows.*last row has 2 cards")
        for key, answer in [
            ("Left", "Left edge"), ("Left", "Left edge"), ("Home", "A1, face down"), ("ctrl+p", "Nothing to pause"),
            ("ctrl+End", "B4, face down"), ("r", "Row 4. A4 to B4 face down"), ("ctrl+Home", "A1, face down"),
            ("Return", "A1, [a-z]+"), ("period", "A1, "), ("period", "A1, "), ("space", "Already open"),
            ("g", "Go to"), ("Escape", "Cancelled"), ("g", "Go to"), ("b", "Go to B"), ("3", "Go to B3"),
            ("Return", "B3, face down"), ("ctrl+plus", "Zoom 1"), ("ctrl+0", "Whole board"),
            ("ctrl+p", "Paused"), ("space", "Resumed"), ("F6", "Start Page"), ("F6", "B3, face down"),
        ]:
            with self.subTest(key=key, answer=answer):
                self.press(key, answer, quiet=0.15)

    def test_a_miss_is_kept_until_the_player_moves_on(self):
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.press("Right", "B1")
        self.press("space", "No match")
        held = self.cards()["B1"][1]
        self.wait_for_card("A1", "face down")

        self.assertNotIn("face down", held)
        self.assertEqual(self.cards()["B1"][1], held)
        wait_for(lambda: re.search(held + ".* button", self.desk.braille()), "the card on the braille line")
        self.assertIn(f"A1, anchor. {held}. No match", self.press("period", "No match"))
        self.assertNotIn("B1", self.press("Right", "C1"))
        self.wait_for_card("B1", "face down")

    def test_the_braille_line_keeps_a_turned_card(self):
        for brief in "false", "true":
            self.set_preferences(brief=brief)
            self.launch("--deal=1", until="columns|by")
            self.press("space", "A1, anchor")
            wait_for(lambda: "A1, anchor" in self.desk.braille(), lambda: "the card in: " + self.desk.braille())

    def test_signs_are_heard(self):
        folder = self.data / "decks" / "deck-1"
        folder.mkdir(parents=True)
        pairs = [{"sides": [{"text": a}, {"text": b}]} for a, b in (("8 ÷ 4", "2¹"), ("3 < 5", "50 %"))]
        (folder / "deck.json").write_text(json.dumps({"version": 1, "id": "deck-1", "title": "Signs", "pairs": pairs}))
        self.launch("--deck=Signs", "--deal=1", "--rules=hold")
        heard = [self.press(key, ", [0-9]" if key == "space" else ".")
                 for key in "space Right space Down space Left space".split()]

        for words in "8 divided by 4", "2 to the power of 1", "3 less than 5", "50 percent":
            self.assertIn(words, " / ".join(heard))

    def test_losing_focus_pauses_but_the_menu_does_not(self):
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.enter("F10", "New Game")
        self.enter("Escape", "A1, anchor")
        self.assertNotIn("Paused", self.press("s", "pairs"))

        window = self.desk.active_window()
        self.desk.show_window(window, False)
        wait_for(lambda: any(name == "Paused" for _, name in self.nodes()), "the pause")
        self.desk.show_window(window, True)
        self.desk.hear("Paused")
        self.press("space", "Resumed")
        self.assertIn("0 moves", self.press("s", "pairs"))

    def test_a_game_is_never_lost(self):
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.press("ctrl+n", "Control plus Z")
        self.assertIn("A1, anchor", self.press("ctrl+z", "Paused"))
        self.press("Escape", "Continue, Symbols, 0 of 6 pairs")
        self.assertRegex(text(self.launch("--continue")), "Open: A1, anchor. Paused")

    def test_keys_work_on_a_russian_layout(self):
        self.launch("--deal=1")
        self.desk.set_layout("ru")
        self.addCleanup(self.desk.set_layout, "us")
        for code, answer in [("39", "0 of 6 pairs"), ("60", "4 columns"), ("42", "Go to"), ("56", "Go to B"),
                             ("12", "Go to B3"), ("Return", "B3, face down"), ("ctrl+33", "Nothing to pause")]:
            self.press(code, answer)


if __name__ == "__main__":
    unittest.main()
