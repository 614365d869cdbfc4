/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-report.h"

#include "ui/decks/mm-item-list.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-row.h"

static GtkWidget *
make_row (gpointer data, guint index)
{
  GPtrArray *lines = data;

  return mm_row_new_text (lines->pdata[index], NULL);
}

void
mm_report_present (GtkWindow *parent, const char *title, GPtrArray *lines)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  MmItemList *list = g_object_new (MM_TYPE_ITEM_LIST, NULL);
  MmDialog *dialog = mm_dialog_new (title, page);

  g_object_set_data_full (G_OBJECT (list), "lines", g_ptr_array_ref (lines),
                          (GDestroyNotify) g_ptr_array_unref);
  mm_item_list_set_func (list, make_row, lines);
  mm_item_list_splice (list, 0, 0, lines->len);
  adw_preferences_group_add (group, GTK_WIDGET (list));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);

  gtk_window_set_default_size (GTK_WINDOW (dialog), 500, lines->len > 2 ? 420 : 260);
  mm_dialog_present (dialog, parent, NULL);
}
