/* SPDX-License-Identifier: MIT */

#include "formats/mm-reading.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "formats/mm-guess-top.h"
#include "formats/mm-languages.h"

static gboolean
is_named (const char *name, const char *wanted)
{
  g_autofree char *tidy = mm_cell_tidy (wanted);
  g_autofree char *a = name != NULL ? mm_languages_fold (name) : NULL;
  g_autofree char *b = tidy != NULL ? mm_languages_fold (tidy) : NULL;

  return a != NULL && g_strcmp0 (a, b) == 0;
}

static char *
list_replies (const MmQuestion *question)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < question->replies->len; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? "; " : "",
                            g_array_index (question->replies, MmReply, i).label);

  return g_string_free (list, FALSE);
}

/* Instructions and a cover often come before the worksheet that holds the list. */
static int
rate_table (const MmTable *table, const char *wanted)
{
  if (wanted != NULL)
    return g_strcmp0 (table->name, wanted) == 0 ? 2 : is_named (table->name, wanted);
  if (table->overflows)
    return 3;
  if (table->rows->len < 2)
    return (int) table->rows->len;

  return mm_guess_top (table).two_columns ? 3 : 2;
}

static const MmTable *
choose_table (GPtrArray *book, const char *wanted, MmPlan *plan)
{
  const MmQuestion *question = &plan->questions[MM_ASK_WORKSHEET];
  const MmTable *best = NULL;
  int best_rating = 0;

  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *table = book->pdata[i];
      int rating = rate_table (table, wanted);

      if (table->name != NULL && (table->rows->len > 0 || table->overflows))
        mm_plan_offer (plan, MM_ASK_WORKSHEET, table->name, table->name, NULL);
      if (rating > best_rating)
        {
          best = table;
          best_rating = rating;
        }
    }

  if (best == NULL && wanted != NULL)
    {
      g_autofree char *names = list_replies (question);

      if (*names != '\0')
        mm_refuse (&plan->error, _ ("There is no worksheet “%s”. The choices are: %s"), wanted,
                   names);
      else
        mm_refuse (&plan->error, _ ("The file has no worksheets to choose from."));
    }
  else if (best != NULL && question->replies->len > 1)
    mm_plan_ask (plan, MM_ASK_WORKSHEET,
                 best->subject == MM_SUBJECT_CARD ? _ ("Note Type") : _ ("Worksheet"),
                 best->name != NULL ? best->name : "", TRUE);

  return best;
}

static char *
print_row (const MmTableRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint column = 0; column < row->n_cells; column++)
    if (row->cells[column].text != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", row->cells[column].text);

  return mm_cell_tidy (text->str);
}

/* To name a column by a cell of ROW is to say that it is the heading row. */
static gboolean
names_a_column (const MmTableRow *row, const char *answer)
{
  for (guint column = 0; answer != NULL && column < row->n_cells; column++)
    if (answer[strspn (answer, "0123456789 ")] != '\0' &&
        is_named (row->cells[column].text, answer))
      return TRUE;

  return FALSE;
}

static void
settle_top (MmReading *self, const MmTop *top, const MmAnswers *answers, MmPlan *plan)
{
  const MmTableRow *row = mm_table_get_row (self->table, top->candidate);
  const char *answer = answers->values[MM_ASK_HEADING];
  g_autofree char *example = print_row (row);
  gboolean heading = top->is_heading || names_a_column (row, answers->values[MM_ASK_FIRST]) ||
                     names_a_column (row, answers->values[MM_ASK_SECOND]);

  heading = answer != NULL ? g_str_equal (answer, "yes") : heading && !self->table->has_headings;
  self->top = top->candidate;
  self->start = top->candidate + heading;
  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    self->headings[column] =
        heading ? mm_table_row_get_cell (row, column)->text : self->table->headings[column];

  if (self->table->has_headings)
    return;

  mm_plan_ask (plan, MM_ASK_HEADING, _ ("First Row"), heading ? "yes" : "no", top->doubtful);
  mm_plan_offer (plan, MM_ASK_HEADING, "yes", _ ("Headings"), example);
  mm_plan_offer (plan, MM_ASK_HEADING, "no", _ ("A pair"), example);
}

