/* SPDX-License-Identifier: MIT */

#include "ui/progress/mm-panels.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-phrases.h"
#include "speech/mm-progress-words.h"
#include "speech/mm-result-words.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/progress/mm-chart.h"
#include "ui/widgets/mm-columns.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-row-layout.h"
#include "ui/widgets/mm-text-row.h"

#define N_LATEST_IN_VIEW 4
#define CARD_GAP 8

static GtkWidget *
box_new (GtkOrientation orientation, const char *style)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  gtk_widget_add_css_class (box, style);

  return box;
}

static GtkWidget *
append (GtkWidget *box, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (box), child);

  return child;
}

static GtkWidget *
panel_new (const char *title, const char *detail)
{
  GtkWidget *panel = box_new (GTK_ORIENTATION_VERTICAL, "mm-panel");
  GtkWidget *heading = append (panel, box_new (GTK_ORIENTATION_HORIZONTAL, "mm-heading"));

  gtk_widget_add_css_class (panel, "card");
  gtk_widget_set_layout_manager (heading, mm_row_layout_new ());
  append (heading, mm_labels_new (NULL, title, detail));

  return panel;
}

void
mm_panel_add_link (GtkWidget *panel, const char *label, const char *action)
{
  GtkWidget *link = mm_link_row_new (mm_label_new (label, NULL), label);

  g_object_set (link, "action-name", action, "hexpand", FALSE, "halign", GTK_ALIGN_END, "valign",
                GTK_ALIGN_CENTER, NULL);
  append (gtk_widget_get_first_child (panel), link);
}

static GtkWidget *
add_list (GtkWidget *panel, const char *name)
{
  GtkWidget *list = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST,
                                  "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  mm_set_spoken_name (list, name);

  return append (panel, list);
}

/* Takes FIGURE. */
static void
add_total (GtkWidget *columns, char *figure, const char *caption)
{
  GtkWidget *card = box_new (GTK_ORIENTATION_VERTICAL, "mm-total");

  gtk_widget_add_css_class (card, "card");
  append (card, mm_label_new (figure, "mm-figure"));
  append (card, mm_label_new (caption, "mm-detail"));
  mm_columns_append (columns, card);
  g_free (figure);
}

GtkWidget *
mm_totals_panel_new (const MmProgress *progress)
{
  g_autofree char *spoken = mm_describe_totals (progress);
  GtkWidget *columns = mm_columns_new ();
  GtkWidget *row = mm_text_row_new_with (columns, NULL, spoken);

  /* Translators: these three stand under their number. */
  add_total (columns, g_strdup_printf ("%u", progress->n_days),
             ngettext ("day played", "days played", progress->n_days));
  add_total (columns, g_strdup_printf ("%u", progress->n_games),
             ngettext ("game", "games", progress->n_games));
  add_total (columns, g_strdup_printf ("%u", progress->n_stars),
             ngettext ("star", "stars", progress->n_stars));
  add_total (columns, mm_phrase_share (progress->knowledge.known, progress->knowledge.seen),
             _ ("pairs known"));
  gtk_widget_add_css_class (row, "mm-cards");

  return row;
}

GtkWidget *
mm_trend_panel_new (const MmTrend *trend, guint today)
{
  g_autofree char *sentence = mm_describe_trend (trend, today);
  GtkWidget *card = box_new (GTK_ORIENTATION_VERTICAL, "mm-trend");
  GtkWidget *row = mm_text_row_new_with (card, NULL, sentence);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (row, "mm-cards");
  append (card, mm_label_new (sentence, trend->n_bars > 0 ? "heading" : NULL));
  if (trend->n_bars > 0)
    {
      append (card, mm_label_new (mm_describe_chart (trend), "mm-detail"));
      gtk_widget_set_vexpand (append (card, mm_chart_new (trend, today)), TRUE);
      gtk_widget_set_vexpand (row, TRUE);
    }

  return row;
}

