/* SPDX-License-Identifier: MIT */

#include "speech/mm-progress-words.h"
#include "support.h"

/* Noon on Monday 5 October 2026, in UTC. */
#define MONDAY 1791201600
#define DAY 86400

static GArray *
records_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MmRecord));
}

static void
add_game (GArray *records, guint day, guint n_pairs, guint slips)
{
  MmRecord record = {
    .finished = MONDAY + (gint64) day * DAY, .n_pairs = n_pairs, .slips = slips, .n_players = 1
  };

  g_array_append_val (records, record);
}

/* A game a day, in which each card costs a slip by this CHANCE. */
static void
play (GArray *records, GRand *random, guint n_games, guint n_pairs, double chance)
{
  for (guint game = 0; game < n_games; game++)
    {
      guint slips = 0;

      for (guint card = 0; card < 2 * n_pairs; card++)
        slips += g_rand_double (random) < chance;
      add_game (records, records->len, n_pairs, slips);
    }
}

/* Of 1,000 players who play N_GAMES in one way and then as many in another. */
static guint
count_told (MmTrendKind kind,
            guint n_games,
            guint pairs_before,
            double before,
            guint pairs_now,
            double now)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_told = 0;

  for (guint player = 0; player < 1000; player++)
    {
      g_autoptr (GArray) records = records_new ();

      play (records, random, n_games, pairs_before, before);
      play (records, random, n_games, pairs_now, now);
      n_told += mm_trend_measure (records).kind == kind;
    }

  return n_told;
}

static void
test_chance_is_seldom_taken_for_a_trend (void)
{
  for (guint n_games = 4; n_games <= 32; n_games *= 2)
    g_assert_cmpuint (count_told (MM_TREND_UNCLEAR, n_games, 8, 0.2, 8, 0.2), >=, 970);
}

static void
test_a_real_change_is_told (void)
{
  g_assert_cmpuint (count_told (MM_TREND_FEWER_SLIPS, 12, 8, 0.3, 8, 0.1), >=, 950);
  g_assert_cmpuint (count_told (MM_TREND_MORE_SLIPS, 12, 8, 0.1, 8, 0.3), >=, 950);
}

static void
test_a_smaller_board_is_no_improvement (void)
{
  g_assert_cmpuint (count_told (MM_TREND_UNCLEAR, 12, 28, 0.5, 6, 0.1), ==, 1000);
}

static void
test_the_sentence_gives_both_figures (void)
{
  g_autoptr (GArray) records = records_new ();
  guint today = mm_day_from_time (MONDAY) + 7;
  MmTrend trend;

  for (guint day = 0; day < 7; day++)
    add_game (records, day, 10, day < 4 ? 4 : 1);
  g_assert_cmpint (mm_trend_measure (records).kind, ==, MM_TREND_TOO_FEW_GAMES);

  add_game (records, 7, 10, 1);
  trend = mm_trend_measure (records);
  assert_text (mm_describe_trend (&trend, today),
               "Fewer slips since 9 October: 1.0 in 10 pairs, down from 4.0.");
  assert_text (mm_phrase_bar (&trend, 0, today), "5 Oct");
  assert_text (mm_phrase_bar (&trend, 7, today), "Today");
}

static void
test_bars_grow_from_games_to_months (void)
{
  static const guint cases[][4] = {
    /* Games, days, and what they give. */
    { 16, 900, MM_PERIOD_GAME, 16 },   { 40, 2, MM_PERIOD_GAME, 16 },
    { 40, 16, MM_PERIOD_DAY, 16 },     { 40, 17, MM_PERIOD_WEEK, 3 },
    { 40, 112, MM_PERIOD_WEEK, 16 },   { 40, 113, MM_PERIOD_MONTH, 4 },
    { 400, 900, MM_PERIOD_MONTH, 16 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) records = records_new ();
      guint n_charted = 0;
      MmTrend trend;

      /* Backwards, as under a clock that was set wrong. */
      for (guint game = cases[i][0]; game-- > 0;)
        add_game (records, game * (cases[i][1] - 1) / (cases[i][0] - 1), 6, 0);
      trend = mm_trend_measure (records);
      for (guint bar = 0; bar < trend.n_bars; bar++)
        n_charted += trend.bars[bar].n_games;

      g_assert_cmpint (trend.period, ==, cases[i][2]);
      g_assert_cmpuint (trend.n_bars, ==, cases[i][3]);
      g_assert_cmpuint (trend.all.n_games, ==, n_charted);
      g_assert_cmpint (trend.kind, ==, MM_TREND_UNCLEAR);
    }
}

static void
test_a_day_is_named_as_people_would (void)
{
  guint monday = mm_day_from_time (MONDAY);

  assert_text (mm_phrase_day (monday, monday + 1), "Yesterday");
  assert_text (mm_phrase_day (monday, monday + 6), "Monday");
  assert_text (mm_phrase_day (monday, monday + 7), "5 October");
  assert_text (mm_phrase_day (monday, monday - 1), "5 October");
  assert_text (mm_phrase_day (monday, monday + 100), "5 October 2026");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/trend/chance-is-seldom-taken-for-a-trend",
                   test_chance_is_seldom_taken_for_a_trend);
  g_test_add_func ("/trend/a-real-change-is-told", test_a_real_change_is_told);
  g_test_add_func ("/trend/a-smaller-board-is-no-improvement",
                   test_a_smaller_board_is_no_improvement);
  g_test_add_func ("/trend/the-sentence-gives-both-figures", test_the_sentence_gives_both_figures);
  g_test_add_func ("/trend/bars-grow-from-games-to-months", test_bars_grow_from_games_to_months);
  g_test_add_func ("/trend/a-day-is-named-as-people-would", test_a_day_is_named_as_people_would);

  return g_test_run ();
}
