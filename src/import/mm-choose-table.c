/* SPDX-License-Identifier: MIT */

#include "import/mm-choose-table.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "deck/mm-limits.h"
#include "import/mm-guess-columns.h"
#include "import/mm-guess-heading-row.h"
#include "import/mm-languages.h"

/* The value of the option that leaves the note types to the guess. */
#define JOINED ""

const MmTable *
mm_choose_table_by_name (GPtrArray *book, const char *name)
{
  const MmTable *found = NULL;

  for (guint i = 0; name != NULL && i < book->len; i++)
    {
      const MmTable *table = book->pdata[i];

      if (g_strcmp0 (table->name, name) == 0)
        return table;
      if (found == NULL && mm_languages_same_name (table->name, name))
        found = table;
    }

  return found;
}

/* Whether TABLE is little more than the names of the others, as Numbers puts first in its export.
 */
static gboolean
is_contents (GPtrArray *book, const MmTable *table)
{
  g_autoptr (GHashTable) texts = NULL;
  guint n_named = 0;

  if (book->len < 3 || table->rows->len > 2 * book->len + 4)
    return FALSE;

  texts = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < table->rows->len; i++)
    for (guint column = 0; column < table->n_columns; column++)
      {
        const char *text = mm_table_row_get_cell (mm_table_get_row (table, i), column)->text;

        if (text != NULL)
          g_hash_table_add (texts, (char *) text);
      }
  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *other = book->pdata[i];

      n_named +=
          other != table && other->name != NULL && g_hash_table_contains (texts, other->name);
    }

  return n_named >= 2 && 2 * n_named >= book->len;
}

/* Instructions, a cover or a table of contents often come before the worksheet with the list. */
static int
rate_table (GPtrArray *book, const MmTable *table)
{
  if (table->overflows)
    return 3;
  if (table->rows->len < 2)
    return (int) table->rows->len;

  return mm_guess_heading_row (table).two_columns && !is_contents (book, table) ? 3 : 2;
}

static const MmTable *
guess_table (GPtrArray *book)
{
  const MmTable *best = NULL;
  int best_rating = 1;

  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *table = book->pdata[i];
      int rating = 2 * rate_table (book, table) + !table->hidden;

      if (rating > best_rating)
        {
          best = table;
          best_rating = rating;
        }
    }

  return best;
}

/* The column of TABLE that holds what COLUMN of OTHER does. */
static guint
find_like_column (const MmTable *table, const MmTable *other, guint column)
{
  for (guint i = 0; i < MM_TABLE_COLUMNS; i++)
    if (table->roles[i] == other->roles[column] && table->headings[i] != NULL &&
        other->headings[column] != NULL &&
        g_ascii_strcasecmp (table->headings[i], other->headings[column]) == 0)
      return i;

  return MM_NO_COLUMN;
}

/* Whether another note type has two of the fields of TABLE. */
static gboolean
shares_fields (GPtrArray *book, const MmTable *table)
{
  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *other = book->pdata[i];
      guint n_shared = 0;

      for (guint column = 0; other != table && other->rows->len > 0 && column < table->n_columns;
           column++)
        n_shared += table->roles[column] == MM_COLUMN_ANY &&
                    find_like_column (other, table, column) != MM_NO_COLUMN;
      if (n_shared >= 2)
        return TRUE;
    }

  return FALSE;
}

static void
note_hidden (GPtrArray *book, const MmTable *chosen, const MmImportOptions *options, MmPlan *plan)
{
  gboolean wanted = g_strcmp0 (options->values[MM_IMPORT_HIDDEN], "yes") == 0;
  gboolean hides = chosen != NULL && chosen->hides_cells;
  guint n_covered = chosen != NULL ? chosen->n_covered : 0;
  guint n_sheets = 0;

  for (guint i = 0; i < book->len; i++)
    n_sheets += ((const MmTable *) book->pdata[i])->hidden && book->pdata[i] != chosen;
  if (n_sheets > 0 && !wanted)
    mm_notes_add (plan->notes,
                  ngettext ("%u hidden worksheet is passed over.",
                            "%u hidden worksheets are passed over.", n_sheets),
                  n_sheets);
  if (n_covered > 0)
    mm_notes_add (plan->notes,
                  ngettext ("%u cell is passed over, as a merged cell covers it.",
                            "%u cells are passed over, as merged cells cover them.", n_covered),
                  n_covered);
  if (!hides && n_sheets == 0 && !wanted)
    return;

  mm_plan_set_guess (plan, MM_IMPORT_HIDDEN, _ ("Hidden Cells"), wanted ? "yes" : "no", TRUE);
  mm_plan_add_alternative (plan, MM_IMPORT_HIDDEN, "no", _ ("Passed over"), NULL);
  mm_plan_add_alternative (plan, MM_IMPORT_HIDDEN, "yes", _ ("Read too"), NULL);
}

