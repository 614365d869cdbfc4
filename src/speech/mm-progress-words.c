/* SPDX-License-Identifier: MIT */

#include "speech/mm-progress-words.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-par.h"
#include "speech/mm-phrases.h"
#include "speech/mm-result-words.h"
#include "speech/mm-signs.h"

static GDate
get_date (guint day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);

  return date;
}

static char *
format_day (guint day, const char *format)
{
  GDate date = get_date (day);
  g_autoptr (GDateTime) noon = g_date_time_new_utc (
      g_date_get_year (&date), (int) g_date_get_month (&date), g_date_get_day (&date), 12, 0, 0);

  return g_date_time_format (noon, format);
}

static gboolean
is_this_year (guint day, guint today)
{
  GDate date = get_date (day);
  GDate now = get_date (today);

  return g_date_get_year (&date) == g_date_get_year (&now);
}

static char *
phrase_date (guint day, guint today)
{
  if (is_this_year (day, today))
    /* Translators: a date, in the format of g_date_time_format(). */
    /* xgettext:no-c-format */
    return format_day (day, _ ("%-d %B"));

  /* Translators: a date, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  return format_day (day, _ ("%-d %B %Y"));
}

char *
mm_phrase_day (guint day, guint today)
{
  if (day == today)
    return g_strdup (_ ("Today"));
  if (day + 1 == today)
    return g_strdup (_ ("Yesterday"));

  return day < today && today - day < 7 ? format_day (day, "%A") : phrase_date (day, today);
}

char *
mm_phrase_bar (const MmTrend *trend, guint bar, guint today)
{
  guint day = trend->bars[bar].day;

  if (trend->period == MM_PERIOD_MONTH)
    /* Translators: a month under a chart, in the format of g_date_time_format(). */
    /* xgettext:no-c-format */
    return format_day (day, _ ("%Ob %Y"));
  if (trend->period != MM_PERIOD_WEEK && day == today)
    return g_strdup (_ ("Today"));

  /* Translators: a day under a chart, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  return format_day (day, _ ("%-d %b"));
}

const char *
mm_describe_chart (const MmTrend *trend)
{
  static const char *const captions[] = {
    [MM_PERIOD_GAME] = N_ ("Slips per 10 pairs, game by game"),
    [MM_PERIOD_DAY] = N_ ("Slips per 10 pairs, day by day"),
    [MM_PERIOD_WEEK] = N_ ("Slips per 10 pairs, week by week"),
    [MM_PERIOD_MONTH] = N_ ("Slips per 10 pairs, month by month"),
  };

  return _ (captions[trend->period]);
}

char *
mm_describe_trend (const MmTrend *trend, guint today)
{
  double all = mm_bar_get_rate (trend->all);
  double earlier = mm_bar_get_rate (trend->earlier);
  double later = mm_bar_get_rate (trend->later);
  g_autofree char *since = trend->later.n_games > 0 ? phrase_date (trend->later.day, today) : NULL;

  switch (trend->kind)
    {
    case MM_TREND_NO_GAMES:
      return g_strdup (_ ("The chart begins with the first new deal that is played alone, with no "
                          "aid and without Sides Apart."));
    case MM_TREND_TOO_FEW_GAMES:
      return g_strdup_printf (_ ("Too few games for a trend: %.1f slips in 10 pairs."), all);
    case MM_TREND_UNCLEAR:
      return g_strdup_printf (_ ("No clear change: %.1f slips in 10 pairs."), all);
    case MM_TREND_FEWER_SLIPS:
      /* Translators: %s is a date, such as "12 October". */
      return g_strdup_printf (_ ("Fewer slips since %s: %.1f in 10 pairs, down from %.1f."), since,
                              later, earlier);
    default:
      /* Translators: %s is a date, such as "12 October". */
      return g_strdup_printf (_ ("More slips since %s: %.1f in 10 pairs, up from %.1f."), since,
                              later, earlier);
    }
}

static char *
phrase_games (guint n_games)
{
  return g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
}

char *
mm_phrase_share (guint part, guint whole)
{
  /* Translators: a number of pairs, out of a larger one. */
  return g_strdup_printf (_ ("%u of %u"), part, whole);
}

char *
mm_describe_totals (const MmProgress *progress)
{
  MmKnowledge pairs = progress->knowledge;
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u day played", "%u days played", progress->n_days),
                   progress->n_days);
  mm_add_item (text, ", ", phrase_games (progress->n_games));
  mm_add_item (text, ", ", mm_phrase_stars (progress->n_stars));
  mm_add_item (
      text, ", ",
      g_strdup_printf (ngettext ("%u of %u pair known", "%u of %u pairs known", pairs.seen),
                       pairs.known, pairs.seen));

  return g_string_free (text, FALSE);
}