static GtkWidget *
stars_new (guint n_earned)
{
  GtkWidget *stars = mm_art_new (0, 0);

  gtk_widget_add_css_class (stars, "mm-stars");
  mm_art_show_stars (MM_ART (stars), n_earned);

  return stars;
}

/* DAYS keeps the days in one column. Without it the row is a full one, with its figures. */
static GtkWidget *
game_row_new (const MmLatestGame *game, guint today, GtkSizeGroup *days)
{
  guint stars = mm_record_get_stars (&game->record);
  g_autofree char *day = mm_phrase_day (mm_day_from_time (game->record.finished), today);
  g_autofree char *title = mm_describe_game (game);
  g_autofree char *figures = mm_describe_game_figures (&game->record);
  g_autofree char *result = mm_phrase_game_result (&game->record);
  g_autofree char *detail = g_strjoin (": ", day, figures, NULL);
  g_autoptr (GString) spoken = g_string_new (day);
  g_autofree char *shown = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL
                               ? mm_mark_right_to_left (title)
                               : g_strdup (title);
  GtkWidget *when = days != NULL ? mm_label_new (day, "mm-detail") : NULL;
  GtkWidget *end = NULL;

  if (days != NULL)
    gtk_size_group_add_widget (days, when);
  if (stars > 0 || days != NULL)
    end = stars > 0 ? stars_new (stars) : mm_label_new (result, "mm-detail");

  mm_add_item (spoken, ": ", g_strdup (title));
  mm_add_sentence (spoken, g_strdup (figures));
  mm_add_item (spoken, ", ", mm_phrase_stars (stars));

  return mm_text_row_new_with (mm_labels_new (when, shown, days != NULL ? NULL : detail), end,
                               spoken->str);
}

GtkWidget *
mm_latest_panel_new (const GArray *games, guint today)
{
  g_autoptr (GtkSizeGroup) days = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *panel = panel_new (_ ("Latest Games"), NULL);
  GtkWidget *list = add_list (panel, _ ("Latest Games"));

  for (guint i = 0; i < MIN (games->len, N_LATEST_IN_VIEW); i++)
    append (list, game_row_new (&g_array_index (games, MmLatestGame, i), today, days));

  return panel;
}

GtkWidget *
mm_games_panel_new (const GArray *games, guint today)
{
  GtkWidget *rows = box_new (GTK_ORIENTATION_VERTICAL, "mm-rows");

  gtk_widget_add_css_class (rows, "card");
  for (guint i = 0; i < games->len; i++)
    append (rows, game_row_new (&g_array_index (games, MmLatestGame, i), today, NULL));

  return rows;
}

/* Takes VALUE. */
static void
add_figure (GtkWidget *list, const char *title, char *value)
{
  append (list, mm_text_row_new (title, value));
  g_free (value);
}

GtkWidget *
mm_bests_panel_new (const MmDeckProgress *deck, guint today)
{
  GtkWidget *panel = panel_new (mm_deck_get_title (deck->cover), NULL);
  GtkWidget *list = add_list (panel, _ ("Figures"));

  add_figure (list, _ ("Pairs known"), mm_phrase_share (deck->knowledge.known, deck->n_pairs));
  add_figure (list, _ ("Pairs seen"), mm_phrase_share (deck->knowledge.seen, deck->n_pairs));
  add_figure (list, _ ("Games"), g_strdup_printf ("%u", deck->n_games));
  add_figure (list, _ ("Last played"), mm_phrase_day (deck->last_day, today));
  if (deck->bests->len == 0)
    return panel;

  list = add_list (panel, _ ("Bests"));
  gtk_widget_add_css_class (list, "mm-bests");
  for (guint i = 0; i < deck->bests->len; i++)
    {
      const MmSizeBest *size = &g_array_index (deck->bests, MmSizeBest, i);
      g_autofree char *title = mm_phrase_best_size (size);
      g_autofree char *figures = mm_describe_best (size);
      g_autoptr (GString) spoken = g_string_new (title);

      mm_add_item (spoken, ": ", g_strdup (figures));
      mm_add_item (spoken, ", ", mm_phrase_stars (size->best.stars));
      append (list, mm_text_row_new_with (mm_labels_new (NULL, title, figures),
                                          stars_new (size->best.stars), spoken->str));
    }

  return panel;
}

