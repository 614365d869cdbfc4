/* SPDX-License-Identifier: MIT */

#include "ui/progress/mm-progress-views.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-progress-words.h"
#include "ui/board/mm-art.h"
#include "ui/progress/mm-panels.h"
#include "ui/widgets/mm-columns.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-row-layout.h"
#include "ui/widgets/mm-text-row.h"
#include "ui/widgets/mm-tile-row.h"

#define GAP 12
#define N_HARD_PAIRS_IN_VIEW 6
#define N_COVERS_IN_VIEW 6
#define LIST_WIDTH 680

static guint
get_today (void)
{
  return mm_day_from_time (g_get_real_time () / G_USEC_PER_SEC);
}

static GtkBox *
column_new (void)
{
  return GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP));
}

static GtkWidget *
narrow (gpointer child)
{
  return g_object_new (ADW_TYPE_CLAMP, "child", child, "maximum-size", LIST_WIDTH,
                       "tightening-threshold", LIST_WIDTH, NULL);
}

static GtkWidget *
no_games_new (const char *problem)
{
  const char *text = problem != NULL ? problem : _ ("Win a game to see your progress here.");
  GtkWidget *stars = mm_art_new (0, 76);
  GtkBox *column = column_new ();
  GtkWidget *row = mm_text_row_new_with (GTK_WIDGET (column), NULL, text);

  mm_art_show_stars (MM_ART (stars), 0);
  gtk_box_append (column, stars);
  gtk_box_append (column, mm_label_new_centered (_ ("No Games Yet"), "title-1"));
  gtk_box_append (column, mm_label_new_centered (text, NULL));
  gtk_widget_add_css_class (row, "mm-no-games");
  g_object_set (row, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  return row;
}

GtkWidget *
mm_overview_new (const MmProgress *progress, gboolean can_practise)
{
  GtkBox *view;
  GtkBox *games;
  GtkWidget *columns;
  GtkWidget *panel;

  if (progress->n_games == 0)
    return no_games_new (progress->problem);

  games = column_new ();
  panel = mm_latest_panel_new (progress->latest, get_today ());
  mm_panel_add_link (panel, _ ("More Games"), "progress.games");
  gtk_box_append (games, mm_trend_panel_new (&progress->trend, get_today ()));
  gtk_box_append (games, panel);

  panel = mm_hard_pairs_panel_new (mm_progress_find_hard_pairs (progress), N_HARD_PAIRS_IN_VIEW,
                                   can_practise);
  if (progress->decks->len > 0)
    mm_panel_add_link (panel, _ ("Decks and Bests"), "progress.decks");

  columns = mm_columns_new ();
  mm_columns_append (columns, GTK_WIDGET (games));
  mm_columns_append (columns, panel);

  view = column_new ();
  gtk_box_append (view, mm_totals_panel_new (progress));
  gtk_box_append (view, columns);
  gtk_widget_set_vexpand (columns, TRUE);
  if (progress->problem != NULL)
    gtk_box_append (view, mm_text_row_new (progress->problem, NULL));

  return GTK_WIDGET (view);
}

GtkWidget *
mm_games_view_new (const MmProgress *progress)
{
  GtkWidget *panel = mm_games_panel_new (progress->latest, get_today ());

  gtk_widget_set_valign (panel, GTK_ALIGN_START);

  return narrow (panel);
}

/* Owned by the row of covers. */
typedef struct
{
  const GPtrArray *decks;
  gboolean can_practise;
  AdwBin *details;
} Decks;

static MmTile *
make_cover (guint position, gpointer data)
{
  const MmDeckProgress *deck = ((Decks *) data)->decks->pdata[position];
  GtkWidget *cover = mm_art_new (0, 56);
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, cover);

  mm_art_show_cover (MM_ART (cover), deck->cover);
  mm_tile_set_text (tile, mm_deck_get_title (deck->cover), mm_deck_get_title (deck->cover));

  return tile;
}

static void
show_deck (MmTileRow *covers, guint position, Decks *self)
{
  GtkWidget *columns = mm_columns_new ();

  mm_tile_row_choose (covers, position);
  mm_columns_append (columns, mm_bests_panel_new (self->decks->pdata[position], get_today ()));
  mm_columns_append (columns, mm_hard_pairs_panel_new (self->decks->pdata[position],
                                                       MM_N_HARDEST_PAIRS, self->can_practise));
  adw_bin_set_child (self->details, columns);
}