char *
mm_describe_activity (const MmProgress *progress, guint today)
{
  GString *text;

  if (progress->n_games == 0)
    return g_strdup (progress->problem != NULL ? _ ("Cannot be read") : _ ("No games yet"));

  text = g_string_new (NULL);
  mm_add_item (text, ", ", mm_phrase_day (progress->last_day, today));
  if (progress->trend.kind == MM_TREND_FEWER_SLIPS)
    mm_add_item (text, ", ", g_strdup (_ ("fewer slips")));
  if (progress->trend.kind == MM_TREND_MORE_SLIPS)
    mm_add_item (text, ", ", g_strdup (_ ("more slips")));

  return g_string_free (text, FALSE);
}

char *
mm_describe_game (const MmLatestGame *game)
{
  const MmRecord *record = &game->record;
  GString *text = g_string_new (NULL);

  if (record->date != 0)
    /* Translators: today's deal of some day, in a list of games. */
    g_string_append (text, _ ("Deal of the day"));
  else
    mm_add_item (text, ", ", mm_isolate (game->deck != NULL ? game->deck : _ ("Deleted deck")));
  mm_add_item (text, ", ", mm_phrase_pairs (record->n_pairs));

  /* Translators: this and the next five say what kind of game it was. */
  if (record->replay)
    mm_add_item (text, ", ", g_strdup (_ ("replay")));
  else if (record->hard_pairs)
    mm_add_item (text, ", ", g_strdup (_ ("hard pairs")));
  if (record->aid != MM_AID_NONE)
    mm_add_item (text, ", ",
                 g_strdup (record->aid == MM_AID_PRACTICE ? _ ("face up") : _ ("with a preview")));
  if (record->sides_apart)
    mm_add_item (text, ", ", g_strdup (_ ("sides apart")));
  if (record->computer != MM_LEVEL_NONE)
    mm_add_item (text, ", ", g_strdup (_ ("against the computer")));
  else if (record->n_players > 1)
    mm_add_item (text, ", ",
                 g_strdup_printf (ngettext ("%u player", "%u players", record->n_players),
                                  record->n_players));

  return g_string_free (text, FALSE);
}

/* NULL for a shared game, whose slips were everybody's. With every card face up, none is a slip. */
static char *
phrase_mistakes (const MmRecord *record)
{
  if (record->n_players > 1)
    return NULL;
  if (record->aid == MM_AID_PRACTICE)
    return g_strdup_printf (ngettext ("%u miss", "%u misses", record->misses), record->misses);

  return mm_phrase_slips (record->slips);
}

char *
mm_phrase_game_result (const MmRecord *record)
{
  return record->n_players > 1 ? mm_phrase_moves (record->moves) : phrase_mistakes (record);
}

char *
mm_describe_game_figures (const MmRecord *record)
{
  GString *text = g_string_new (NULL);

  mm_add_item (text, ", ", mm_phrase_moves (record->moves));
  mm_add_item (text, ", ", phrase_mistakes (record));
  mm_add_item (text, ", ", mm_phrase_duration (record->time_ms));

  return g_string_free (text, FALSE);
}

char *
mm_phrase_best_size (const MmSizeBest *size)
{
  g_autofree char *name = mm_phrase_size (size->n_pairs);

  if (size->rules == MM_RULES_WAIT)
    return g_steal_pointer (&name);

  /* Translators: a size of board, such as "Easy", and a rule set, such as "Quick". */
  return g_strdup_printf (_ ("%s, rules “%s”"), name, _ (mm_rule_sets[size->rules].title));
}

char *
mm_describe_best (const MmSizeBest *size)
{
  g_autofree char *time = mm_phrase_duration (size->best.time_ms);

  return g_strdup_printf (_ ("Best time %s, fewest moves %u, par %.1f"), time, size->best.moves,
                          mm_par (size->n_pairs));
}

char *
mm_describe_hard_pair (const MmDeckProgress *deck, guint position)
{
  const char *first = mm_deck_get_side (deck->hardest, position, 0)->name;
  const char *second = mm_deck_get_side (deck->hardest, position, 1)->name;
  const MmPairScore *score = &deck->scores[position];
  GString *text = g_string_new (NULL);

  mm_add_item (text, ", ", mm_spell_signs (first));
  mm_add_item (text, ", ", g_str_equal (first, second) ? NULL : mm_spell_signs (second));
  /* Translators: of a pair of cards. */
  mm_add_item (text, ": ",
               g_strdup_printf (ngettext ("missed %u time", "missed %u times", score->missed),
                                score->missed));
  /* Translators: of a pair of cards. */
  mm_add_item (
      text, ", ",
      g_strdup_printf (ngettext ("dealt %u time", "dealt %u times", score->dealt), score->dealt));

  return g_string_free (text, FALSE);
}
