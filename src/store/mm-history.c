/* SPDX-License-Identifier: MIT */

#include "store/mm-history.h"

#include "game/mm-difficulty.h"
#include "game/mm-stars.h"

/* The last field is a word, so that a line cut short cannot pass for a faster game. */
enum
{
  FIELD_VERSION,
  FIELD_FINISHED,
  FIELD_DECK,
  FIELD_N_PAIRS,
  FIELD_RULES,
  FIELD_TIME,
  FIELD_MOVES,
  FIELD_MISSES,
  FIELD_SLIPS,
  FIELD_DEAL,
  FIELD_PLAYERS,
  FIELD_AID,
  FIELD_DAY,   /* since version 2 */
  FIELD_PAIRS, /* since version 2 */
  FIELD_SIDES, /* since version 3 */
  FIELD_ORIGIN,
  N_FIELDS,
};

enum
{
  ORIGIN_RANDOM,
  ORIGIN_CHOSEN,
  ORIGIN_HARD_PAIRS,
};

static const MmOption sides[] = { { "mixed" }, { "apart" }, { 0 } };
static const MmOption origins[] = { { "random" }, { "chosen" }, { "hard-pairs" }, { 0 } };

static char *
format_pairs (MmRound *round, guint seat)
{
  const MmGame *game = mm_round_get_game (round);
  const MmDeck *dealt = mm_round_get_deck (round);
  GString *text = g_string_new (NULL);

  for (guint pair = 0; seat != MM_NO_SEAT && pair < mm_deck_get_n_pairs (dealt); pair++)
    {
      /* With every card face up there is nothing to forget, and any miss is a wrong match. */
      guint cost = mm_round_get_setup (round)->aid == MM_AID_PRACTICE
                       ? mm_game_get_pair_misses (game, seat, pair)
                       : mm_game_get_pair_slips (game, seat, pair);

      g_string_append_printf (text, "%s%" G_GUINT64_FORMAT ":%u", pair > 0 ? "," : "",
                              mm_deck_get_pair_id (dealt, pair), cost);
    }

  return g_string_free (text, FALSE);
}

char *
mm_history_format (MmRound *round, guint seat, gint64 finished)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  g_autofree char *pairs = format_pairs (round, seat);
  guint origin = setup->hard_pairs ? ORIGIN_HARD_PAIRS : ORIGIN_RANDOM;

  return g_strdup_printf (
      "3\t%" G_GINT64_FORMAT "\t%s\t%u\t%s\t%" G_GINT64_FORMAT
      "\t%u\t%u\t%u\t%u\t%s\t%s\t%u\t%s\t%s\t%s\n",
      finished, mm_deck_get_id (mm_round_get_deck (round)), mm_game_get_n_pairs (game),
      mm_rule_sets[setup->rules].nick, MAX (1, mm_round_get_time_ms (round)),
      mm_game_get_moves (game), mm_game_get_misses (game), mm_game_get_slips (game),
      setup->hard_pairs ? 0 : setup->deal, mm_setup_get_players (setup), mm_aids[setup->aid].nick,
      setup->date, pairs, sides[setup->sides_apart].nick,
      origins[setup->deal_chosen ? ORIGIN_CHOSEN : origin].nick);
}

/* Reads at most 18 digits, which cannot overflow. The history is read at launch, and GLib's
 * conversions would take most of that time. */
static gint64
take_digits (const char **text)
{
  gint64 value = 0;

  for (guint i = 0; i < 18 && g_ascii_isdigit (**text); i++)
    value = value * 10 + *(*text)++ - '0';

  return value;
}

static guint
number (const char *field, guint least, guint most, gboolean *valid)
{
  const char *end = field;
  gint64 value = take_digits (&end);

  *valid &= end != field && *end == '\0' && value >= least && value <= most;

  return (guint) value;
}

static guint
word (const char *field, const MmOption *table, gboolean *valid)
{
  int position = mm_option_find (table, field);

  *valid &= position >= 0;

  return (guint) MAX (position, 0);
}

static void
add_record (GArray *records, char **fields)
{
  MmSetup party;
  gboolean valid = g_utf8_validate (fields[FIELD_DECK], -1, NULL);
  guint origin = word (fields[FIELD_ORIGIN], origins, &valid);
  MmRecord record = {
    .replay = origin == ORIGIN_CHOSEN,
    .hard_pairs = origin == ORIGIN_HARD_PAIRS,
    .pairs = fields[FIELD_PAIRS],
  };

  record.finished = number (fields[FIELD_FINISHED], 0, G_MAXUINT32, &valid);
  record.n_pairs = number (fields[FIELD_N_PAIRS], 1, MM_MAX_PAIRS, &valid);
  record.rules = word (fields[FIELD_RULES], mm_rule_sets, &valid);
  record.time_ms = number (fields[FIELD_TIME], 1, G_MAXUINT32, &valid);
  record.moves = number (fields[FIELD_MOVES], record.n_pairs, G_MAXINT32, &valid);
  record.misses = number (fields[FIELD_MISSES], 0, G_MAXINT32, &valid);
  record.slips = number (fields[FIELD_SLIPS], 0, G_MAXINT32, &valid);
  record.deal = number (fields[FIELD_DEAL], 0, MM_MAX_DEAL, &valid);
  record.aid = word (fields[FIELD_AID], mm_aids, &valid);
  record.sides_apart = (gboolean) word (fields[FIELD_SIDES], sides, &valid);
  record.date = number (fields[FIELD_DAY], 0, G_MAXINT32, &valid);
  if (!valid || !mm_setup_set_players (&party, fields[FIELD_PLAYERS]))
    return;

  record.deck = g_intern_string (fields[FIELD_DECK]);
  record.n_players = party.n_players;
  record.computer = party.computer;
  g_array_append_val (records, record);
}

