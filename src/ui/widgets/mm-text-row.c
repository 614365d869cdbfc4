/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-text-row.h"

#include "base/mm-text.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-row-layout.h"
#include "ui/widgets/mm-widget-utils.h"

/* Not a GtkBox, which never takes the focus itself. */
struct _MmTextRow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MmTextRow, mm_text_row, GTK_TYPE_WIDGET)

/* A list is one stop for Tab, and the arrows read on in it. */
static gboolean
mm_text_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkAccessible *parent = GTK_ACCESSIBLE (gtk_widget_get_parent (widget));
  gboolean by_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (by_tab && gtk_accessible_get_accessible_role (parent) == GTK_ACCESSIBLE_ROLE_LIST &&
      gtk_widget_get_prev_sibling (widget) != NULL)
    return FALSE;

  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
mm_text_row_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mm_text_row_parent_class)->dispose (object);
}

static void
mm_text_row_class_init (MmTextRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_text_row_dispose;
  widget_class->focus = mm_text_row_focus;
  gtk_widget_class_set_css_name (widget_class, "setting");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
mm_text_row_init (MmTextRow *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), mm_row_layout_new ());
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
mm_text_row_new_with (GtkWidget *content, GtkWidget *end, const char *spoken)
{
  GtkWidget *row = g_object_new (MM_TYPE_TEXT_ROW, NULL);

  gtk_widget_set_parent (content, row);
  if (end != NULL)
    {
      g_object_set (end, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_widget_set_parent (end, row);
    }
  mm_set_spoken_name (row, spoken);

  return row;
}

GtkWidget *
mm_text_row_new (const char *text, const char *aside)
{
  g_autoptr (GString) spoken = g_string_new (text);

  mm_add_item (spoken, ": ", g_strdup (aside));

  return mm_text_row_new_with (mm_label_new (text, NULL),
                               aside != NULL ? mm_label_new (aside, "heading") : NULL, spoken->str);
}
