/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-key-event.h"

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

MmKeyEvent
mm_key_event_read (guint keyval, guint keycode, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);
  MmKeyEvent event = { .foreign = typed >= 0x80 && qwerty (keycode) != 0 &&
                                  g_unichar_get_script (typed) != G_UNICODE_SCRIPT_LATIN };
  guint latin =
      event.foreign ? gdk_unicode_to_keyval (qwerty (keycode)) : gdk_keyval_to_lower (keyval);
  gunichar character = gdk_keyval_to_unicode (latin);
  const char *name = gdk_keyval_name (latin);
  char letter[7] = "";

  if (character >= 0x80 && g_unichar_to_utf8 (character, letter) > 0)
    name = letter;

  /* Not Shift, which some layouts need for a full stop or a digit. */
  g_snprintf (event.name, sizeof event.name, "%s%s%s%s", state & GDK_SUPER_MASK ? "<Super>" : "",
              state & GDK_CONTROL_MASK ? "<Ctrl>" : "", state & GDK_ALT_MASK ? "<Alt>" : "",
              name != NULL ? name : "");

  if (event.name[0] != '<')
    event.character = g_ascii_isdigit (qwerty (keycode)) ? (gunichar) qwerty (keycode) : character;

  return event;
}
