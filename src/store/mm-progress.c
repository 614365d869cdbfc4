/* SPDX-License-Identifier: MIT */

#include "store/mm-progress.h"

#include "game/mm-difficulty.h"
#include "library/mm-deck-item.h"

typedef struct
{
  MmHistories *histories; /* until the work is done */
  GPtrArray *players;
} Work;

static void
deck_progress_free (gpointer data)
{
  MmDeckProgress *self = data;

  mm_deck_unref (self->cover);
  mm_deck_unref (self->hardest);
  g_array_unref (self->bests);
  g_free (self);
}

static void
progress_free (gpointer data)
{
  MmProgress *self = data;

  g_free (self->problem);
  g_array_unref (self->latest);
  g_ptr_array_unref (self->decks);
  g_free (self);
}

static GArray *
list_bests (const GArray *records, const MmDeck *deck)
{
  GArray *bests = g_array_new (FALSE, FALSE, sizeof (MmSizeBest));
  gboolean played[MM_MAX_PAIRS + 1] = { FALSE };

  for (guint i = 0; i < records->len; i++)
    played[g_array_index (records, MmRecord, i).n_pairs] = TRUE;

  for (guint n_pairs = 1; n_pairs <= MM_MAX_PAIRS; n_pairs++)
    for (MmRules rules = 0; played[n_pairs] && mm_rule_sets[rules].nick != NULL; rules++)
      {
        MmSizeBest size = { n_pairs, rules,
                            mm_history_find_best (records, mm_deck_get_id (deck), n_pairs, rules) };

        if (size.best.time_ms > 0)
          g_array_append_val (bests, size);
      }

  return bests;
}

static MmDeckProgress *
measure_deck (const MmDeck *deck, const GArray *records, const GArray *ranked)
{
  MmDeckProgress *self = g_new (MmDeckProgress, 1);

  *self = (MmDeckProgress){
    .cover = mm_deck_new_cover (deck),
    .n_pairs = mm_deck_get_n_pairs (deck),
    .n_games = records->len,
    .last_day = mm_day_from_time (g_array_index (records, MmRecord, records->len - 1).finished),
    .knowledge = mm_hard_pairs_count_known (ranked),
    .bests = list_bests (records, deck),
    .hardest = mm_deck_new_like (deck),
  };

  for (guint i = 0; i < MIN (self->knowledge.seen - self->knowledge.known, MM_N_HARDEST_PAIRS); i++)
    {
      self->scores[i] = g_array_index (ranked, MmPairScore, i);
      mm_deck_copy_pair (self->hardest, deck, self->scores[i].pair);
    }

  return self;
}

static void
played_cb (guint player, const MmDeck *deck, const GArray *records, gpointer data)
{
  const Work *work = data;
  MmProgress *self = work->players->pdata[player];
  g_autoptr (GArray) ranked = mm_hard_pairs_rank (records, deck);
  MmKnowledge knowledge = mm_hard_pairs_count_known (ranked);

  self->knowledge.seen += knowledge.seen;
  self->knowledge.known += knowledge.known;
  if (work->players->len == 1)
    g_ptr_array_add (self->decks, measure_deck (deck, records, ranked));
}

static void
add_up (MmProgress *self, const MmHistoryCopy *history)
{
  g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < history->records->len; i++)
    {
      const MmRecord *record = &g_array_index (history->records, MmRecord, i);

      self->last_day = mm_day_from_time (record->finished);
      self->n_stars += mm_record_get_stars (record);
      g_hash_table_add (days, GUINT_TO_POINTER (self->last_day));
    }

  self->id = history->id;
  self->n_days = g_hash_table_size (days);
  self->n_games = history->records->len;
  self->trend = mm_trend_measure (history->records);
  self->problem = mm_describe_unread_history (history->n_unread_lines, history->error);
}

static const char *
find_title (const MmProgress *self, const char *id)
{
  for (guint i = 0; i < self->decks->len; i++)
    {
      const MmDeck *cover = ((MmDeckProgress *) self->decks->pdata[i])->cover;

      if (g_str_equal (mm_deck_get_id (cover), id))
        return mm_deck_get_title (cover);
    }

  return NULL;
}

static void
list_latest (MmProgress *self, const GArray *records)
{
  for (guint i = 1; i <= MIN (records->len, MM_N_LATEST_GAMES); i++)
    {
      MmLatestGame game = { g_array_index (records, MmRecord, records->len - i) };

      game.record.pairs = "";
      game.deck = find_title (self, game.record.deck);
      g_array_append_val (self->latest, game);
    }
}

static gboolean
measure (MmJob *job, gpointer data, GError **error)
{
  Work *work = data;
  g_autoptr (MmHistories) histories = g_steal_pointer (&work->histories);

  if (!mm_histories_read (histories, played_cb, work, job, error))
    return FALSE;

  for (guint i = 0; i < work->players->len; i++)
    {
      const MmHistoryCopy *history = histories->players->pdata[i];

      add_up (work->players->pdata[i], history);
      if (work->players->len == 1)
        list_latest (work->players->pdata[i], history->records);
    }

  return TRUE;
}

static void
work_free (gpointer data)
{
  g_ptr_array_unref (((Work *) data)->players);
  g_free (data);
}

MmJob *
mm_progress_measure (MmHistories *histories)
{
  Work *work = g_new (Work, 1);

  *work = (Work){ histories, g_ptr_array_new_with_free_func (progress_free) };
  for (guint i = 0; i < histories->players->len; i++)
    {
      MmProgress *self = g_new0 (MmProgress, 1);

      self->latest = g_array_new (FALSE, FALSE, sizeof (MmLatestGame));
      self->decks = g_ptr_array_new_with_free_func (deck_progress_free);
      g_ptr_array_add (work->players, self);
    }

  return mm_job_start (measure, work, work_free);
}

const GPtrArray *
mm_progress_get_result (MmJob *job)
{
  return ((Work *) mm_job_get_data (job))->players;
}

const MmDeckProgress *
mm_progress_find_hard_pairs (const MmProgress *self)
{
  for (guint i = 0; i < self->decks->len; i++)
    if (mm_deck_get_n_pairs (((MmDeckProgress *) self->decks->pdata[i])->hardest) > 0)
      return self->decks->pdata[i];

  return NULL;
}
