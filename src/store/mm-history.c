/* SPDX-License-Identifier: MIT */

#include "store/mm-history.h"

#include "game/mm-difficulty.h"

#define VERSION "1"

/* The last field is a word, so that a line cut short cannot pass for a faster game. */
enum
{
  FIELD_VERSION,
  FIELD_FINISHED,
  FIELD_DECK,
  FIELD_PAIRS,
  FIELD_RULES,
  FIELD_TIME,
  FIELD_MOVES,
  FIELD_MISSES,
  FIELD_SLIPS,
  FIELD_DEAL,
  FIELD_PLAYERS,
  FIELD_AID,
  FIELD_ORIGIN,
  N_FIELDS,
};

static const MmOption origins[] = { [FALSE] = { "random" }, [TRUE] = { "chosen" }, { 0 } };

char *
mm_history_format (MmRound *round, gint64 finished)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);

  return g_strdup_printf (
      VERSION "\t%" G_GINT64_FORMAT "\t%s\t%u\t%s\t%" G_GINT64_FORMAT
              "\t%u\t%u\t%u\t%u\t%s\t%s\t%s\n",
      finished, mm_deck_get_id (mm_round_get_deck (round)), mm_game_get_n_pairs (game),
      mm_rule_sets[setup->rules].nick, MAX (1, mm_round_get_time_ms (round)),
      mm_game_get_moves (game), mm_game_get_misses (game), mm_game_get_slips (game), setup->deal,
      mm_setup_get_players (setup), mm_aids[setup->aid].nick, origins[setup->deal_chosen].nick);
}

/* -1 unless the field is a number in range. */
static gint64
number (const char *field, gint64 least, gint64 most)
{
  gint64 value;

  return g_ascii_string_to_signed (field, 10, least, most, &value, NULL) ? value : -1;
}

static void
add_record (GArray *records, char **fields)
{
  MmSetup setup = MM_SETUP_INIT;
  gint64 finished = number (fields[FIELD_FINISHED], 0, G_MAXUINT32);
  gint64 n_pairs = number (fields[FIELD_PAIRS], 1, MM_MAX_PAIRS);
  gint64 time_ms = number (fields[FIELD_TIME], 1, G_MAXUINT32);
  gint64 moves = number (fields[FIELD_MOVES], n_pairs, G_MAXINT32);
  gint64 slips = number (fields[FIELD_SLIPS], 0, G_MAXINT32);
  int rules = mm_option_find (mm_rule_sets, fields[FIELD_RULES]);
  int aid = mm_option_find (mm_aids, fields[FIELD_AID]);
  int chosen = mm_option_find (origins, fields[FIELD_ORIGIN]);
  MmRecord record;

  if (finished < 0 || n_pairs < 0 || time_ms < 0 || moves < 0 || slips < 0 || rules < 0 ||
      aid < 0 || chosen < 0 || !mm_setup_set_players (&setup, fields[FIELD_PLAYERS]))
    return;

  setup.aid = aid;
  setup.deal_chosen = chosen;
  record = (MmRecord){
    .finished = finished,
    .deck = g_intern_string (fields[FIELD_DECK]),
    .n_pairs = (guint) n_pairs,
    .rules = rules,
    .time_ms = time_ms,
    .moves = (guint) moves,
    .slips = (guint) slips,
    .unaided_solo = setup.n_players == 1 && setup.aid == MM_AID_NONE,
    .sets_records = mm_setup_sets_records (&setup),
  };
  g_array_append_val (records, record);
}

guint
mm_history_parse (GArray *records, const char *text, gsize length)
{
  /* Stray bytes and zeroes become replacement characters, and spoil only their own line. */
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  g_auto (GStrv) lines = g_strsplit_set (valid, "\r\n", -1);
  guint n_before = records->len;
  guint n_lines = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      const char *start = g_str_has_prefix (*line, "\uFEFF") ? g_utf8_next_char (*line) : *line;
      g_auto (GStrv) fields = g_strsplit (start, "\t", N_FIELDS + 1);

      for (char **field = fields; *field != NULL; field++)
        g_strstrip (*field);

      n_lines += fields[0] != NULL && *fields[0] != '\0';
      if (g_strv_length (fields) >= N_FIELDS && g_str_equal (fields[FIELD_VERSION], VERSION))
        add_record (records, fields);
    }

  return n_lines - (records->len - n_before);
}

MmBest
mm_history_find_best (const GArray *records, const char *deck, guint n_pairs, MmRules rules)
{
  const char *interned = g_intern_string (deck);
  MmBest best = { 0 };

  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);

      if (!record->sets_records || record->deck != interned || record->n_pairs != n_pairs ||
          record->rules != rules)
        continue;

      if (best.time_ms == 0 || record->time_ms < best.time_ms)
        best.time_ms = record->time_ms;
      if (best.moves == 0 || record->moves < best.moves)
        best.moves = record->moves;
    }

  return best;
}
