/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-simple-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-text-row.h"

struct _MmSimpleDialog
{
  MmDialog parent_instance;

  GSettings *settings;
  GPtrArray *checks; /* each named after its deck's id */
};

G_DEFINE_FINAL_TYPE (MmSimpleDialog, mm_simple_dialog, MM_TYPE_DIALOG)

static void
turn_on_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmSimpleDialog) self = g_object_ref (MM_SIMPLE_DIALOG (widget));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      g_strv_builder_add (builder, gtk_widget_get_name (self->checks->pdata[i]));
  ids = g_strv_builder_end (builder);

  if (ids[0] == NULL)
    {
      mm_dialog_tell (MM_DIALOG (self), _ ("Choose at least one deck."));
      return;
    }

  gtk_window_close (GTK_WINDOW (self));
  g_settings_set_strv (self->settings, "simple-decks", (const char *const *) ids);
  g_settings_set_boolean (self->settings, "simple", TRUE);
}

static void
mm_simple_dialog_finalize (GObject *object)
{
  MmSimpleDialog *self = MM_SIMPLE_DIALOG (object);

  g_object_unref (self->settings);
  g_ptr_array_unref (self->checks);

  G_OBJECT_CLASS (mm_simple_dialog_parent_class)->finalize (object);
}

static void
mm_simple_dialog_class_init (MmSimpleDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_simple_dialog_finalize;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "simple.turn-on", NULL, turn_on_cb);
}

static void
mm_simple_dialog_init (MmSimpleDialog *self)
{
  self->checks = g_ptr_array_new ();
}

static void
add_decks (MmSimpleDialog *self, GtkBox *rows, GListModel *decks)
{
  g_auto (GStrv) chosen = g_settings_get_strv (self->settings, "simple-decks");

  for (guint i = 0; i < g_list_model_get_n_items (decks); i++)
    {
      g_autoptr (MmDeckItem) deck = g_list_model_get_item (decks, i);
      const char *id = mm_deck_item_get_id (deck);
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", id, "active",
                                       g_strv_contains ((const char *const *) chosen, id), NULL);

      g_ptr_array_add (self->checks, check);
      gtk_box_append (rows, mm_row_new (mm_deck_item_get_title (deck), NULL, check));
    }
}

MmDialog *
mm_simple_dialog_new (MmPlayer *player)
{
  GtkWidget *page = adw_preferences_page_new ();
  MmSimpleDialog *self = g_object_new (MM_TYPE_SIMPLE_DIALOG, "title", _ ("Simple Mode"),
                                       "default-width", 480, "body", page, NULL);

  self->settings = g_object_ref (mm_player_get_settings (player));
  gtk_box_append (
      mm_rows_add_group (page, NULL),
      mm_text_row_new (_ ("Simple mode shows only the decks that you choose, the board and "
                          "Play Again. It prevents accidents, but it is no lock."),
                       NULL));
  add_decks (self, mm_rows_add_group (page, _ ("Decks")),
             G_LIST_MODEL (mm_player_get_library (player)));

  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Turn On"), "simple.turn-on");

  return MM_DIALOG (self);
}
