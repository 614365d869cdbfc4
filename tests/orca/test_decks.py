# SPDX-License-Identifier: MIT
"""Making, importing, editing, deleting and playing a deck, by ear."""

import subprocess
import unittest
from pathlib import Path

import tree
from game import GameCase, text
from waiting import wait_for

SAMPLES = Path(__file__).resolve().parents[1] / "samples"


class Decks(GameCase):
    def command(self, *options):
        return subprocess.run([self.program.args[0], *options], env=self.environment(), check=True,
                              capture_output=True, text=True, timeout=60).stdout.splitlines()

    def own_decks(self):
        return [line for line in self.command("--list-decks") if not line.islower()]

    def check_tree(self):
        self.assertEqual(tree.faults(self.nodes()), [])

    def type(self, words):
        self.desk.type(words)

    def open_library(self, until):
        self.launch()
        self.enter("ctrl+d", until)

    def add_pair(self, first, second, until):
        self.type(first)
        self.desk.press("Return", until="Second Side")
        self.type(second)
        self.enter("Return", until)

    def choose_from_menu(self, item, until):
        self.enter("F10", "Practise Hard Pairs")
        for _ in range(10):
            if item in text(self.desk.press("Down")):
                return self.enter("Return", until)
        self.fail(f"the menu has no {item}")

    def write_sheet(self):
        """Two rows of three tiles, each one pixel in a colour of its own."""
        path = self.home / "tiles.bmp"
        header = b"BM" + b"".join(n.to_bytes(4, "little") for n in (78, 0, 54, 40, 3, 2, 24 << 16 | 1, 0, 24, 0, 0, 0, 0))
        path.write_bytes(header + bytes(range(0, 240, 10)))
        return path

    def test_a_half_typed_deck_outlives_a_kill_and_is_played(self):
        self.open_library("Import Files")
        self.check_tree()
        self.press("Down", "Symbols, 32 pairs")
        self.press("Down", "Animals")
        self.press("End", "Melodies, 18 pairs, needs hearing")
        self.enter("ctrl+n", "Title")
        self.type("Pets")
        self.check_tree()
        self.enter("Return", "First Side")
        self.add_pair("dog", "", "Added dog")
        self.type("cat")
        wait_for(lambda: any('"cat"' in path.read_text() for path in self.data.glob("decks/deck-*/deck.json")), "the pair")

        self.open_library("Pets, 2 pairs")
        self.enter("Return", "2 columns, 2 rows")
        self.press("space", "A1, (dog|cat)")

    def test_edit_a_long_list(self):
        (self.home / "Words.csv").write_text("".join(f"word {n},Wort {n}\n" for n in range(1, 2001)))
        self.launch(str(self.home / "Words.csv"), until="2,?000 pairs")
        self.check_tree()
        self.enter("Return", "Words, 2,?000 pairs")
        self.tab_to("^word 1 and Wort 1")
        self.check_tree()
        self.press("End", "^word 2000 and")
        self.press("Up", "^word 1999 and")
        self.press("Home", "^word 1 and")
        self.assertIn("word 2 and", self.enter("Delete", "Removed word 1 and"))
        self.assertIn("word 1 and", self.enter("ctrl+z", "The pair is back"))

        self.press("ctrl+f", "Search")
        self.type("wort 777")
        self.assertIn("word 777 and", self.enter("Return", "1 of 2,?000 pairs"))
        self.enter("Return", "First Side")
        self.add_pair("<b>&50%s", "half", "50%s and half")

        self.choose_from_menu("Languages", "First Side: Not Set")
        self.check_tree()
        self.enter("space", "Not Set")
        self.press("g", "^G")
        self.enter("Return", "First Side: G")
        self.enter("Escape", "Deck Menu")
        self.choose_from_menu("Swap Sides", "first pair is now Wort 1 and word 1")

        self.enter("ctrl+s", "Words, 2,?000 pairs")
        self.assertIn('[{ "text": "half" }, { "text": "<b>&50%s" }]', next(self.data.glob("decks/*/deck.json")).read_text())

    def test_rename_delete_and_bring_back(self):
        self.launch(str(SAMPLES / "deck-1.mmdeck"), until="Play, Farm, 3 pairs")
        self.check_tree()
        self.enter("Escape", "Farm, 3 pairs, needs hearing")
        self.enter("F2", "Title")
        self.type("Yard")
        self.enter("ctrl+s", "Yard, 3 pairs")
        self.enter("Delete", "Deleted the deck")
        self.assertEqual(self.own_decks(), [])
        self.assertIn("Yard", self.enter("ctrl+z", "The deck is back"))
        self.enter("Delete", "Deleted the deck")

        self.open_library("Import Files")
        self.assertIn("Yard, 3 pairs", self.enter("alt+b", "30 days"))
        self.check_tree()
        self.enter("Return", "The deck is back")
        self.assertEqual(self.own_decks(), ["Yard"])

    def test_cut_a_sheet_then_name_crop_and_record(self):
        self.launch(str(self.write_sheet()), until="too small for so many tiles")
        self.check_tree()
        self.type("3")
        self.desk.press("Tab", until="Rows")
        self.type("3")
        self.desk.press("Down", until="3 by 2: 6 tiles of 1 times 1 pixels")
        self.enter("Return", "6 pairs need a name")
        self.enter("alt+n", "picture 1")
        self.check_tree()
        self.type("red")
        self.enter("Return", "Next is picture 2")

        self.tab_to("Crop Picture")
        self.enter("space", "Square to keep")
        self.check_tree()
        self.press("Right", "Edge of the picture")
        self.press("minus", "Size 90 percent")
        self.press("Right", "55 percent across")
        self.enter("Return", "Picture cropped")

        self.enter("ctrl+r", "No microphone")
        self.enter("Escape", "picture 2. Needs a name")
        self.press("Up", r"^red \(picture")

    def test_another_version_is_asked_about(self):
        self.launch(str(SAMPLES / "deck-2.mmdeck"), until="Play, Farm")
        self.assertIn("Keep Both", text(self.launch(str(SAMPLES / "deck-1.mmdeck"), until="another version")))
        self.enter("Return", "Play, Farm 2")

    def test_a_failed_import_says_why(self):
        (self.home / "cut.mmdeck").write_bytes((SAMPLES / "deck-1.mmdeck").read_bytes()[:100])
        self.assertIn("damaged", text(self.launch(str(self.home / "cut.mmdeck"), until="cannot be made into a deck")))
        self.assertFalse((self.data / "decks").exists())

    def test_a_deck_whose_files_have_gone(self):
        self.launch(str(SAMPLES / "deck-1.mmdeck"), until="Play, Farm")
        self.enter("Return", "3 columns")
        wait_for(lambda: self.settings_file.exists() and "deck=" in self.settings_file.read_text(), "the setting")
        next(self.data.glob("decks/*/media/*.wav")).unlink()
        self.assertIn("6 pairs", text(self.launch("--deal=1", until="have gone")))


if __name__ == "__main__":
    unittest.main()
