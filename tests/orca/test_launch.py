# SPDX-License-Identifier: MIT
"""Every launch speaks its first card. Set MM_LAUNCHES for more of them.

The race with Orca that this guards against is lost most often on an idle machine.
"""

import os
import re
import unittest
from pathlib import Path

from game import GameCase, text
from waiting import wait_for

DRIVERS = re.compile(r"lib(EGL_|GLX_|gallium|vulkan_)|_dri\.so")


class Launch(GameCase):
    def test_the_first_card_is_spoken(self):
        for launch in range(int(os.environ.get("MM_LAUNCHES", 3))):
            with self.subTest(launch=launch + 1):
                self.assertIn("A1, face down", text(self.launch("--deal=1")))
                self.press("space", "A1, anchor")

    def test_an_accessibility_bus_is_enough(self):
        from gi.repository import Gio

        bus = Gio.DBusProxy.new_for_bus_sync(Gio.BusType.SESSION, 0, None, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")
        self.variables = {"AT_SPI_BUS_ADDRESS": bus.GetAddress(), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self.expected_warnings += ["session bus"]
        self.launch("--deal=1")
        self.press("space", "A1, anchor")

    def has_a_driver(self):
        return bool(DRIVERS.search(Path(f"/proc/{self.program.pid}/maps").read_text()))

    def test_a_named_renderer_is_used_and_its_slow_frames_silence_nothing(self):
        self.variables = {"GSK_RENDERER": "opengl"}
        self.expected_warnings += ["VK_ERROR_INCOMPATIBLE_DRIVER"]  # Mesa, finding no graphics card
        self.launch("--deal=1")
        self.press("space", "A1, anchor")
        self.assertTrue(self.has_a_driver())

    def test_no_driver_is_loaded_and_children_do_not_inherit_that(self):
        child, seen = self.home / "child", self.home / "environment"
        child.write_text(f"#!/bin/sh\nenv >{seen}.new && mv {seen}.new {seen}\n")
        child.chmod(0o700)
        self.variables = {"SPEECHD_CMD": str(child), "SPEECHD_ADDRESS": f"unix_socket:{self.home}/none",
                          "GDK_DEBUG": "default-settings"}
        self.set_preferences(read_aloud="true")
        self.launch("--deal=1")
        self.desk.key("space")
        wait_for(seen.exists, "the game to start Speech Dispatcher")

        self.assertFalse(self.has_a_driver())
        self.assertEqual(re.findall(r"^(?:GDK_D|GSK_|GTK_THEME).*", seen.read_text(), re.M), ["GDK_DEBUG=default-settings"])


if __name__ == "__main__":
    unittest.main()