static guint
find_column (const MmReading *self, const char *answer)
{
  g_autofree char *tidy = mm_cell_tidy (answer);
  guint64 number;

  if (tidy != NULL &&
      g_ascii_string_to_unsigned (tidy, 10, 1, self->table->n_columns, &number, NULL))
    return number - 1;

  for (guint column = 0; tidy != NULL && column < self->table->n_columns; column++)
    if (is_named (self->headings[column], tidy))
      return column;

  return MM_NO_COLUMN;
}

static void
offer_columns (const MmReading *self, MmAsk ask, MmPlan *plan)
{
  for (guint column = 0; column < self->table->n_columns; column++)
    {
      const char *heading = self->headings[column];
      g_autofree char *value = g_strdup_printf ("%u", column + 1);
      /* Translators: a column's number, then its heading. */
      g_autofree char *label = heading != NULL
                                   ? g_strdup_printf (_ ("Column %u, %s"), column + 1, heading)
                                   : g_strdup_printf (_ ("Column %u"), column + 1);

      if (self->columns.examples[column] != NULL)
        mm_plan_offer (plan, ask, value, label, self->columns.examples[column]);
    }
}

static gboolean
settle_columns (MmReading *self, gboolean two_columns, const MmAnswers *answers, MmPlan *plan)
{
  const char *const *wanted = (const char *const *) answers->values + MM_ASK_FIRST;
  guint named[] = { find_column (self, wanted[0]), find_column (self, wanted[1]) };
  guint *sides = self->columns.sides;
  guint n_fields = 0;

  self->columns =
      mm_guess_columns (self->table, self->start, two_columns ? 2 : 1, self->headings, named);
  if (sides[1] == MM_NO_COLUMN)
    sides[1] = sides[0];
  if (!two_columns && wanted[0] == NULL && wanted[1] == NULL && sides[0] != sides[1] &&
      self->columns.n_filled[sides[1]] > self->columns.n_filled[sides[0]])
    sides[0] = sides[1];
  self->both_needed = two_columns || wanted[1] != NULL;

  for (guint column = 0; column < self->table->n_columns; column++)
    n_fields +=
        self->columns.examples[column] != NULL && self->table->roles[column] < MM_COLUMN_DECK;

  for (guint side = 0; side < 2; side++)
    {
      const MmQuestion *question = &plan->questions[MM_ASK_FIRST + side];
      g_autofree char *value = g_strdup_printf ("%u", sides[side] + 1);
      g_autofree char *choices = NULL;

      offer_columns (self, MM_ASK_FIRST + side, plan);
      if (wanted[side] != NULL && named[side] == MM_NO_COLUMN)
        {
          choices = list_replies (question);
          return mm_refuse (&plan->error, _ ("There is no column “%s”. The choices are: %s"),
                            wanted[side], choices);
        }
      if (question->replies->len > 1)
        mm_plan_ask (plan, MM_ASK_FIRST + side, side == 0 ? _ ("First Side") : _ ("Second Side"),
                     value, n_fields > 2);
    }

  return TRUE;
}

gboolean
mm_reading_settle (MmReading *self, GPtrArray *book, const MmAnswers *answers, MmPlan *plan)
{
  MmTop top;

  *self = (MmReading){ .table = choose_table (book, answers->values[MM_ASK_WORKSHEET], plan) };
  if (self->table == NULL || !mm_table_check (self->table, &plan->error) ||
      self->table->rows->len == 0)
    return FALSE;

  top = mm_guess_top (self->table);
  settle_top (self, &top, answers, plan);

  return settle_columns (self, top.two_columns, answers, plan) &&
         self->columns.sides[0] != MM_NO_COLUMN;
}
