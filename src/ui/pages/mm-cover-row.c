/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-rows.h"

#include "speech/mm-control-words.h"
#include "ui/board/mm-art.h"
#include "ui/widgets/mm-control.h"

/* Owned by the row, which makes its tiles only as they come near. */
typedef struct
{
  MmSession *session;
  MmVerb verb;
  GPtrArray *decks;
} Covers;

static void
covers_free (gpointer data)
{
  Covers *self = data;

  g_clear_pointer (&self->decks, g_ptr_array_unref);
  g_free (self);
}

static MmTile *
make_tile (guint position, gpointer data)
{
  Covers *self = data;
  MmDeckItem *deck = self->decks->pdata[position];
  GtkWidget *cover = mm_art_new (0, 84);
  MmTile *tile = mm_tile_new (self->verb == MM_VERB_PICK_DECK ? GTK_ACCESSIBLE_ROLE_RADIO
                                                              : GTK_ACCESSIBLE_ROLE_BUTTON,
                              cover);
  g_autofree char *spoken = mm_describe_cover (deck);

  mm_art_show_cover (MM_ART (cover), mm_deck_item_get_cover (deck));
  mm_tile_set_text (tile, mm_deck_item_get_title (deck), spoken);
  mm_control_bind (mm_tile_get_button (tile), self->session, (MmCommand){ self->verb, position });

  return tile;
}

static void
reached_cb (MmSession *session, guint position)
{
  mm_session_run (session, (MmCommand){ MM_VERB_PICK_DECK, position });
}

static void
paged_cb (MmSession *session, guint first, guint last)
{
  mm_session_run (session, (MmCommand){ MM_VERB_DECKS_IN_VIEW, first, .last = last });
}

static MmTileRow *
row_new (MmSession *session, MmVerb verb, guint columns, guint lines, const char *style)
{
  Covers *self = g_new (Covers, 1);
  MmTileRow *row = mm_tile_row_new (mm_describe_row (verb), columns, lines, make_tile, self);

  *self = (Covers){ session, verb };
  g_object_set_data_full (G_OBJECT (row), "covers", self, covers_free);
  g_signal_connect_object (row, "paged", G_CALLBACK (paged_cb), session, G_CONNECT_SWAPPED);
  mm_control_bind (mm_tile_row_get_next_page_button (row), NULL, (MmCommand){ MM_VERB_NEXT_DECKS });
  mm_tile_row_prefer_squares (row);
  gtk_widget_add_css_class (GTK_WIDGET (row), style);

  return row;
}

MmTileRow *
mm_cover_row_new (MmSession *session)
{
  MmTileRow *row = row_new (session, MM_VERB_PICK_DECK, 5, 1, "mm-covers");

  g_signal_connect_object (row, "reached", G_CALLBACK (reached_cb), session, G_CONNECT_SWAPPED);

  return row;
}

MmTileRow *
mm_cover_row_new_simple (MmSession *session)
{
  return row_new (session, MM_VERB_OPEN_COVER, 3, 2, "mm-large-covers");
}

void
mm_cover_row_apply (MmTileRow *row, const MmUpdate *update)
{
  Covers *self = g_object_get_data (G_OBJECT (row), "covers");
  const MmStart *start = update->start;

  if (self->decks == NULL || update->changes & MM_CHANGE_DECKS)
    {
      g_clear_pointer (&self->decks, g_ptr_array_unref);
      self->decks = g_ptr_array_ref (start->decks);
      mm_tile_row_fill (row, start->decks->len, start->chosen_deck);
    }

  mm_tile_row_choose (row, start->chosen_deck);
  if (update->changes & MM_CHANGE_DECKS_IN_VIEW)
    mm_tile_row_show_page (row, start->decks_in_view.last);
}
