/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-languages-dialog.h"

#include <glib/gi18n.h>

#include "import/mm-languages.h"
#include "speech/mm-deck-phrases.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

static void
picked_cb (GObject *picker, GVariant *value, MmDeckEdit *edit)
{
  const char *tag = g_variant_get_string (value, NULL);

  mm_deck_edit_set_language (edit, GPOINTER_TO_UINT (g_object_get_data (picker, "mm-side")),
                             *tag != '\0' ? tag : NULL);
}

static GtkWidget *
picker_new (MmDeckEdit *edit, guint side)
{
  const MmDeck *deck = mm_deck_edit_get_deck (edit);
  const char *tag = mm_deck_get_language (deck, side);
  g_autoptr (GPtrArray) tags = mm_list_languages (deck);
  MmPicker *picker = g_object_new (MM_TYPE_PICKER, NULL);

  /* Translators: a side that has no language of its own. */
  mm_picker_add (picker, g_variant_new_string (""), C_ ("language", "Not Set"), NULL);
  for (guint i = 0; i < tags->len; i++)
    mm_picker_add (picker, g_variant_new_string (tags->pdata[i]),
                   mm_languages_get_title (tags->pdata[i]), NULL);
  mm_picker_set_value (picker, g_variant_new_string (tag != NULL ? tag : ""));
  g_object_set_data (G_OBJECT (picker), "mm-side", GUINT_TO_POINTER (side));
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), edit, 0);

  return GTK_WIDGET (picker);
}

void
mm_languages_dialog_present (GtkWindow *parent, MmDeckEdit *edit)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkBox *rows = mm_rows_add_group (page, NULL);
  MmDialog *dialog = mm_dialog_new (_ ("Languages"), page);

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (gtk_widget_get_ancestor (
                                             GTK_WIDGET (rows), ADW_TYPE_PREFERENCES_GROUP)),
                                         _ ("Cards are read aloud in the language of their side."));
  gtk_box_append (rows, mm_row_new (_ ("First Side"), NULL, picker_new (edit, 0)));
  gtk_box_append (rows, mm_row_new (_ ("Second Side"), NULL, picker_new (edit, 1)));
  gtk_window_set_default_size (GTK_WINDOW (dialog), 440, -1);
  mm_dialog_present (dialog, parent, NULL);
}
