/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-simple-dialog.h"

#include <glib/gi18n.h>

#include "session/mm-simple-mode.h"
#include "ui/board/mm-art.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-text-row.h"
#include "ui/widgets/mm-tile-row.h"

#define COLUMNS 4
#define LINES 6

struct _MmSimpleDialog
{
  MmDialog parent_instance;

  MmPlayer *player;
  GPtrArray *decks;
  GHashTable *chosen; /* the ids of some of them */
};

G_DEFINE_FINAL_TYPE (MmSimpleDialog, mm_simple_dialog, MM_TYPE_DIALOG)

static void
turn_on_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmSimpleDialog) self = g_object_ref (MM_SIMPLE_DIALOG (widget));
  g_autoptr (GError) error = NULL;

  if (mm_simple_mode_enter (self->player, self->decks, self->chosen, &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    mm_dialog_show_message (MM_DIALOG (self), error->message);
}

static void
mm_simple_dialog_finalize (GObject *object)
{
  MmSimpleDialog *self = MM_SIMPLE_DIALOG (object);

  g_object_unref (self->player);
  g_ptr_array_unref (self->decks);
  g_hash_table_unref (self->chosen);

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
  self->chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static MmTile *
make_tile (guint position, gpointer data)
{
  MmSimpleDialog *self = data;
  MmDeckItem *deck = self->decks->pdata[position];
  GtkWidget *cover = mm_art_new (0, 70);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_CHECKBOX, cover);

  mm_art_show_cover (MM_ART (cover), mm_deck_item_get_cover (deck));
  mm_tile_set_text (tile, mm_deck_item_get_title (deck), mm_deck_item_get_title (deck));
  mm_tile_set_chosen (tile, g_hash_table_contains (self->chosen, mm_deck_item_get_id (deck)));

  return tile;
}

static void
toggle_cb (MmSimpleDialog *self, guint position, MmTileRow *row)
{
  const char *id = mm_deck_item_get_id (self->decks->pdata[position]);
  gboolean was_chosen = g_hash_table_remove (self->chosen, id);

  if (!was_chosen)
    g_hash_table_add (self->chosen, g_strdup (id));
  mm_tile_set_chosen (mm_tile_row_get_tile (row, position), !was_chosen);
  mm_tile_row_choose (row, position);
}

static GtkWidget *
covers_new (MmSimpleDialog *self)
{
  MmTileRow *row = mm_tile_row_new (_ ("Decks"), COLUMNS, LINES, make_tile, self);

  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-small-covers");
  mm_tile_row_fill (row, self->decks->len, 0);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (toggle_cb), self);

  return GTK_WIDGET (row);
}

void
mm_simple_dialog_present (GtkWindow *parent, MmPlayer *player)
{
  const char *about = _ ("Simple mode shows only the decks that you choose, the board and "
                         "Play Again. It prevents accidents, but it is not a lock.");
  GtkWidget *text = mm_text_row_new_with (mm_label_new_centered (about, NULL), NULL, about);
  GtkWidget *page = adw_preferences_page_new ();
  MmSimpleDialog *self =
      g_object_new (MM_TYPE_SIMPLE_DIALOG, "title", _ ("Simple Mode"), "default-width", 660,
                    "default-height", 520, "body", page, NULL);

  self->player = g_object_ref (player);
  self->decks = mm_simple_mode_list_decks (player);
  for (char **id = mm_player_get_preferences (player)->simple_decks; *id != NULL; id++)
    g_hash_table_add (self->chosen, g_strdup (*id));

  gtk_widget_add_css_class (text, "mm-bare");
  mm_rows_add_widget (page, text);
  mm_rows_add_widget (page, covers_new (self));

  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Turn On"), "simple.turn-on");
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
}
