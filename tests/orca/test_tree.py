# SPDX-License-Identifier: MIT
"""The AT-SPI tree, its actions, and the pointer; no Orca."""

import re
import subprocess
import unittest

import tree
from game import GameCase
from waiting import wait_for


class Tree(GameCase):
    orca = False

    def find(self, name):
        return wait_for(lambda: [n for n, text in self.nodes() if re.match(name, text)], name)[0]

    def check(self, sign):
        self.find(sign)
        with self.subTest(page=sign):
            self.assertEqual(tree.faults(self.nodes()), [])

    def close_dialog(self, title):
        self.desk.key("Escape")
        wait_for(lambda: all(text != title or n.getRoleName() != "frame" for n, text in self.nodes()), "it to close")
        wait_for(self.desk.active_window, "the window")

    def open_dialog(self, action):
        main = self.desk.active_window()
        frame = next(n for n, _ in self.nodes() if n.getRoleName() == "frame").queryAction()
        frame.doAction([frame.getName(i) for i in range(frame.nActions)].index(action))
        wait_for(lambda: self.desk.active_window() not in ("", main), "the dialog")

    def test_every_control_has_a_name(self):
        self.set_preferences(difficulty="'custom'", custom_pairs=2, players="'4'", aid="'practice'")
        self.data.mkdir(parents=True)
        (self.data / "history.tsv").write_text("1\t1790000000\tsymbols\t6\twait\t30000\t9\t3\t1\t5\t1\tnone\trandom\n")
        self.launch()
        self.check("Custom")
        for action, title in [("win.preferences", "Preferences"), ("win.players", "Play Together"),
                              ("win.progress", "Progress"), ("win.how-to-play", "How to Play"),
                              ("win.shortcuts", "Keyboard Shortcuts"), ("win.about", "About Memory Match")]:
            self.open_dialog(action)
            self.check(title)
            self.close_dialog(title)

        self.find("Custom, ").queryAction().doAction(0)
        self.check("A1, ")
        for place, (node, _) in sorted(self.cards().items(), key=lambda card: card[1][1][4:]):
            node.queryAction().doAction(0)
            self.find(f"{place}, .*(Chosen|matched)")
        self.check("Play Again")

    def traces(self, faces):
        said = " ".join(f"{name} {node.description}" for node, name in self.nodes())
        return {face for face in faces.values() if re.search(rf"\b{face}\b", said)}

    def test_hidden_faces_leave_no_trace(self):
        faces = self.look_at("--deal=1")
        self.launch("--deal=1")
        self.find("A1, face down")
        self.assertEqual(self.traces(faces), set())

        self.desk.key("space", "Right", "space")
        self.find("No match")
        self.wait_for_card("A1", "face down")
        self.assertEqual(self.traces(faces), {faces["B1"]})
        self.desk.key("Right")
        self.wait_for_card("B1", "face down")
        self.assertEqual(self.traces(faces), set())

    def test_a_sound_card_says_only_that(self):
        self.launch("--deal=1", "--deck=melodies")
        self.find("A1, face down")
        self.desk.key("space")
        self.wait_for_card("A1", "A1, sound")

    def test_the_pointer_wins_and_a_double_click_turns_no_card(self):
        self.set_preferences(aid="'practice'")
        self.launch()
        self.click(self.find("Easy, "))
        self.click(self.find("Play, Symbols, Easy"), repeat=2)
        cards = wait_for(self.cards, "the board")
        self.desk.key("s")
        self.assertNotIn("Open", self.find("0 of 8 pairs, 0 moves").name)

        order = sorted(cards.items(), key=lambda card: card[1][1][4:])
        chosen = lambda: self.click(order[0][1][0]) or any("Chosen" in n or "Already" in n for _, n in self.nodes())
        wait_for(chosen, "the board to take clicks")
        for place, (node, _) in order[1:]:
            self.click(node)
        self.find("You won. 8 moves")

    def test_a_held_enter_turns_no_card(self):
        self.launch()
        self.find("Starter")
        self.desk.key("Up")
        self.desk.hold("Return", 1.2)
        self.desk.key("s")
        self.assertNotIn("Open", self.find("0 of . pairs, 0 moves").name)

    def test_a_second_launch_passes_its_options_on(self):
        self.launch()
        self.find("Starter")
        subprocess.run([self.program.args[0], "--difficulty=hard"], env=self.environment(), check=True, timeout=30)
        self.find("H7, face down")


if __name__ == "__main__":
    unittest.main()
