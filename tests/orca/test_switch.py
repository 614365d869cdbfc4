# SPDX-License-Identifier: MIT
"""A player with one switch, who knows only what Orca or Read Aloud says."""

import re
import time
import unittest

from game import GameCase, text
from player import places, play
from waiting import wait_for

REACTION = 0.5  # seconds; a sooner press would be taken for the switch bouncing
SMALL = {"scanning": "'one'", "scan_time": 1.5, "brief": "true", "difficulty": "'custom'", "custom_pairs": 2}


class SwitchCase(GameCase):
    def setUp(self):
        super().setUp()
        self.n_heard = 0
        self.to_be_whole = []

    def hear(self, pattern):
        """Wait for the next utterance that matches. Returns the match."""
        spoken = self.desk.speech.spoken

        def heard():
            for utterance in spoken[self.n_heard:]:
                self.n_heard += 1
                if match := re.search(pattern, utterance.text):
                    return match
            return None

        return wait_for(heard, lambda: f"/{pattern}/ in: {' / '.join(map(str, spoken[-50:]))}", 60)

    def hear_whole(self, pattern):
        match = self.hear(pattern)
        self.to_be_whole.append(self.desk.speech.spoken[self.n_heard - 1])
        return match

    def push(self):
        self.desk.key("space")

    def choose(self, pattern):
        self.hear(pattern)
        time.sleep(REACTION)
        self.n_heard = len(self.desk.speech.spoken)
        self.push()

    def begin(self, **preferences):
        self.set_preferences(**SMALL | preferences)
        self.desk.speech.spoken, self.n_heard = [], 0
        self.start()
        self.desk.wait_for_window(self.program)

    def turn(self, place, second):
        self.choose(rf"^{place}\b(?!,)")
        face = self.hear_whole(rf"{place}, ([\w ]+)" if self.orca else r"^([\w ]+)$")[1]
        if second:
            self.hear_whole("Match|No match|You won")
        return face.split()[-1].lower()  # "small s" goes with "capital S"

    def win(self):
        self.hear("2 by 2")
        play(places(2, 4), self.turn)
        self.hear("^Play Again")
        self.assertEqual([u for u in self.to_be_whole if u.cut], [], text(self.desk.speech.spoken))
        self.n_heard -= 1

    def leave_a_hard_game_and_win_another(self, **preferences):
        self.begin(**preferences)
        self.choose("^Today’s Deal")
        self.choose("^Menu")
        self.choose("^Start Page")
        self.choose("^Deck")
        self.choose("^Next Page")
        self.choose("^Letters")
        self.choose("^(Play|New Game), Letters")
        self.win()


class WithOrca(SwitchCase):
    def test_a_game_that_is_too_hard_is_left_and_two_are_won(self):
        self.leave_a_hard_game_and_win_another()
        self.choose("^Play Again")
        self.win()


class WithReadAloud(SwitchCase):
    orca = False

    def test_a_game_that_is_too_hard_is_left_and_another_is_won(self):
        self.leave_a_hard_game_and_win_another(read_aloud="true")

    def test_a_function_key_is_a_switch_and_opens_no_help(self):
        self.push = lambda: self.desk.key("F1")
        self.begin(read_aloud="true", keys="{'choose-switch': 'F1'}")
        self.choose("^Play, ")
        self.hear("2 by 2")
        self.turn("B1", False)
        self.assertEqual(len(self.desk.windows()), 1)

    def test_a_mouse_button_is_a_switch(self):
        self.push = lambda: self.desk.click(40, 300)
        self.begin(read_aloud="true")
        self.choose("^Play, ")
        self.win()

    def test_a_tremor_is_no_press(self):
        self.begin(read_aloud="true", switch_hold=0.5)
        self.choose("^Play, ")
        self.hear("^Today’s Deal")
        self.push = lambda: self.desk.hold("space", 0.8)
        self.choose("^Play, ")
        self.hear("2 by 2")


if __name__ == "__main__":
    unittest.main()
