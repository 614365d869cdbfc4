# SPDX-License-Identifier: MIT
"""The AT-SPI tree, its actions, and the pointer; no Orca."""

import os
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

    def wait_for_focus(self, node):
        import pyatspi

        wait_for(lambda: node.clearCache() or node.getState().contains(pyatspi.STATE_FOCUSED), "the focus")

    def check(self, root=None):
        self.assertEqual(tree.faults(self.nodes(root)), [])

    def activate(self, action):
        (frame,) = self.desk.windows()
        actions = frame.queryAction()
        actions.doAction([actions.getName(i) for i in range(actions.nActions)].index(action))
        return frame

    def check_page(self, action, control):
        self.activate(action)
        self.find(control)
        with self.subTest(action):
            self.check()

        self.desk.key("Escape")
        self.wait_for_focus(self.find("Play, "))

    def check_dialog(self, action):
        main = self.desk.active_window()
        frame = self.activate(action)
        wait_for(lambda: self.desk.active_window() not in ("", main), "the dialog")
        (dialog,) = wait_for(lambda: [window for window in self.desk.windows() if window != frame], "its tree")
        with self.subTest(action):
            self.check(dialog)

        self.desk.key("Escape")
        wait_for(lambda: self.desk.active_window() == main and len(self.desk.windows()) == 1, "it to close")

    def test_every_control_has_a_name(self):
        self.set_preferences(difficulty="'custom'", custom_pairs=2, players="'4'", aid="'practice'")
        self.data.mkdir(parents=True)
        (self.data / "history.tsv").write_text("1\t1790000000\tsymbols\t6\twait\t30000\t9\t3\t1\t5\t1\tnone\trandom\n")
        self.launch()
        self.find("Play, ")
        self.check()
        for action in ("preferences", "players", "profiles", "simple-mode", "how-to-play", "shortcuts"):
            self.check_dialog("win." + action)
        self.check_page("win.progress", "Decks and Bests")
        self.check_page("win.decks", "Add$")

        self.find("Play, ").queryAction().doAction(0)
        cards = wait_for(self.cards, "the board")
        self.check()
        for node, _ in sorted(cards.values(), key=lambda card: card[1][4:]):
            node.queryAction().doAction(0)
        self.find("Play Again")
        self.check()

    def traces(self, faces):
        said = " ".join(f"{name} {node.description}" for node, name in self.nodes())
        return {face for face in faces.values() if re.search(rf"\b{face}\b", said)}

    def test_hidden_faces_leave_no_trace(self):
        faces = self.look_at("--deal=1")
        self.launch("--deal=1")
        self.desk.key("space", "Right", "space")  # at once, while the board is still opening
        self.find("1 move")
        wait_for(lambda: self.traces(faces) == {faces["B1"]}, "only the focused card to keep its face")
        self.desk.key("Right")
        self.wait_for_card("B1", "face down")
        self.assertEqual(self.traces(faces), set())

    def test_the_pointer_wins_and_a_double_click_turns_no_card(self):
        self.set_preferences(aid="'practice'", difficulty="'custom'", custom_pairs=3)
        self.launch()
        play = self.find("Play, ")
        self.wait_for_focus(play)  # by then the page has been laid out
        self.click(play, repeat=2)
        cards = wait_for(self.cards, "the board")
        self.assertEqual([name for _, name in cards.values() if name.endswith("chosen")], [])

        first, *others = (node for node, _ in sorted(cards.values(), key=lambda card: card[1][4:]))
        wait_for(lambda: self.click(first) or first.clearCache() or first.name.endswith("chosen"),
                 "the board to take clicks")
        for node in others:
            self.click(node)
        self.find("Play Again")
        self.find("3 moves")

    def test_a_held_enter_turns_no_card(self):
        self.launch()
        self.find("Play, ")
        self.desk.hold("Return", 1.2)
        self.desk.key("End", "space")
        wait_for(lambda: not self.cards()["D1"][1].endswith("face down"), "the card to turn")
        self.find("0 moves")

    def test_a_second_launch_raises_the_first_at_any_moment(self):
        from gi.repository import Gio

        def proxy(name, interface):
            path, flags = "/" + name.replace(".", "/"), Gio.DBusProxyFlags.DO_NOT_LOAD_PROPERTIES
            return Gio.DBusProxy.new_for_bus_sync(Gio.BusType.SESSION, flags, None, name, path, interface)

        # The name is taken before the program starts up, so the request arrives meanwhile.
        bus = proxy("org.freedesktop.DBus", "org.freedesktop.DBus")
        self.start()
        wait_for(lambda: bus.NameHasOwner("(s)", os.environ["MM_APP_ID"]), "the program's name")
        proxy(os.environ["MM_APP_ID"], "org.gtk.Application").Activate("(a{sv})", {}, timeout=90000)
        self.find("Play, ")

        subprocess.run([self.program.args[0], "--difficulty=hard"], env=self.environment(), check=True, timeout=30)
        self.find("H7, face down")


if __name__ == "__main__":
    unittest.main()
