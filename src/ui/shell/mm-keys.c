/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-keys.h"

#include <glib/gi18n.h>

const MmKey mm_keys[] = {
  { N_ ("On the Board"), N_ ("Turn a card"), N_ ("Space or Enter"),
    "space Return KP_Enter KP_Space", MM_COMMAND_CHOOSE },
  { NULL, N_ ("Move over all cards"), N_ ("Arrow keys"), "Left KP_Left", MM_COMMAND_LEFT },
  { NULL, NULL, NULL, "Right KP_Right", MM_COMMAND_RIGHT },
  { NULL, NULL, NULL, "Up KP_Up", MM_COMMAND_UP },
  { NULL, NULL, NULL, "Down KP_Down", MM_COMMAND_DOWN },
  { NULL, N_ ("Next or previous unmatched card"), N_ ("Tab or Shift+Tab"), "" },
  { NULL, N_ ("Ends of the row"), N_ ("Home or End"), "Home KP_Home", MM_COMMAND_ROW_START },
  { NULL, NULL, NULL, "End KP_End", MM_COMMAND_ROW_END },
  { NULL, N_ ("Ends of the board"), N_ ("Ctrl+Home or Ctrl+End"), "<Ctrl>Home <Ctrl>KP_Home",
    MM_COMMAND_FIRST },
  { NULL, NULL, NULL, "<Ctrl>End <Ctrl>KP_End", MM_COMMAND_LAST },
  { NULL, N_ ("Go to a place, such as B3"), N_ ("G, the place, Enter"), "g", MM_COMMAND_GO_TO },
  { NULL, N_ ("Leave the board, or return to it"), "F6", "F6 <Shift>F6",
    .action = "win.toggle-board" },

  { N_ ("Asking the Board"), N_ ("Pairs, moves, time and the open card"), "S", "s",
    MM_COMMAND_STATUS },
  { NULL, N_ ("This row"), "R", "r", MM_COMMAND_ROW },
  { NULL, N_ ("This column"), "C", "c", MM_COMMAND_COLUMN },
  { NULL, N_ ("The pairs found"), "F", "f", MM_COMMAND_FOUND },
  { NULL, N_ ("The last announcement again"), N_ ("Full stop"), "period KP_Decimal",
    MM_COMMAND_REPEAT },
  { NULL, N_ ("Listen to a sound card again"), "L", "l", MM_COMMAND_LISTEN },

  { N_ ("Game"), N_ ("New game"), N_ ("Ctrl+N"), "<Ctrl>n", .action = "win.new-game" },
  { NULL, N_ ("Bring back a replaced game"), N_ ("Ctrl+Z"), "<Ctrl>z", .action = "win.undo" },
  { NULL, N_ ("Pause or resume"), N_ ("Ctrl+P"), "<Ctrl>p Pause", .action = "win.pause" },
  /* Escape is the window's own binding, so that menus and G
     get it first. */
  { NULL, N_ ("Start page"), N_ ("Escape"), "<Alt>Left", .action = "win.start-page" },
  { NULL, N_ ("Zoom in"), N_ ("Ctrl+Plus"), "<Ctrl>plus <Ctrl>equal <Ctrl>KP_Add",
    .action = "win.zoom(1)" },
  { NULL, N_ ("Zoom out"), N_ ("Ctrl+Minus"), "<Ctrl>minus <Ctrl>KP_Subtract",
    .action = "win.zoom(-1)" },
  { NULL, N_ ("Show the whole board"), N_ ("Ctrl+0"), "<Ctrl>0 <Ctrl>KP_0",
    .action = "win.zoom(0)" },

  { N_ ("General"), N_ ("How to play"), "F1", "F1", .action = "win.how-to-play" },
  { NULL, N_ ("Main menu"), "F10", "" },
  { NULL, N_ ("Preferences"), N_ ("Ctrl+Comma"), "<Ctrl>comma", .action = "win.preferences" },
  { NULL, N_ ("Keyboard shortcuts"), N_ ("Ctrl+Question mark"), "<Ctrl>question",
    .action = "win.shortcuts" },
  { NULL, N_ ("Close the window"), N_ ("Ctrl+W"), "<Ctrl>w", .action = "window.close" },
  { NULL, N_ ("Quit"), N_ ("Ctrl+Q"), "<Ctrl>q", .action = "app.quit" },
  { 0 },
};

void
mm_keys_install (GtkApplication *application)
{
  for (const MmKey *key = mm_keys; key->accelerators != NULL; key++)
    if (key->action != NULL)
      {
        g_auto (GStrv) accelerators = g_strsplit (key->accelerators, " ", -1);

        gtk_application_set_accels_for_action (application, key->action,
                                               (const char *const *) accelerators);
      }
}

const MmKey *
mm_keys_find (guint keyval, GdkModifierType state)
{
  /* Some layouts need Shift for a full stop. */
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK;

  for (const MmKey *key = mm_keys; key->accelerators != NULL; key++)
    {
      g_auto (GStrv) accelerators = g_strsplit (key->accelerators, " ", -1);

      for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
        {
          GdkModifierType modifiers;
          guint wanted;

          if (gtk_accelerator_parse (*accelerator, &wanted, &modifiers) && wanted == keyval &&
              modifiers == held)
            return key;
        }
    }

  return NULL;
}

/* What a QWERTY keyboard has at the key codes that X11 and Wayland share, or else 0. */
static char
qwerty (guint keycode)
{
  static const char keys[] = "1234567890-=\0\0qwertyuiop[]\0\0asdfghjkl;'`\0\\zxcvbnm,./";
  const guint first_code = 10;

  if (keycode < first_code || keycode >= first_code + sizeof keys)
    return 0;

  return keys[keycode - first_code];
}

guint
mm_keys_to_latin (guint keyval, guint keycode)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  gboolean latin = character < 0x80 || g_unichar_get_script (character) == G_UNICODE_SCRIPT_LATIN;

  if (latin || qwerty (keycode) == 0)
    return gdk_keyval_to_lower (keyval);

  return gdk_unicode_to_keyval (qwerty (keycode));
}

char
mm_keys_to_digit (guint keycode)
{
  if (!g_ascii_isdigit (qwerty (keycode)))
    return 0;

  return qwerty (keycode);
}
