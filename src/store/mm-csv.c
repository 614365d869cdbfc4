/* SPDX-License-Identifier: MIT */

#include "store/mm-csv.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "base/mm-files.h"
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

typedef struct
{
  MmHistories *histories;
  MmCsvTable kind;
  char *path;
  Table *parts;       /* the rows of each player */
  GHashTable *titles; /* of the decks that still exist, by interned id */
} Export;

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

  return record->date != 0 ? _ ("Today’s deal") : C_ ("kind of game", "New deal");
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
  add_text (table, record->sides_apart ? _ ("Yes") : _ ("No"));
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

  return (Table){ g_string_new (NULL), separator, player };
}

static void
played_cb (guint player, const MmDeck *deck, const GArray *records, gpointer data)
{
  Export *self = data;

  if (self->kind == MM_CSV_HARD_PAIRS)
    add_missed_pairs (&self->parts[player], records, deck);
  else
    g_hash_table_insert (self->titles, (char *) g_intern_string (mm_deck_get_id (deck)),
                         g_strdup (mm_deck_get_title (deck)));
}

static void
add_games (Table *table, const GArray *records, GHashTable *titles)
{
  for (guint i = 0; i < records->len; i++)
    {
      const MmRecord *record = &g_array_index (records, MmRecord, i);
      const char *title = g_hash_table_lookup (titles, record->deck);

      add_game (table, record, title != NULL ? title : _ ("Deleted deck"));
    }
}

static void
add_first_row (Table *table, MmCsvTable kind)
{
  g_string_append (table->text, BYTE_ORDER_MARK);

  if (kind == MM_CSV_GAMES)
    add_headings (table, (const char *[]){ _ ("Player"), _ ("Deck"), _ ("Finished"), _ ("Kind"),
                                           _ ("Pairs"), _ ("Moves"), _ ("Misses"), _ ("Slips"),
                                           _ ("Stars"), _ ("Seconds"), _ ("Rules"), _ ("Aid"),
                                           _ ("Players"), _ ("Deal"), _ ("Sides apart"), NULL });
  else
    add_headings (table, (const char *[]){ _ ("Player"), _ ("Deck"), _ ("First card"),
                                           _ ("Second card"), _ ("Times dealt"), _ ("Times missed"),
                                           _ ("Still hard"), NULL });
}

static gboolean
write_table (MmJob *job, gpointer data, GError **error)
{
  Export *self = data;
  GPtrArray *players = self->histories->players;
  Table whole = start_table (NULL);
  g_autoptr (GString) text = whole.text;
  g_autoptr (GBytes) bytes = NULL;

  if (!mm_histories_read (self->histories, played_cb, self, job, error))
    return FALSE;

  add_first_row (&whole, self->kind);
  for (guint i = 0; i < players->len; i++)
    {
      const MmHistoryCopy *player = players->pdata[i];

      if (player->error != NULL)
        {
          g_propagate_prefixed_error (error, g_error_copy (player->error), "%s: ", player->name);
          return FALSE;
        }

      if (self->kind == MM_CSV_GAMES)
        add_games (&self->parts[i], player->records, self->titles);
      g_string_append (text, self->parts[i].text->str);
    }

  bytes = g_bytes_new_static (text->str, text->len);

  return mm_job_report (job, 1, 1, error) && mm_files_write (self->path, bytes, error);
}

static void
export_free (gpointer data)
{
  Export *self = data;

  for (guint i = 0; i < self->histories->players->len; i++)
    g_string_free (self->parts[i].text, TRUE);
  g_free (self->parts);
  mm_histories_free (self->histories);
  g_free (self->path);
  g_hash_table_unref (self->titles);
  g_free (self);
}

MmJob *
mm_csv_export (MmHistories *histories, MmCsvTable table, const char *path)
{
  Export *self = g_new (Export, 1);

  *self = (Export){ histories, table, g_strdup (path), g_new (Table, histories->players->len),
                    g_hash_table_new_full (NULL, NULL, NULL, g_free) };
  for (guint i = 0; i < histories->players->len; i++)
    self->parts[i] = start_table (((MmHistoryCopy *) histories->players->pdata[i])->name);

  return mm_job_start (write_table, self, export_free);
}
