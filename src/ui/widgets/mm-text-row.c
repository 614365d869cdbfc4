/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-text-row.h"

#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"

GtkWidget *
mm_text_row_new (const char *text, const char *aside)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "css-name", "setting", "accessible-role",
                              GTK_ACCESSIBLE_ROLE_LABEL, "focusable", TRUE, NULL);
  g_autoptr (GString) name = g_string_new (text);

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "xalign", 0.0F,
                                     "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  if (aside != NULL)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", aside, "wrap", TRUE, "xalign", 1.0F,
                                       "justify", GTK_JUSTIFY_RIGHT, NULL);

      gtk_widget_add_css_class (label, "heading");
      gtk_box_append (row, label);
      mm_add_item (name, ": ", g_strdup (aside));
    }
  mm_set_spoken_name (GTK_WIDGET (row), name->str);

  return GTK_WIDGET (row);
}