/* Both sides of the first pair of DECK. A sound shows as its name. */
static void
draw_pair (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer deck)
{
  MmFace faces[] = { mm_face_of (deck, 0, 0), mm_face_of (deck, 0, 1) };
  MmSize card = { size.height, size.height };
  MmSide names[2];

  if (faces[1].second)
    card.width = (int) ((size.width - CARD_GAP) / 2);

  for (guint place = 0; place < 2; place++)
    {
      guint i = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL ? 1 - place : place;

      names[i] = (MmSide){ faces[i].side->name, faces[i].side->name };
      if (faces[1].second && mm_side_is_sound (faces[i].side))
        faces[i].side = &names[i];

      faces[i].miniature = TRUE;
      faces[i].type_size = (int) (0.42 * size.height);
      mm_draw_face (cr, brush, card, &faces[i]);
      cairo_translate (cr, card.width + CARD_GAP, 0);
    }
}

static GtkWidget *
hard_pair_row_new (const MmDeckProgress *deck, guint position, GtkSizeGroup *counts)
{
  MmDeck *pair = mm_deck_new_like (deck->hardest);
  GtkWidget *box = box_new (GTK_ORIENTATION_HORIZONTAL, "mm-hard-pair");
  GtkWidget *cards = append (box, mm_art_new (0, 0));
  g_autofree char *spoken = mm_describe_hard_pair (deck, position);
  g_autofree char *slips = mm_phrase_slips (deck->scores[position].missed);
  GtkWidget *count = mm_label_new (slips, "mm-detail");

  mm_deck_copy_pair (pair, deck->hardest, position);
  mm_art_show (MM_ART (cards), draw_pair, pair, (GDestroyNotify) mm_deck_unref);

  /* Two cards that are alike leave room for their name. */
  if (mm_deck_has_unlike_sides (pair))
    gtk_widget_set_hexpand (cards, TRUE);
  else
    append (box, mm_labels_new (NULL, mm_deck_get_side (pair, 0, 0)->name, NULL));
  g_object_set (append (box, count), "wrap", FALSE, "xalign", 1.0F, NULL);
  gtk_size_group_add_widget (counts, count);

  return mm_text_row_new_with (box, NULL, spoken);
}

GtkWidget *
mm_hard_pairs_panel_new (const MmDeckProgress *deck, guint most, gboolean can_practise)
{
  const char *none =
      _ ("There are none. A pair that costs a slip shows here until it has gone well twice.");
  const char *title = deck != NULL ? mm_deck_get_title (deck->cover) : NULL;
  guint n_pairs = deck != NULL ? mm_deck_get_n_pairs (deck->hardest) : 0;
  GtkWidget *panel = panel_new (_ ("Hard Pairs"), title);
  g_autoptr (GString) name = g_string_new (_ ("Hard Pairs"));
  g_autoptr (GtkSizeGroup) counts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *list;

  mm_add_item (name, ", ", g_strdup (title));
  list = add_list (panel, name->str);
  for (guint i = 0; i < MIN (n_pairs, most); i++)
    append (list, hard_pair_row_new (deck, i, counts));
  if (n_pairs == 0)
    append (list, mm_text_row_new (none, NULL));

  if (deck != NULL && can_practise)
    {
      GtkWidget *button = g_object_new (
          GTK_TYPE_BUTTON, "child", mm_label_new_centered (_ ("Practise Hard Pairs"), NULL),
          "action-target", g_variant_new_string (mm_deck_get_id (deck->cover)), "action-name",
          "win.practise", "halign", GTK_ALIGN_CENTER, NULL);

      mm_set_spoken_name (button, _ ("Practise Hard Pairs"));
      gtk_widget_add_css_class (button, "pill");
      gtk_widget_add_css_class (button, "suggested-action");
      append (panel, button);
    }

  return panel;
}
