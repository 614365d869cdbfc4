/* SPDX-License-Identifier: MIT */

#include "store/mm-trend.h"

#include <math.h>

#include "game/mm-difficulty.h"

#define FEWEST_TO_COMPARE 8
#define FEWEST_DAYS 5

/* In standard deviations. Chance alone goes so far, up or down, for one player in fifty. */
#define CLEAR 2.33

typedef struct
{
  guint day;
  guint n_pairs;
  guint slips;
} Game;

guint
mm_day_from_time (gint64 unix_time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, (time_t) unix_time);

  return g_date_get_julian (&date);
}

double
mm_bar_get_rate (MmBar bar)
{
  return bar.n_pairs > 0 ? round (100.0 * (double) bar.slips / (double) bar.n_pairs) / 10 : 0;
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return (int) ((const Game *) a)->day - (int) ((const Game *) b)->day;
}

/* In the order of their days, which a clock that was set back may have upset. */
static GArray *
list_games (const GArray *records)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (Game));

  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);
      Game game = { mm_day_from_time (record->finished), record->n_pairs, record->slips };

      if (mm_record_counts (record))
        g_array_append_val (games, game);
    }
  g_array_sort (games, compare_days);

  return games;
}

/* The first day of the period that holds DAY. Day 1 was a Monday. */
static guint
find_start (MmPeriod period, guint day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  if (period == MM_PERIOD_MONTH)
    return day + 1 - g_date_get_day (&date);

  return period == MM_PERIOD_WEEK ? day - (day - 1) % 7 : day;
}

/* The shortest whose bars hold all the games, unless that makes only a few days. */
static MmPeriod
choose_period (guint n_games, guint first_day, guint last_day)
{
  if (n_games <= MM_MOST_BARS || last_day - first_day + 1 < FEWEST_DAYS)
    return MM_PERIOD_GAME;
  if (last_day - first_day < MM_MOST_BARS)
    return MM_PERIOD_DAY;

  return last_day - find_start (MM_PERIOD_WEEK, first_day) < 7 * MM_MOST_BARS ? MM_PERIOD_WEEK
                                                                              : MM_PERIOD_MONTH;
}

static void
add (MmBar *bar, Game game)
{
  if (bar->day == 0)
    bar->day = game.day;
  bar->n_games++;
  bar->n_pairs += game.n_pairs;
  bar->slips += game.slips;
}

/* From the last game back. Returns how many are left over. */
static guint
fill_bars (MmTrend *self, const Game *games, guint n_games)
{
  MmBar bars[MM_MOST_BARS] = { 0 };
  MmBar *bar = bars + MM_MOST_BARS;
  guint day = games[n_games - 1].day;

  for (; n_games > 0 && bar > bars; self->n_bars++)
    {
      bar--;
      if (self->period == MM_PERIOD_GAME)
        {
          add (bar, games[--n_games]);
          continue;
        }

      bar->day = find_start (self->period, day);
      while (n_games > 0 && games[n_games - 1].day >= bar->day)
        add (bar, games[--n_games]);
      day = bar->day - 1;
    }
  memcpy (self->bars, bar, self->n_bars * sizeof *bar);

  return n_games;
}

/* How many standard deviations more slips the games from HALF on have, than if the order of the
 * games were chance. A large board costs more slips for each pair, so a game is compared only with
 * those of its own size. */
static double
compare_halves (const Game *games, guint n_games, guint half)
{
  struct
  {
    double n, sum, squares;
    double n_later, sum_later;
  } sizes[MM_MAX_PAIRS + 1] = { 0 }, *size;
  double excess = 0;
  double variance = 0;

  for (guint i = 0; i < n_games; i++)
    {
      double rate = (double) games[i].slips / games[i].n_pairs;

      size = &sizes[games[i].n_pairs];
      size->n++;
      size->sum += rate;
      size->squares += rate * rate;
      size->n_later += i >= half;
      size->sum_later += i >= half ? rate : 0;
    }

  for (size = sizes; size < sizes + G_N_ELEMENTS (sizes); size++)
    if (size->n > 1)
      {
        double spread = (size->squares - size->sum * size->sum / size->n) / (size->n - 1);

        excess += size->sum_later - size->n_later * size->sum / size->n;
        variance += spread * size->n_later * (size->n - size->n_later) / size->n;
      }

  return variance > 1e-9 ? excess / sqrt (variance) : 0;
}

/* A change is claimed only if the two figures that the sentence gives show it too. */
static MmTrendKind
judge (const MmTrend *self, const Game *games)
{
  double deviations = compare_halves (games, self->all.n_games, self->earlier.n_games);
  double change = mm_bar_get_rate (self->later) - mm_bar_get_rate (self->earlier);

  if (self->all.n_games < FEWEST_TO_COMPARE)
    return MM_TREND_TOO_FEW_GAMES;
  if (fabs (deviations) < CLEAR || deviations * change <= 0)
    return MM_TREND_UNCLEAR;

  return change < 0 ? MM_TREND_FEWER_SLIPS : MM_TREND_MORE_SLIPS;
}

MmTrend
mm_trend_measure (const GArray *records)
{
  g_autoptr (GArray) list = list_games (records);
  const Game *games = (const Game *) (gconstpointer) list->data;
  MmTrend self = { .kind = MM_TREND_NO_GAMES };
  guint first;

  if (list->len == 0)
    return self;

  self.period = choose_period (list->len, games[0].day, games[list->len - 1].day);
  first = fill_bars (&self, games, list->len);
  for (guint i = first; i < list->len; i++)
    {
      add (&self.all, games[i]);
      add (i < (first + list->len) / 2 ? &self.earlier : &self.later, games[i]);
    }
  self.kind = judge (&self, games + first);

  return self;
}
