/* SPDX-License-Identifier: MIT */

#include "store/mm-csv.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "store/mm-hard-pairs.h"

/* Without this mark, Excel takes UTF-8 for the system's old code page. */
#define BYTE_ORDER_MARK "\uFEFF"
#define DIGITS "0123456789"

typedef struct
{
  GString *text;
  char separator;
  const char *player;
} Table;

/* Even in quotes, a spreadsheet runs a formula, and makes a number or a date of 007 or 1/2. */
static gboolean
would_be_changed (const char *text)
{
  text += strspn (text, " \t\r\n");
  if (!g_ascii_isdigit (*text))
    return *text != '\0' && strchr ("=+-@", *text) != NULL;
  if (text[strspn (text, DIGITS)] == '\0')
    return text[0] == '0' && text[1] != '\0';

  return text[strspn (text, DIGITS " -/:.,%")] == '\0';
}

static void
add_text (Table *table, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  if (would_be_changed (text))
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (table->text, "\"%s\"%c", cell->str, table->separator);
}

static void
add_number (Table *table, guint number)
{
  g_string_append_printf (table->text, "%u%c", number, table->separator);
}

static void
add_number_if_any (Table *table, guint number)
{
  if (number > 0)
    add_number (table, number);
  else
    g_string_append_c (table->text, table->separator);
}

static void
end_row (Table *table)
{
  g_string_append (g_string_truncate (table->text, table->text->len - 1), "\r\n");
}

static void
add_headings (Table *table, const char *const *headings)
{
  for (; *headings != NULL; headings++)
    add_text (table, *headings);
  end_row (table);
}

static const char *
name_kind (const MmRecord *record)
{
  if (record->replay)
    return C_ ("kind of game", "Replay");
  if (record->hard_pairs)
    return _ ("Hard pairs");

  return record->day != 0 ? _ ("Today’s deal") : C_ ("kind of game", "New deal");
}

static void
add_game (Table *table, const MmRecord *record, const char *deck)
{
  g_autoptr (GDateTime) finished = g_date_time_new_from_unix_local (record->finished);
  g_autofree char *when = g_date_time_format (finished, "%Y-%m-%d %H:%M:%S");

  add_text (table, table->player);
  add_text (table, deck);
  g_string_append_printf (table->text, "%s%c", when, table->separator);
  add_text (table, name_kind (record));
  add_number (table, record->n_pairs);
  add_number (table, record->moves);
  add_number (table, record->misses);
  add_number (table, record->slips);
  add_number_if_any (table, mm_record_get_stars (record));
  add_number (table, (guint) ((record->time_ms + 500) / 1000));
  add_text (table, _ (mm_rule_sets[record->rules].title));
  add_text (table, _ (mm_aids[record->aid].title));
  add_text (table, _ (record->computer != MM_LEVEL_NONE ? mm_levels[record->computer].title
                                                        : mm_parties[record->n_players - 1].title));
  add_number_if_any (table, record->deal);
  end_row (table);
}

static void
add_missed_pairs (Table *table, const GArray *records, const MmDeck *deck)
{
  g_autoptr (GArray) ranked = mm_hard_pairs_rank (records, deck);

  for (guint i = 0; i < ranked->len; i++)
    {
      const MmPairScore *score = &g_array_index (ranked, MmPairScore, i);

      if (score->missed == 0)
        continue;

      add_text (table, table->player);
      add_text (table, mm_deck_get_title (deck));
      add_text (table, mm_deck_get_side (deck, score->pair, 0)->name);
      add_text (table, mm_deck_get_side (deck, score->pair, 1)->name);
      add_number (table, score->dealt);
      add_number (table, score->missed);
      add_text (table, mm_pair_score_is_hard (score) ? _ ("Yes") : _ ("No"));
      end_row (table);
    }
}

static Table
start_table (const char *player)
{
  /* Where a comma is the decimal mark, Excel looks for semicolons. */
  char separator = *localeconv ()->decimal_point == ',' ? ';' : ',';

  return (Table){ g_string_new (BYTE_ORDER_MARK), separator, player };
}

char *
mm_csv_format_games (const GArray *records, const char *player, const GPtrArray *decks)
{
  g_autoptr (GHashTable) titles = g_hash_table_new (g_str_hash, g_str_equal);
  Table table = start_table (player);

  for (guint i = 0; i < decks->len; i++)
    g_hash_table_insert (titles, (char *) mm_deck_get_id (decks->pdata[i]),
                         (char *) mm_deck_get_title (decks->pdata[i]));

  add_headings (&table, (const char *[]){ _ ("Player"), _ ("Deck"), _ ("Finished"), _ ("Kind"),
                                          _ ("Pairs"), _ ("Moves"), _ ("Misses"), _ ("Slips"),
                                          _ ("Stars"), _ ("Seconds"), _ ("Rules"), _ ("Aid"),
                                          _ ("Players"), _ ("Deal"), NULL });
  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);
      const char *title = g_hash_table_lookup (titles, record->deck);

      add_game (&table, record, title != NULL ? title : _ ("Deleted deck"));
    }

  return g_string_free (table.text, FALSE);
}

char *
mm_csv_format_pairs (const GArray *records, const char *player, const GPtrArray *decks)
{
  Table table = start_table (player);

  add_headings (&table,
                (const char *[]){ _ ("Player"), _ ("Deck"), _ ("First card"), _ ("Second card"),
                                  _ ("Times dealt"), _ ("Times missed"), _ ("Still hard"), NULL });
  for (guint i = 0; i < decks->len; i++)
    add_missed_pairs (&table, records, decks->pdata[i]);

  return g_string_free (table.text, FALSE);
}
