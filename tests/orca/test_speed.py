# SPDX-License-Identifier: MIT
"""A practised listener, who presses the next key as soon as a card's name begins."""

import re
import time
import unittest

from game import PLACE, GameCase
from player import arrows, places, play
from waiting import wait_for


class FastListener:
    """Plays in Brief under Hold, and holds all that Orca says to the board as it then is."""

    def __init__(self, case, opening, gap, typing=False, patient=False):
        columns, rows = map(int, re.search(r"(\d+) by (\d+)", " ".join(u.text for u in opening)).groups())
        self.case, self.desk, self.columns = case, case.desk, columns
        self.gap, self.typing, self.patient = gap, typing, patient
        self.board = places(columns, columns * rows)
        self.faces, self.matched, self.showing = {}, set(), []
        self.at, self.last_named, self.untold = "A1", None, None
        self.pressed, self.n_checked = 0, 0

    def press(self, keys):
        time.sleep(max(0, self.pressed + self.gap - time.monotonic()))
        self.desk.key(*keys, gap=self.gap)
        self.pressed = time.monotonic()

    def transcript(self):
        return " / ".join(u.text for u in self.desk.speech.spoken[-20:])

    def listen(self, pattern, turning=None):
        """Check what is said, up to the utterance that matches."""

        def heard():
            for utterance in self.desk.speech.spoken[self.n_checked:]:
                self.n_checked += 1
                for sentence in utterance.text.split(". "):
                    self.check(sentence.removesuffix("."), turning)
                if re.search(pattern, utterance.text):
                    return True
            return False

        wait_for(heard, lambda: f"/{pattern}/ in: {self.transcript()}")

    def check(self, sentence, turning):
        if card := re.fullmatch(rf"({PLACE})(?:, ([^,]+)(, matched)?)?", sentence):
            place, face, _ = card.groups()
            self.last_named = place
            up = place in self.showing or place in self.matched
            self.case.assertTrue(up or place == turning if face else not up, self.transcript())
            if face:
                self.case.assertEqual(self.faces.setdefault(place, face), face)
        elif told := re.fullmatch(rf"(?:({PLACE}) and ({PLACE}): )?(Match|No match)", sentence):
            first, second, outcome = self.untold or self.case.fail("no outcome is due: " + self.transcript())
            self.case.assertEqual((told[1] or first, told[2] or self.last_named, told[3]),
                                  (first, second, outcome), self.transcript())
            self.untold = None

    def turn(self, place, second):
        if self.typing:
            keys = ["g", *place.lower()]
        else:
            keys = arrows(self.board, self.columns, self.at, place)
        while self.patient and not self.typing and keys:
            self.press([keys.pop(0)])
            self.listen(f"^{PLACE}")
        self.press(keys + ["space"])
        self.listen(rf"(^|\. ){place}, ", turning=place)

        self.case.assertIn(place, self.faces, self.transcript())
        self.at, self.untold = place, None
        self.showing = self.showing + [place] if second else [place]
        if second:
            match = self.faces[self.showing[0]] == self.faces[place]
            self.untold = (*self.showing, "Match" if match else "No match")
            self.matched |= set(self.showing if match else [])
            if self.patient and len(self.matched) < len(self.board):
                self.listen("Match|No match")
        return self.faces[place]

    def win(self):
        moves = play(self.board, self.turn)
        wait_for(lambda: f"You won. {moves} moves" in self.transcript(), self.transcript)
        return moves


class SpeedCase(GameCase):
    def listener(self, *options, **manner):
        self.set_preferences(brief="true")
        return FastListener(self, self.launch("--rules=hold", *options, until=r"\d by \d"), **manner)


class Speed(SpeedCase):
    def test_nothing_false_at_any_speed(self):
        for gap in 0.06, 0.12, 0.25:
            with self.subTest(gap=gap):
                self.listener("--deal=5", gap=gap).win()


class Long(SpeedCase):
    def test_hard(self):
        self.listener("--deal=10", "--difficulty=hard", gap=0.12).win()

    def words_a_move(self, typing):
        """As they are heard, with whatever Orca adds."""
        moves = self.listener("--deal=5", "--difficulty=medium", gap=0.12, patient=True, typing=typing).win()
        heard = [word for u in self.desk.speech.spoken if "You won" not in u.text for word in u.text.split()]
        print(f"{len(heard) / moves:.1f} words a move")
        return len(heard) / moves

    def test_words_with_arrows(self):
        self.assertLessEqual(self.words_a_move(typing=False), 20)

    def test_words_with_typed_places(self):
        self.assertLessEqual(self.words_a_move(typing=True), 8)


if __name__ == "__main__":
    unittest.main(defaultTest="Speed")
