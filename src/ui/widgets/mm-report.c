/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-report.h"

#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-text-row.h"

void
mm_report_present (GtkWindow *parent, const char *title, GPtrArray *lines)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkBox *rows = mm_rows_add_group (page, NULL);
  MmDialog *dialog = mm_dialog_new (title, page);

  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (rows, mm_text_row_new (lines->pdata[i], NULL));

  gtk_window_set_default_size (GTK_WINDOW (dialog), 500, lines->len > 5 ? 480 : -1);
  mm_dialog_present (dialog, parent, NULL);
}
