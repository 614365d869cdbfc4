/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-row.h"

#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"

struct _MmStartRow
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *aside;
};

G_DEFINE_FINAL_TYPE (MmStartRow, mm_start_row, GTK_TYPE_BUTTON)

static void
mm_start_row_class_init (MmStartRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-start-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStartRow, title);
  gtk_widget_class_bind_template_child (widget_class, MmStartRow, detail);
  gtk_widget_class_bind_template_child (widget_class, MmStartRow, aside);
}

static void
mm_start_row_init (MmStartRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_start_row_set (MmStartRow *self,
                  const char *title,
                  const char *detail,
                  const char *aside,
                  const char *spoken_aside)
{
  g_autoptr (GString) name = g_string_new (title);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->aside, aside);

  mm_add_item (name, ", ", g_strdup (detail));
  mm_add_sentence (name, g_strdup (spoken_aside));
  mm_set_spoken_name (GTK_WIDGET (self), name->str);
}