static void
parse_line (GArray *records, char *line)
{
  /* By version: where its last field is. The ones that it lacks have these values. */
  static const guint origin_at[] = { [1] = FIELD_DAY, [2] = FIELD_SIDES, [3] = FIELD_ORIGIN };
  static const char *const lacking[N_FIELDS] = {
    [FIELD_DAY] = "0", [FIELD_PAIRS] = "", [FIELD_SIDES] = "mixed"
  };
  char *fields[N_FIELDS] = { line };
  guint n_fields = 0;
  gboolean valid = TRUE;
  guint version;

  while (line != NULL && n_fields < N_FIELDS)
    fields[n_fields++] = g_strstrip (strsep (&line, "\t"));

  version = number (fields[FIELD_VERSION], 1, G_N_ELEMENTS (origin_at) - 1, &valid);
  if (!valid || n_fields <= origin_at[version])
    return;

  fields[FIELD_ORIGIN] = fields[origin_at[version]];
  for (guint field = origin_at[version]; field < FIELD_ORIGIN; field++)
    fields[field] = (char *) lacking[field];
  add_record (records, fields);
}

guint
mm_history_parse (GArray *records, char *text, gsize length)
{
  guint n_before = records->len;
  guint n_lines = 0;

  /* A stray zero spoils only its own line. */
  for (char *zero = text; (zero += strlen (zero)) < text + length;)
    *zero = '\xff';

  while (text != NULL)
    {
      char *line = strsep (&text, "\r\n");

      if (strncmp (line, "\uFEFF", strlen ("\uFEFF")) == 0)
        line = g_utf8_next_char (line);
      n_lines += line[strspn (line, " \t")] != '\0';
      parse_line (records, line);
    }

  return n_lines - (records->len - n_before);
}

gboolean
mm_record_next_pair (const char **pairs, MmPairId *id, guint *misses)
{
  *id = (MmPairId) take_digits (pairs);
  if (**pairs != ':')
    return FALSE;

  (*pairs)++;
  *misses = (guint) take_digits (pairs);
  *pairs += **pairs == ',';
  return TRUE;
}

static gboolean
is_unaided_solo (const MmRecord *self)
{
  return self->n_players == 1 && self->aid == MM_AID_NONE && !self->sides_apart;
}

gboolean
mm_record_counts (const MmRecord *self)
{
  return is_unaided_solo (self) && !self->replay && !self->hard_pairs;
}

guint
mm_record_get_stars (const MmRecord *self)
{
  return is_unaided_solo (self) ? mm_stars (self->n_pairs, self->slips) : 0;
}

MmBest
mm_history_find_best (const GArray *records, const char *deck, guint n_pairs, MmRules rules)
{
  const char *interned = g_intern_string (deck);
  MmBest best = { 0 };

  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);

      if (record->deck != interned || record->n_pairs != n_pairs || !mm_record_counts (record))
        continue;

      best.stars = MAX (best.stars, mm_record_get_stars (record));
      if (record->rules != rules)
        continue;

      if (best.time_ms == 0 || record->time_ms < best.time_ms)
        best.time_ms = record->time_ms;
      if (best.moves == 0 || record->moves < best.moves)
        best.moves = record->moves;
    }

  return best;
}

MmDays
mm_history_find_days (const GArray *records, guint last_date)
{
  g_autoptr (GHashTable) won = g_hash_table_new (NULL, NULL);
  guint last = mm_daily_count_days (last_date);
  MmDays days = { 0 };

  for (guint i = 0; i < records->len; i++)
    if (g_array_index (records, MmRecord, i).date != 0)
      g_hash_table_add (
          won, GUINT_TO_POINTER (mm_daily_count_days (g_array_index (records, MmRecord, i).date)));

  for (guint i = 0; i < MM_DAYS_SHOWN; i++)
    days.won[i] = g_hash_table_contains (won, GUINT_TO_POINTER (last - i));
  while (g_hash_table_contains (won, GUINT_TO_POINTER (last - days.run)))
    days.run++;

  return days;
}
