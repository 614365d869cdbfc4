# SPDX-License-Identifier: MIT
"""Kill the game at 200 random moments: at most the last choice is lost, and every file opens."""

import random
import re
import tempfile
import time
import unittest
from pathlib import Path

from game import GameCase
from waiting import wait_for

KILLS = 200
FAST_PLAYER = 0.15  # seconds from one choice to the next


class Kill(GameCase):
    orca = False

    def saved_choices(self):
        save = self.data / "saved-game.ini"
        found = re.search(r"^choices=(.*);$", save.read_text(), re.M) if save.exists() else None
        return [int(index) for index in found[1].split(";")] if found else []

    def games_won(self):
        history = self.data / "history.tsv"
        lines = history.read_text().splitlines() if history.exists() else []
        self.assertTrue(all(line.endswith("\tchosen") for line in lines), lines)
        return len(lines)

    def test_kills(self):
        # In memory, so that the test does not time the disk.
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/dev/shm")))
        self.data = self.home / "data" / "memory-match"
        self.settings_file = self.home / "config" / "glib-2.0" / "settings" / "keyfile"
        self.addCleanup(self.kill)

        new_game = ["--deal=1", "--pairs=3", "--rules=hold"]
        faces = list(self.look_at(*new_game).values())
        miss = [0, next(i for i, face in enumerate(faces) if face != faces[0])]
        script = miss + sorted(range(6), key=faces.__getitem__)
        dice = random.Random(1)

        for _ in range(KILLS):
            made, won = len(self.saved_choices()), self.games_won()
            self.launch(*(["--continue"] if made else new_game))
            wait_for(self.cards, "the board")
            if made:
                self.desk.key("ctrl+p")
                wait_for(lambda: any(name == "Resumed" for _, name in self.nodes()), "the saved game")

            for index in script[made:made + dice.randint(1, 3)]:
                time.sleep(FAST_PLAYER)
                self.desk.key("ctrl+Home", *["Down"] * (index // 3), *["Right"] * (index % 3), gap=0)
                self.desk.key("space", gap=0)
                made += 1
            time.sleep(dice.uniform(0, 0.01))
            self.kill()

            self.assertEqual(list(self.data.glob("*.aside-*")), [])
            if self.games_won() > won:
                self.assertEqual(made, len(script))
            else:
                self.assertIn(self.saved_choices(), (script[:made], script[:made - 1]))
        self.assertGreater(self.games_won(), 10)


if __name__ == "__main__":
    unittest.main()
