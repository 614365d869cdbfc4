/* SPDX-License-Identifier: MIT */

#include "ui/a11y/mm-spoken-name.h"

#include "base/mm-text.h"
#include "ui/a11y/mm-compat.h"

void
mm_set_spoken_name (GtkWidget *widget, const char *name)
{
  char *plain = mm_strip_isolates (name);

  /* A button is labelled by its child, which would win over the name, and described by its
   * tooltip or its parent, which would repeat it. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, plain,
                                  -1);
  g_object_set_data_full (G_OBJECT (widget), "mm-named", plain, g_free);

  /* What takes the focus is the toggle button inside. */
  if (GTK_IS_MENU_BUTTON (widget))
    {
      mm_set_spoken_name (gtk_widget_get_first_child (widget), name);
      mm_set_spoken_name (GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (widget))),
                          name);
    }
}

const char *
mm_get_spoken_name (GtkWidget *widget)
{
  const char *name = g_object_get_data (G_OBJECT (widget), "mm-named");

  if (name == NULL && GTK_IS_BUTTON (widget) && GTK_IS_LABEL (gtk_widget_get_first_child (widget)))
    name = gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (widget)));

  return name != NULL ? name : "";
}

void
mm_name_mnemonic_buttons (GtkWidget *widget)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (!mm_compat_underscores_are_spoken ())
    return;

  if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (child) &&
      g_object_get_data (G_OBJECT (widget), "mm-named") == NULL &&
      gtk_button_get_use_underline (GTK_BUTTON (widget)))
    mm_set_spoken_name (widget, gtk_label_get_text (GTK_LABEL (child)));

  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    mm_name_mnemonic_buttons (child);
}

static gboolean
query_tooltip_cb (GtkWidget *button, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (button), "mm-tooltip"));

  return TRUE;
}

void
mm_name_icon_button (GtkWidget *button, const char *name)
{
  /* GTK 4.8 would speak the tooltip-text property after the name. */
  if (!gtk_widget_get_has_tooltip (button))
    g_signal_connect (button, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
  gtk_widget_set_has_tooltip (button, TRUE);
  g_object_set_data_full (G_OBJECT (button), "mm-tooltip", g_strdup (name), g_free);

  mm_set_spoken_name (button, name);
}
