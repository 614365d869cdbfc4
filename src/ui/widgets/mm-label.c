/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-label.h"

GtkWidget *
mm_label_new (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label",
                    text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "max-width-chars", 32, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);

  return label;
}

GtkWidget *
mm_label_new_centered (const char *text, const char *style)
{
  GtkWidget *label = mm_label_new (text, style);

  g_object_set (label, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, NULL);

  return label;
}

GtkWidget *
mm_labels_new (GtkWidget *picture, const char *title, const char *detail)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *box;

  gtk_box_append (lines, mm_label_new (title, NULL));
  if (detail != NULL)
    gtk_box_append (lines, mm_label_new (detail, "mm-detail"));
  if (picture == NULL)
    return GTK_WIDGET (lines);

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (lines));

  return box;
}

GtkWidget *
mm_icon_new (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "icon-name", name, NULL);
}

GtkWidget *
mm_avatar_new (const char *face)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label",
                    face, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, "mm-face");

  return label;
}
