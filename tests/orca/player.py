# SPDX-License-Identifier: MIT
"""One strategy, played by ear or with direct sight of the deal."""

import re
from functools import cached_property

from waiting import wait_for

OUTCOME = r"(^|\. )(Match|No match|You won)"  # after the card's name, if that did not change


def places(columns, n_cards):
    return [f"{chr(ord('A') + i % columns)}{i // columns + 1}" for i in range(n_cards)]


def arrows(board, columns, start, end):
    """The keys from one place to another, by a way that meets no empty cell."""
    (row, column), (to_row, to_column) = (divmod(board.index(place), columns) for place in (start, end))
    sideways = ["Right" if to_column > column else "Left"] * abs(to_column - column)
    upright = ["Down" if to_row > row else "Up"] * abs(to_row - row)
    return upright + sideways if to_row < row else sideways + upright


def play(board, turn):
    """Win with a perfect memory; `turn(place, second)` gives a face. Returns the moves taken."""
    unseen, known, moves = list(board), {}, 0

    def partner(place):
        return next((other for other in known if other != place and known[other] == known[place]), None)

    while unseen or known:
        first = next((place for place in known if partner(place)), None) or unseen.pop(0)
        known[first] = turn(first, False)
        second = partner(first) or unseen.pop(0)
        known[second] = turn(second, True)
        moves += 1
        if known[first] == known[second]:
            del known[first], known[second]
    return moves


class Listener:
    """Knows only what Orca said to the end."""

    def __init__(self, desk, opening, rules="wait"):
        columns, pairs = map(int, re.search(r"(\d+) columns, \d+ rows. (\d+) pairs", self.whole(opening)).groups())
        self.board = places(columns, 2 * pairs)
        self.desk, self.rules, self.columns = desk, rules, columns
        self.at, self.first, self.last_heard = "A1", None, ""

    @staticmethod
    def whole(speech):
        assert not any(u.cut for u in speech), "cut off: " + " / ".join(map(str, speech))
        return " / ".join(u.text for u in speech)

    def go_to(self, place):
        keys = arrows(self.board, self.columns, self.at, place)
        if len(keys) > 1:
            self.desk.key(*keys[:-1])
        if keys:
            self.desk.press(keys[-1], until=f"^{place}, ", quiet=0.15)
        self.at = place

    @cached_property
    def buttons(self):
        return {node.name.split(",")[0]: node for node in self.desk.widgets() if "button" in node.getRoleName()}

    def wait_out_miss(self):
        """Only the waiting looks at the tree. A rename of the focused card would be heard now."""
        card = self.buttons[self.first]
        wait_for(lambda: card.clearCache() or card.name.endswith("face down"), "the miss to turn back")

    def turn(self, place, second):
        self.go_to(place)
        self.desk.speech.spoken = []
        self.desk.key("space")
        spoken = self.desk.speech.spoken
        if second:
            wait_for(lambda: any(re.search(OUTCOME, u.text) for u in list(spoken)), f"an outcome at {place}")
            if self.rules != "hold" and any("No match" in u.text for u in spoken):
                self.wait_out_miss()
        heard = self.last_heard = self.whole(self.desk.hear(f"^{place}, "))
        self.first = place

        assert heard.count(place + ", ") == 1, "said twice: " + heard
        face = re.search(place + r", ([^,./]+)", heard)[1]
        return face.split()[0]  # newer Orca adds the role; the Symbols' names are single words

    def win(self):
        return play(self.board, self.turn)