GtkWidget *
mm_decks_view_new (const MmProgress *progress, gboolean can_practise)
{
  Decks *self = g_new (Decks, 1);
  MmTileRow *covers = mm_tile_row_new (_ ("Deck"), N_COVERS_IN_VIEW, 1, make_cover, self);
  GtkBox *view = column_new ();

  *self = (Decks){ progress->decks, can_practise, ADW_BIN (adw_bin_new ()) };
  g_object_set_data_full (G_OBJECT (covers), "decks", self, g_free);
  gtk_widget_add_css_class (GTK_WIDGET (covers), "mm-small-covers");
  mm_tile_row_prefer_squares (covers);
  mm_tile_row_fill (covers, progress->decks->len, 0);
  g_signal_connect (covers, "reached", G_CALLBACK (show_deck), self);
  g_signal_connect (covers, "activated", G_CALLBACK (show_deck), self);
  show_deck (covers, 0, self);

  gtk_box_append (view, GTK_WIDGET (covers));
  gtk_box_append (view, GTK_WIDGET (self->details));

  return GTK_WIDGET (view);
}

#define ROWS_A_FRAME 8

/* These keep the two parts of every line as wide as those of the others. */
typedef struct
{
  GtkSizeGroup *names;
  GtkSizeGroup *cells;
} Table;

/* NAME, and beside or below it a cell for each of TEXTS. */
static GtkWidget *
table_line_new (Table table, GtkWidget *name, const char *const *texts)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  for (; *texts != NULL; texts++)
    gtk_box_append (GTK_BOX (cells), mm_label_new_centered (*texts, "mm-cell"));

  gtk_widget_set_layout_manager (line, mm_row_layout_new ());
  gtk_size_group_add_widget (table.names, name);
  gtk_size_group_add_widget (table.cells, cells);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line), cells);

  return line;
}

static GtkWidget *
player_row_new (Table table, const MmProgress *progress, const MmProfile *profile)
{
  g_autofree char *activity = mm_describe_activity (progress, get_today ());
  g_autofree char *days = g_strdup_printf ("%u", progress->n_days);
  g_autofree char *games = g_strdup_printf ("%u", progress->n_games);
  g_autofree char *stars = g_strdup_printf ("%u", progress->n_stars);
  g_autofree char *known = mm_phrase_share (progress->knowledge.known, progress->knowledge.seen);
  g_autoptr (GString) spoken = g_string_new (profile->name);
  GtkWidget *line =
      table_line_new (table, mm_labels_new (mm_avatar_new (profile->face), profile->name, activity),
                      (const char *[]){ days, games, stars, known, NULL });
  GtkWidget *row;

  mm_add_item (spoken, ": ", g_strdup (activity));
  mm_add_sentence (spoken, progress->n_games > 0 ? mm_describe_totals (progress) : NULL);
  row = mm_link_row_new (line, spoken->str);
  g_object_set (row, "action-target", g_variant_new_uint32 (profile->id), "action-name",
                "progress.player", NULL);

  return row;
}

/* To lay out a whole class in one frame would hold up the window. */
static gboolean
show_more_rows_cb (GtkWidget *lines, GdkFrameClock *clock, gpointer data)
{
  guint n_shown = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (lines); row != NULL && n_shown < ROWS_A_FRAME;
       row = gtk_widget_get_next_sibling (row))
    {
      n_shown += !gtk_widget_get_visible (row);
      gtk_widget_set_visible (row, TRUE);
    }

  return n_shown == ROWS_A_FRAME;
}

GtkWidget *
mm_everyone_view_new (const GPtrArray *players, MmProfiles *profiles)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) cells = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  Table table = { names, cells };
  GtkWidget *headings = table_line_new (
      table, mm_label_new (_ ("Player"), NULL),
      (const char *[]){ _ ("Days played"), _ ("Games"), _ ("Stars"), _ ("Pairs known"), NULL });
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (lines), "card");
  gtk_widget_add_css_class (GTK_WIDGET (lines), "mm-rows");
  gtk_widget_add_css_class (headings, "mm-table-headings");
  gtk_box_append (lines, headings);

  for (guint i = 0; i < players->len; i++)
    {
      const MmProgress *progress = players->pdata[i];
      const MmProfile *profile = mm_profiles_lookup (profiles, progress->id);

      if (profile == NULL)
        continue;

      gtk_box_append (lines, player_row_new (table, progress, profile));
      gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (lines)), i < 2);
    }
  gtk_widget_add_tick_callback (GTK_WIDGET (lines), show_more_rows_cb, NULL, NULL);

  return GTK_WIDGET (lines);
}