static const char *
get_wanted (const MmImportOptions *options)
{
  const char *wanted = options->values[MM_IMPORT_WORKSHEET];

  return g_strcmp0 (wanted, JOINED) != 0 ? wanted : NULL;
}

const MmTable *
mm_choose_table (GPtrArray *book, const MmImportOptions *options, MmPlan *plan)
{
  const char *wanted = get_wanted (options);
  const MmTable *likeliest = guess_table (book);
  const MmTable *chosen = wanted != NULL ? mm_choose_table_by_name (book, wanted) : likeliest;
  gboolean joinable = likeliest != NULL && shares_fields (book, likeliest);
  g_autofree char *names = NULL;

  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *table = book->pdata[i];

      if (table->name != NULL &&
          (table->rows->len > 0 || table->overflows || table->hidden || table->hides_cells))
        /* Translators: said of a worksheet. */
        mm_plan_add_alternative (plan, MM_IMPORT_WORKSHEET, table->name, table->name,
                                 table->hidden ? _ ("hidden") : NULL);
      if (chosen == NULL && wanted == NULL && table->hides_cells)
        chosen = table;
    }

  if (chosen == NULL && wanted != NULL)
    {
      names = mm_plan_list_alternatives (plan, MM_IMPORT_WORKSHEET);
      if (*names != '\0')
        mm_refuse (&plan->error, _ ("There is no worksheet “%s”. The choices are: %s"), wanted,
                   names);
      else
        mm_refuse (&plan->error, _ ("The file has no worksheets to choose from."));
      return NULL;
    }

  if (joinable)
    mm_plan_add_alternative (plan, MM_IMPORT_WORKSHEET, JOINED,
                             _ ("All that have the two sides’ fields"), NULL);
  if (chosen != NULL && plan->guesses[MM_IMPORT_WORKSHEET].alternatives->len > 1)
    mm_plan_set_guess (plan, MM_IMPORT_WORKSHEET,
                       chosen->subject == MM_SUBJECT_CARD ? _ ("Note Type") : _ ("Worksheet"),
                       (joinable && wanted == NULL) || chosen->name == NULL ? JOINED : chosen->name,
                       TRUE);
  if (chosen != NULL)
    mm_notes_append (plan->notes, chosen->notes);
  note_hidden (book, chosen, options, plan);

  return chosen;
}

/* Adds the rows of OTHER to JOINED, each cell under the heading that it had. */
static void
add_rows (MmTable *joined, const MmTable *other, gboolean same_columns)
{
  guint columns[MM_TABLE_COLUMNS];

  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    columns[column] = same_columns ? column : find_like_column (joined, other, column);
  for (guint i = 0; i < other->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (other, i);

      for (guint column = 0; column < row->n_cells; column++)
        mm_table_set_cell (joined, columns[column], &row->cells[column]);
      mm_table_end_row (joined, row->number, 1);
    }
}

static MmTable *
copy_table (GPtrArray *book, const MmTable *table)
{
  MmTable *copy = mm_book_add_table (book, table->name, table->subject);

  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    {
      copy->roles[column] = table->roles[column];
      mm_table_set_heading (copy, column, table->headings[column]);
    }
  copy->has_headings = TRUE;
  add_rows (copy, table, TRUE);

  return copy;
}

GPtrArray *
mm_choose_table_join (GPtrArray *book,
                      const MmTable *table,
                      const guint *sides,
                      const MmImportOptions *options,
                      MmPlan *plan)
{
  g_autoptr (GPtrArray) result = mm_book_new ();
  g_autoptr (GString) left_out = g_string_new (NULL);
  MmTable *joined = NULL;

  if (table->subject != MM_SUBJECT_CARD || get_wanted (options) != NULL)
    return NULL;

  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *other = book->pdata[i];

      if (other == table || other->rows->len == 0)
        continue;

      if (find_like_column (other, table, sides[0]) == MM_NO_COLUMN ||
          find_like_column (other, table, sides[1]) == MM_NO_COLUMN ||
          (joined != NULL ? joined : table)->rows->len + other->rows->len > MM_MAX_DECK_PAIRS)
        {
          mm_add_item (left_out, ", ", g_strdup (other->name));
          continue;
        }

      if (joined == NULL)
        joined = copy_table (result, table);
      add_rows (joined, other, FALSE);
    }

  if (left_out->len > 0)
    /* Translators: %s is a list of names. */
    mm_notes_add (plan->notes, _ ("Notes of other types are passed over: %s"), left_out->str);

  return joined != NULL && mm_table_check (joined, &plan->error) ? g_steal_pointer (&result) : NULL;
}
