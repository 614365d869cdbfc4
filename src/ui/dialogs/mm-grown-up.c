/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-grown-up.h"

#include <glib/gi18n.h>

#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-row.h"

static void
answer_cb (GtkWidget *entry, GSettings *settings)
{
  MmDialog *dialog = MM_DIALOG (gtk_widget_get_root (entry));
  guint64 answer = g_ascii_strtoull (gtk_editable_get_text (GTK_EDITABLE (entry)), NULL, 10);

  if (answer == GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (entry), "sum")))
    {
      g_settings_set_boolean (settings, "simple", FALSE);
      gtk_window_close (GTK_WINDOW (dialog));
    }
  else
    {
      gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
      mm_message_bar_show (mm_dialog_get_messages (dialog), _ ("That is not the answer."), NULL,
                           NULL, NULL);
    }
}

void
mm_grown_up_ask (GtkWindow *parent, GSettings *settings)
{
  guint first = (guint) g_random_int_range (21, 50);
  guint second = (guint) g_random_int_range (3, 10);
  g_autofree char *question = g_strdup_printf (_ ("What is %u plus %u?"), first, second);
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                                   "max-width-chars", 4, NULL);
  GtkWidget *leave = gtk_button_new_with_label (_ ("Leave"));
  MmDialog *dialog = mm_dialog_new (_ ("Leave Simple Mode"), page);

  g_object_set_data (G_OBJECT (entry), "sum", GUINT_TO_POINTER (first + second));
  g_signal_connect_object (entry, "activate", G_CALLBACK (answer_cb), settings, 0);
  g_signal_connect_swapped (leave, "clicked", G_CALLBACK (gtk_widget_activate),
                            gtk_editable_get_delegate (GTK_EDITABLE (entry)));
  gtk_widget_add_css_class (leave, "suggested-action");

  gtk_box_append (mm_rows_add_group (page, NULL),
                  mm_row_new (question, _ ("Type the answer, then Enter"), entry));
  adw_header_bar_pack_end (mm_dialog_get_header (dialog), leave);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 400, 200);
  mm_dialog_present (dialog, parent, entry);
}
