# SPDX-License-Identifier: MIT
"""Every launch speaks its first card. Set MM_LAUNCHES for more of them.

The race with Orca that this guards against is lost most often on an idle machine.
"""

import os
import unittest

from game import GameCase, text


class Launch(GameCase):
    def setUp(self):
        super().setUp()
        self.expected_warnings += ["VK_ERROR_INCOMPATIBLE_DRIVER"]  # Mesa, finding no graphics card

    def environment(self):
        """With GTK's own renderer, whose slow frames here can keep it from meeting the registry."""
        return {name: value for name, value in super().environment().items() if name != "GSK_RENDERER"}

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


if __name__ == "__main__":
    unittest.main()
