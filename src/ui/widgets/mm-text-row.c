/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-text-row.h"

#include "base/mm-text.h"
#include "ui/a11y/mm-spoken-name.h"

/* Not a GtkBox, which never takes the focus itself. */
struct _MmTextRow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MmTextRow, mm_text_row, GTK_TYPE_WIDGET)

static void
mm_text_row_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (mm_text_row_parent_class)->dispose (object);
}

static void
mm_text_row_class_init (MmTextRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_text_row_dispose;
  gtk_widget_class_set_css_name (widget_class, "setting");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
mm_text_row_init (MmTextRow *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

/* The row has the name. Orca 51 would read every label of a group as it enters. */
static GtkLabel *
add_label (GtkWidget *row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label",
                    text, "wrap", TRUE, NULL);

  gtk_widget_set_parent (label, row);

  return GTK_LABEL (label);
}

GtkWidget *
mm_text_row_new (const char *text, const char *aside)
{
  GtkWidget *row = g_object_new (MM_TYPE_TEXT_ROW, NULL);
  g_autoptr (GString) name = g_string_new (text);

  g_object_set (add_label (row, text), "hexpand", TRUE, "xalign", 0.0F, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, NULL);
  if (aside != NULL)
    {
      GtkLabel *label = add_label (row, aside);

      g_object_set (label, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "xalign", 1.0F, "justify",
                    GTK_JUSTIFY_RIGHT, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (label), "heading");
      mm_add_item (name, ": ", g_strdup (aside));
    }
  mm_set_spoken_name (row, name->str);

  return row;
}
