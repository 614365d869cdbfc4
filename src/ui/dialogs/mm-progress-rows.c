/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-progress-rows.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-par.h"
#include "speech/mm-phrases.h"
#include "speech/mm-result-words.h"
#include "store/mm-hard-pairs.h"
#include "ui/dialogs/mm-chart.h"
#include "ui/widgets/mm-text-row.h"

#define N_HARDEST 10

static void
add_bests (GtkBox *bests, const GArray *records, const MmDeck *deck, guint n_pairs)
{
  g_autofree char *name = mm_isolate (mm_deck_get_title (deck));

  for (MmRules rules = 0; mm_rule_sets[rules].nick != NULL; rules++)
    {
      MmBest best = mm_history_find_best (records, mm_deck_get_id (deck), n_pairs, rules);
      g_autofree char *title = g_strdup_printf ("%s, %s", name, _ (mm_rule_sets[rules].title));
      g_autofree char *figures = mm_describe_best (best);

      if (best.time_ms > 0)
        gtk_box_append (bests, mm_text_row_new (title, figures));
    }
}

static void
add_game (GtkBox *games, const MmRecord *record)
{
  g_autoptr (GDateTime) finished = g_date_time_new_from_unix_local (record->finished);
  /* Translators: the day of a game, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  g_autofree char *day = g_date_time_format (finished, _ ("%-d %B %Y"));
  g_autoptr (GString) figures = g_string_new (NULL);

  mm_add_item (figures, ", ", mm_phrase_moves (record->moves));
  mm_add_item (figures, ", ", mm_phrase_slips (record->slips));
  mm_add_item (figures, ", ", mm_phrase_duration (record->time_ms));
  gtk_box_prepend (games, mm_text_row_new (day, figures->str));
}

void
mm_progress_add_size (const GArray *records,
                      const GPtrArray *decks,
                      guint n_pairs,
                      GtkBox *summary,
                      GtkBox *bests,
                      GtkBox *games)
{
  g_autoptr (GArray) latest = mm_trend_select (records, n_pairs);
  g_autofree char *trend = mm_describe_trend (latest, n_pairs);

  gtk_box_append (summary, mm_text_row_new (trend, NULL));
  gtk_box_append (summary, mm_chart_new (latest, mm_par (n_pairs)));
  gtk_box_append (
      summary,
      mm_row_new (NULL, _ ("Dots are moves, the broken line is par, and bars are slips."), NULL));

  for (guint i = 0; i < decks->len; i++)
    add_bests (bests, records, decks->pdata[i], n_pairs);
  for (guint i = 0; i < latest->len; i++)
    add_game (games, &g_array_index (latest, MmRecord, i));
}

static void
add_hard_pair (GtkBox *hardest, const MmDeck *deck, const MmPairScore *score)
{
  g_autofree char *first = mm_isolate (mm_deck_get_side (deck, score->pair, 0)->name);
  g_autofree char *second = mm_isolate (mm_deck_get_side (deck, score->pair, 1)->name);
  g_autoptr (GString) names = g_string_new (first);
  g_autoptr (GString) figures = g_string_new (NULL);

  mm_add_item (names, ", ", g_str_equal (first, second) ? NULL : g_strdup (second));
  /* Translators: of a pair of cards. */
  mm_add_item (figures, ", ",
               g_strdup_printf (ngettext ("missed %u time", "missed %u times", score->missed),
                                score->missed));
  /* Translators: of a pair of cards. */
  mm_add_item (
      figures, ", ",
      g_strdup_printf (ngettext ("dealt %u time", "dealt %u times", score->dealt), score->dealt));
  gtk_box_append (hardest, mm_text_row_new (names->str, figures->str));
}

static void
add_share (GtkBox *summary, const char *title, guint part, guint whole)
{
  /* Translators: a number of pairs, out of all in the deck. */
  g_autofree char *share = g_strdup_printf (_ ("%u of %u"), part, whole);

  gtk_box_append (summary, mm_text_row_new (title, share));
}

void
mm_progress_add_deck (const GArray *records, const MmDeck *deck, GtkBox *summary, GtkBox *hardest)
{
  g_autoptr (GArray) ranked = mm_hard_pairs_rank (records, deck);
  MmKnowledge knowledge = mm_hard_pairs_count_known (ranked);

  add_share (summary, _ ("Pairs seen"), knowledge.seen, ranked->len);
  add_share (summary, _ ("Pairs known"), knowledge.known, ranked->len);

  for (guint i = 0; i < MIN (knowledge.seen - knowledge.known, N_HARDEST); i++)
    add_hard_pair (hardest, deck, &g_array_index (ranked, MmPairScore, i));
}
