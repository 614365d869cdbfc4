# SPDX-License-Identifier: MIT
"""A player with one switch, who knows only what Orca says."""

import re
import time
import unittest

from game import GameCase
from player import places, play
from waiting import wait_for

DOUBLE_CLICK = 0.45  # a sooner press would be the switch bouncing


class Switch(GameCase):
    def setUp(self):
        super().setUp()
        self.pressed = 0

    def hear(self, pattern):
        spoken = self.desk.speech.spoken
        return wait_for(lambda: next(filter(None, (re.search(pattern, u.text) for u in list(spoken))), None),
                        lambda: f"/{pattern}/ in: {' / '.join(map(str, spoken))}", 60)

    def switch(self):
        time.sleep(max(0, self.pressed + DOUBLE_CLICK - time.monotonic()))
        self.desk.speech.spoken = []
        self.desk.key("space")
        self.pressed = time.monotonic()

    def choose(self, pattern):
        self.hear(pattern)
        self.switch()

    def turn(self, place, second):
        if not self.first_highlight or place != "A1":
            self.hear(rf"^{place}\b(?!,)")
        self.first_highlight = False
        self.switch()
        return self.hear(rf"{place}, (\w+)")[1]

    def win(self):
        self.hear("2 by 2")
        self.first_highlight = True
        moves = play(places(2, 4), self.turn)
        self.hear(f"You won. {moves} moves")

    def test_from_launch_through_two_games(self):
        self.set_preferences(scanning="'one'", scan_time=1.2, brief="true", difficulty="'custom'", custom_pairs=2)
        self.launch()
        self.choose("^Deck")
        self.choose("^Animals")
        self.choose("^Play, Animals")
        self.win()
        self.choose("^Play Again")
        self.win()


if __name__ == "__main__":
    unittest.main()
