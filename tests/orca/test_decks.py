# SPDX-License-Identifier: MIT
"""Making, importing, editing, deleting and playing a deck, by ear."""

import subprocess
import unittest
from pathlib import Path

import tree
from game import GameCase, text
from player import Listener
from waiting import wait_for

SAMPLES = Path(__file__).resolve().parents[1] / "decks" / "samples"


class Decks(GameCase):
    def command(self, *options):
        return subprocess.run([self.program.args[0], *options], env=self.environment(), check=True,
                              capture_output=True, text=True, timeout=60).stdout.splitlines()

    def own_decks(self):
        return self.command("--list-decks")[5:]

    def check_tree(self):
        self.assertEqual(tree.faults(self.nodes()), [])

    def type(self, words):
        self.desk.type(words)

    def entries(self):
        texts = [node.queryText() for node, _ in self.nodes() if node.getRoleName() in ("text", "entry")]
        return [entry.getText(0, entry.characterCount) for entry in texts]

    def choose_file(self, path, until):
        """Press the focused button, and answer the file chooser that it opens."""
        before = self.desk.active_window()
        self.desk.key("space")
        wait_for(lambda: self.desk.active_window() not in ("", before), "the file chooser")
        wait_for(lambda: any(name == "Home" for _, name in self.nodes()), "its places")

        def typed():  # the chooser drops or completes keys while it is still reading a folder
            self.desk.key("ctrl+a")
            self.type(str(path))
            self.desk.key("shift+End", "Delete")
            return str(path) in self.entries()

        wait_for(typed, "the path to be typed")
        return self.enter("Return", until)

    def add_pair(self, first, second):
        self.enter("alt+a", "First Side")
        self.type(first)
        self.desk.press("Tab", "Tab", "Tab", until="Second Side, empty for two cards alike")
        self.type(second)
        self.enter("Return", "Added")

    def write_sheet(self):
        """Two rows of three tiles, each one pixel in a colour of its own."""
        path = self.home / "tiles.bmp"
        header = b"BM" + b"".join(n.to_bytes(4, "little") for n in (78, 0, 54, 40, 3, 2, 24 << 16 | 1, 0, 24, 0, 0, 0, 0))
        path.write_bytes(header + bytes(range(0, 240, 10)))
        return path

    def test_make_a_deck_and_win_with_it(self):
        self.launch()
        self.desk.press("F10", quiet=0.5)
        self.enter("d", "Import Files")
        self.check_tree()
        self.assertIn("current deck", self.tab_to("Symbols"))
        self.press("End", "Melodies, 18 pairs, needs hearing")
        self.enter("ctrl+n", "Title")
        self.type("Pets")
        self.add_pair("dog", "")
        self.add_pair("cat", "")
        self.assertEqual(self.own_decks(), [])
        self.enter("ctrl+s", "Pets, 2 pairs")
        self.assertEqual(self.own_decks(), ["Pets"])

        opening = self.desk.press("Return", until="2 columns, 2 rows")
        listener = Listener(self.desk, [u for u in opening if not u.cut], size=r"(\d+) columns, (\d+) rows.* only (\d+) pairs")
        listener.win()
        self.assertIn("You won", listener.last_heard)

    def test_import_a_word_list_and_drop_its_heading(self):
        self.launch(str(SAMPLES / "spreadsheet.csv"), until="4 pairs. 2 notes on the import")
        self.check_tree()
        self.press("Tab", "taken as the title")
        self.enter("space", "Line 1")
        self.press("Down", "Columns after the second")
        self.check_tree()
        self.enter("Escape", "notes on the import")
        self.tab_to("^English and German")
        self.assertIn("dog and Hund", self.press("Delete", "Removed English and German"))
        self.press("Delete", "Removed dog and Hund")
        self.assertIn("dog and Hund", self.press("ctrl+z", "The pair is back"))

        self.enter("Return", "First Side")
        self.type("<b>&50%s")
        self.enter("Return", "50%s and Hund")
        self.enter("Escape", "Keep Changes")
        self.check_tree()
        self.enter("space", "Animals, 3 pairs")

        self.tab_to("Export Animals")
        self.choose_file(self.home / "out.mmdeck", "Exported as")
        self.assertEqual(self.command("--check-deck", str(self.home / "out.mmdeck")),
                         ["<b>&50%s\tHund", 'a "big" cat\tKatze', "1,5\tanderthalb"])

    def test_rename_delete_and_undo(self):
        self.launch(str(SAMPLES / "deck-1.mmdeck"), until="Control S")
        self.enter("ctrl+s", "Farm, 3 pairs, needs hearing")
        self.check_tree()
        self.enter("F2", "Title")
        self.type("Yard")
        self.enter("Return", "Yard, 3 pairs")
        self.press("Delete", "Deleted the deck")
        self.assertEqual(self.own_decks(), [])
        self.assertIn("Yard", self.press("ctrl+z", "The deck is back"))
        self.assertEqual(self.own_decks(), ["Yard"])

        self.press("Delete", "Deleted the deck")
        self.enter("Escape", "Starter")
        self.assertEqual(list((self.data / "decks").iterdir()), [])

    def test_cut_a_sheet_and_name_its_tiles(self):
        self.launch(str(self.write_sheet()), until="too small for so many tiles")
        self.check_tree()
        self.type("3")
        self.desk.press("Tab", until="Rows")
        self.type("3")
        self.desk.press("Down", until="3 by 2: 6 tiles of 1 × 1 pixels")
        self.enter("Return", "6 pairs need a name")
        self.enter("alt+n", "picture 1")
        self.check_tree()
        self.type("red")
        self.enter("Return", "Next is picture 2")
        self.desk.press("Tab", "Tab", "Tab", until="Sound for the First Side")
        self.assertIn("cannot be used", self.choose_file(SAMPLES / "words.csv", "not a sound"))
        self.assertIn("picture", self.enter("Escape", "^red"))
        self.press("Down", "picture 2. Needs a name")

    def test_a_failed_import_says_why(self):
        (self.home / "old.csv").write_bytes(b"caf\xe9,coffee\nth\xe9,tea\n")
        self.assertIn("Save it again", text(self.launch(str(self.home / "old.csv"), until="not UTF-8")))
        self.enter("Escape", "Import Files")
        self.assertFalse((self.data / "decks").exists())

    def test_a_deck_whose_files_have_gone(self):
        self.launch(str(SAMPLES / "deck-1.mmdeck"), until="Control S")
        self.enter("ctrl+s", "Farm, 3 pairs")
        self.enter("Return", "3 columns")
        wait_for(lambda: self.settings_file.exists() and "deck=" in self.settings_file.read_text(), "the setting")
        next(self.data.glob("decks/*/media/*.wav")).unlink()
        self.assertIn("6 pairs", text(self.launch("--deal=1", until="have gone")))


if __name__ == "__main__":
    unittest.main()
