# SPDX-License-Identifier: MIT
"""The base of the tests that use the real program, named by $MM_PROGRAM, on a private desktop."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from waiting import wait_for, watchers
from x11 import X11Desktop

PLACE = r"[A-L]\d+"
COMPLAINT = re.compile("CRITICAL|WARNING|ERROR|Sanitizer|runtime error")


def new_desktop(orca=True, braille=False, **options):
    """GNOME Shell on Wayland where TEST_DESKTOP=gnome, else X11."""
    if os.environ.get("TEST_DESKTOP") != "gnome":
        return X11Desktop(orca, braille, **options)

    from gnome import GnomeDesktop

    return GnomeDesktop(orca, braille, **options)


def text(speech):
    return " / ".join(u.text for u in speech)


class GameCase(unittest.TestCase):
    """One desktop for the class; a fresh home for each test. A process can have only one such class."""

    orca = True
    braille = False

    @classmethod
    def setUpClass(cls):
        cls.desk = new_desktop(cls.orca, cls.braille)
        cls.addClassCleanup(cls.desk.close)

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=self.desk.home))
        self.data = self.home / "data" / "memory-match"
        self.settings_file = self.home / "config" / "glib-2.0" / "settings" / "keyfile"
        self.variables = {}
        # Orca 43 asks for positions that GTK 4.8 cannot give, and GTK warns of it.
        # GTK 4.24 warns when a busy compositor reports one frame twice.
        self.expected_warnings = ["Screen coordinates", "gdk_frame_timings_presented"]
        self.program = None
        watchers.append(self.check_program)
        self.addCleanup(watchers.remove, self.check_program)
        self.addCleanup(self.kill)

    def set_preferences(self, **values):
        """Values are in GVariant's text form; an underscore in a key stands for a hyphen."""
        lines = [f"[{os.environ['MM_APP_ID'].replace('.', '/')}]"]
        lines += [f"{key.replace('_', '-')}={value}" for key, value in values.items()]
        self.settings_file.parent.mkdir(parents=True, exist_ok=True)
        self.settings_file.write_text("\n".join(lines) + "\n")

    def environment(self):
        return os.environ | {
            "GSETTINGS_BACKEND": "keyfile",
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "ASAN_OPTIONS": "detect_leaks=0",  # the widget tests look for leaks
        } | self.variables

    def start(self, *options):
        with open(self.home / "stderr", "w") as log:
            self.program = self.desk.spawn([os.environ["MM_PROGRAM"], *options], env=self.environment(), stderr=log)

    def launch(self, *options, until="columns|^Play|Continue"):
        """Start the game anew, and return what Orca says at launch."""
        self.kill()
        self.desk.speech.spoken = []
        before = self.desk.active_window()
        self.start(*options)
        self.desk.wait_for_window(self.program, before)
        return self.desk.hear(until) if self.orca else []

    def check_program(self):
        """Fail if the game has crashed or complained. Every wait asks this."""
        if self.program is None:
            return
        status = self.program.poll()
        log = (self.home / "stderr").read_text(errors="replace")
        complaints = [line for line in log.splitlines() if COMPLAINT.search(line)
                      and not any(expected in line for expected in self.expected_warnings)]
        if complaints or status not in (None, 0, -signal.SIGKILL):
            program, self.program = self.program, None
            with contextlib.suppress(subprocess.TimeoutExpired):
                program.wait(2)  # a sanitizer is slow to finish its report
            program.kill()
            log = (self.home / "stderr").read_text(errors="replace")
            self.fail(f"the game failed, with status {program.wait()}:\n{log}")

    def kill(self):
        """End the game without warning."""
        if self.program is None:
            return
        self.program.kill()
        self.program.wait()
        self.check_program()
        self.program = None
        wait_for(lambda: not self.desk.active_window(), "the window to go")
        if self.orca:
            self.desk.settle()

    def press(self, key, until=".", **options):
        """Press a key, wait for the speech that matches, and fail if the program cut any off."""
        speech = self.desk.press(key, until=until, **options)
        self.assert_whole(speech)
        return text(speech)

    def enter(self, key, until):
        """Press a key that changes windows, where Orca cuts its own first words short."""
        speech = self.desk.press(key, until=until, quiet=0.5)
        self.assertTrue(any(re.search(until, u.text) and not u.cut for u in speech), speech)
        return text(speech)

    def assert_whole(self, speech):
        # Orca 48 says "undo" of its own for Ctrl+Z, and drops it for whatever comes next.
        self.assertEqual([u.text for u in speech if u.cut and u.text != "undo"], [], text(speech))

    def tab_to(self, name, limit=30):
        for _ in range(limit):
            heard = text(self.desk.press("Tab"))
            if re.search(name, heard):
                return heard
        self.fail(f"Tab never reached {name}")

    def nodes(self, root=None):
        """The AT-SPI tree as it is now, not as it was cached."""
        from gi.repository import GLib

        def walk():
            try:
                return [(node, node.clearCache() or node.name) for node in self.desk.widgets(root)]
            except (GLib.Error, LookupError):  # a widget went during the walk
                return None

        return wait_for(walk, "the tree to hold still")

    def cards(self):
        """Each card's button and name, by place."""
        return {
            name.split(",")[0]: (node, name)
            for node, name in self.nodes()
            if re.match(PLACE + ", ", name) and re.search("button|list item", node.getRoleName())
        }

    def wait_for_card(self, place, ending):
        node = self.cards()[place][0]
        wait_for(lambda: node.clearCache() or node.name.endswith(ending), f"{place} to be {ending}")

    def look_at(self, *options):
        """The faces of a deal by place, read from a game with every card face up."""
        before = self.settings_file.read_text() if self.settings_file.exists() else ""
        self.set_preferences(aid="'practice'")
        self.launch(*options)
        faces = {place: name.split(", ")[1] for place, (_, name) in wait_for(self.cards, "the board").items()}
        self.kill()
        self.settings_file.write_text(before)
        return faces

    def click(self, node, repeat=1, button="left"):
        """Click the middle of a widget with the pointer."""
        import pyatspi

        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        self.desk.click(box.x + box.width // 2, box.y + box.height // 2, repeat, button)
