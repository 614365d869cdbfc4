# SPDX-License-Identifier: MIT
"""A player who knows only what Orca says, against one who clicks."""

import re
import time
import unittest

from game import PLACE, GameCase, text
from player import arrows, places
from waiting import wait_for

COLUMNS = 4
BETWEEN_CLICKS = 1.5


class Together(GameCase):
    def learn(self, speech):
        """Note the cards that were named. Returns the speech as text."""
        self.assert_whole(speech)
        for place, face in re.findall(rf"({PLACE}), (?!face down)(\w+)", text(speech)):
            self.known[place] = face
        return text(speech)

    def move(self, pick, turn):
        """Returns whether the same player goes on."""
        first = pick(None)
        self.learn(turn(first, f"{first}, "))
        second = pick(first)
        heard = self.learn(turn(second, "Match|No match|won"))
        self.assertRegex(heard, rf"{second}, {self.known[second]}.*(Match|No match|won)")
        if self.known[first] != self.known[second]:
            self.wait_for_card(first, "face down")
            return False
        self.left = [place for place in self.left if place not in (first, second)]
        return True

    def pick_by_ear(self, first):
        def partner(place):
            return next((other for other in self.left if other != place and place in self.known
                         and self.known.get(other) == self.known[place]), None)

        unheard = [place for place in self.left if place not in self.known]
        return (partner(first) if first else next(filter(partner, self.left), None)) or unheard[0]

    def turn_by_keys(self, place, until):
        """The arrows count from where the listener left the cursor, so a click must not move it."""
        for key in arrows(self.board, COLUMNS, self.at, place):
            self.desk.press(key, until=PLACE, quiet=0.15)
        self.at = place
        return self.desk.press("space", until=until)

    def pick_from_the_end(self, first):
        unheard = [place for place in self.left if place not in self.known]
        return [place for place in self.left + unheard if place != first][-1]

    def turn_by_click(self, place, until):
        node = self.cards()[place][0]
        time.sleep(max(0, self.clicked + BETWEEN_CLICKS - time.monotonic()))
        self.desk.speech.spoken = []
        self.click(node)
        self.clicked = time.monotonic()
        speech = self.desk.hear(until)
        self.assertNotIn("face down", text(speech))
        return speech

    def test_the_listener_follows_every_click_and_wins(self):
        self.launch("--players=2", "--deal=3")
        wait_for(self.cards, "the board")
        self.board = self.left = places(COLUMNS, 12)
        self.known, self.at, self.clicked = {}, "A1", 0
        seats = [(self.pick_by_ear, self.turn_by_keys), (self.pick_from_the_end, self.turn_by_click)]
        turn, scores, n_moves = 0, [0, 0], [0, 0]

        while self.left:
            n_moves[turn] += 1
            if self.move(*seats[turn]):
                scores[turn] += 1
            else:
                turn = 1 - turn

        self.assertGreaterEqual(n_moves[1], 2)
        self.assertGreater(scores[0], scores[1])
        self.press("period", "Player 1 won")


if __name__ == "__main__":
    unittest.main()
