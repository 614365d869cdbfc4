/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-keycaps.h"

#include <glib/gi18n.h>

#include "round/mm-keys.h"
#include "ui/widgets/mm-label.h"

static void
add_cap (GtkWidget *box, const char *text)
{
  GtkWidget *cap = mm_label_new_centered (text, "mm-keycap");

  gtk_label_set_wrap (GTK_LABEL (cap), FALSE);
  gtk_box_append (GTK_BOX (box), cap);
}

/* What is printed on the key that has this name, or 0 if that is a word. */
static gunichar
find_sign (const char *name)
{
  static const gunichar arrows[] = { 0x2190, 0x2191, 0x2192, 0x2193 };
  guint keyval = gdk_keyval_from_name (name);

  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return arrows[keyval - GDK_KEY_Left];
  if (g_str_has_prefix (name, "KP_") || !g_unichar_isgraph (gdk_keyval_to_unicode (keyval)))
    return 0;

  return g_unichar_toupper (gdk_keyval_to_unicode (keyval));
}

GtkWidget *
mm_keycaps_new (GVariant *changed, const char *nick)
{
  g_autofree char *key = mm_keys_get (changed, nick);
  g_autofree char *name = mm_keys_name (changed, nick);
  g_auto (GStrv) parts = g_strsplit (key, ">", -1);
  g_auto (GStrv) words = g_strsplit (name, "+", (int) g_strv_length (parts));
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);

  /* Keys are pressed in the same order in every language. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);

  for (guint i = 0; words[i] != NULL; i++)
    {
      char sign[7] = "";

      g_unichar_to_utf8 (find_sign (parts[i]), sign);
      if (g_str_equal (parts[i], "<Ctrl"))
        /* Translators: as it is printed on the key. */
        add_cap (box, C_ ("keycap", "Ctrl"));
      else
        add_cap (box, *sign != '\0' ? sign : words[i]);
    }

  return box;
}
