/* SPDX-License-Identifier: MIT */

#include "import/mm-list-layout.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "import/mm-guess-heading-row.h"
#include "import/mm-languages.h"

static char *
print_row (const MmTableRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint column = 0; column < row->n_cells; column++)
    if (row->cells[column].text != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", row->cells[column].text);

  return mm_cell_tidy (text->str);
}

/* Whether the user named a column by a cell of ROW, which must then be the heading row. */
static gboolean
names_a_column (const MmTableRow *row, const char *wanted)
{
  for (guint column = 0; wanted != NULL && column < row->n_cells; column++)
    if (wanted[strspn (wanted, "0123456789 ")] != '\0' &&
        mm_languages_same_name (row->cells[column].text, wanted))
      return TRUE;

  return FALSE;
}

static void
settle_top (MmListLayout *self,
            const MmHeadingRow *top,
            const MmImportOptions *options,
            MmPlan *plan)
{
  const MmTableRow *row = mm_table_get_row (self->table, top->candidate);
  const char *wanted = options->values[MM_IMPORT_HEADING];
  g_autofree char *example = print_row (row);
  gboolean heading = top->is_heading ||
                     names_a_column (row, options->values[MM_IMPORT_FIRST_SIDE]) ||
                     names_a_column (row, options->values[MM_IMPORT_SECOND_SIDE]);

  heading = wanted != NULL ? g_str_equal (wanted, "yes") : heading && !self->table->has_headings;
  self->top = top->candidate;
  self->start = top->candidate + heading;
  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    self->headings[column] =
        heading ? mm_table_row_get_cell (row, column)->text : self->table->headings[column];

  if (self->table->has_headings)
    return;

  mm_plan_set_guess (plan, MM_IMPORT_HEADING, _ ("First Row"), heading ? "yes" : "no",
                     top->doubtful);
  mm_plan_add_alternative (plan, MM_IMPORT_HEADING, "yes", _ ("Headings"), example);
  mm_plan_add_alternative (plan, MM_IMPORT_HEADING, "no", _ ("A pair"), example);
}

static guint
find_column (const MmListLayout *self, const char *wanted)
{
  g_autofree char *tidy = mm_cell_tidy (wanted);
  guint64 number;

  if (tidy != NULL &&
      g_ascii_string_to_unsigned (tidy, 10, 1, self->table->n_columns, &number, NULL))
    return number - 1;

  for (guint column = 0; tidy != NULL && column < self->table->n_columns; column++)
    if (mm_languages_same_name (self->headings[column], tidy))
      return column;

  return MM_NO_COLUMN;
}

static void
offer_columns (const MmListLayout *self, MmImportOption option, MmPlan *plan)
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
        mm_plan_add_alternative (plan, option, value, label, self->columns.examples[column]);
    }
}

static gboolean
settle_columns (MmListLayout *self,
                gboolean two_columns,
                const MmImportOptions *options,
                MmPlan *plan)
{
  const char *const *wanted = (const char *const *) options->values + MM_IMPORT_FIRST_SIDE;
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
      const MmGuess *guess = &plan->guesses[MM_IMPORT_FIRST_SIDE + side];
      g_autofree char *value = g_strdup_printf ("%u", sides[side] + 1);
      g_autofree char *choices = NULL;

      offer_columns (self, MM_IMPORT_FIRST_SIDE + side, plan);
      if (wanted[side] != NULL && named[side] == MM_NO_COLUMN)
        {
          choices = mm_plan_list_alternatives (plan, MM_IMPORT_FIRST_SIDE + side);
          return mm_refuse (&plan->error, _ ("There is no column “%s”. The choices are: %s"),
                            wanted[side], choices);
        }
      if (guess->alternatives->len > 1)
        mm_plan_set_guess (plan, MM_IMPORT_FIRST_SIDE + side,
                           side == 0 ? _ ("First Side") : _ ("Second Side"), value, n_fields > 2);
    }

  return TRUE;
}

static gboolean
is_dash (const char *text)
{
  return text != NULL && g_strv_contains ((const char *const[]){ "-", "–", "—", NULL }, text);
}

MmCell
mm_list_layout_get_side (const MmListLayout *self, const MmTableRow *row, guint side)
{
  const MmCell *cell = mm_table_row_get_cell (row, self->columns.sides[side]);

  return self->dash_is_empty[side] && is_dash (cell->text) ? (MmCell){ 0 } : *cell;
}

/* One dash may be a minus sign, but people fill the gaps of a table with the same one. */
static gboolean
repeats_a_dash (const MmTable *table, guint column)
{
  const char *last = NULL;

  for (guint i = 0; i < table->rows->len; i++)
    {
      const char *text = mm_table_row_get_cell (mm_table_get_row (table, i), column)->text;

      if (is_dash (text) && g_strcmp0 (text, last) == 0)
        return TRUE;
      last = is_dash (text) ? text : last;
    }

  return FALSE;
}

gboolean
mm_list_layout_find (MmListLayout *self,
                     const MmTable *table,
                     const MmImportOptions *options,
                     MmPlan *plan)
{
  MmHeadingRow top;

  *self = (MmListLayout){ .table = table };
  if (!mm_table_check (table, &plan->error) || table->rows->len == 0)
    return FALSE;

  top = mm_guess_heading_row (table);
  settle_top (self, &top, options, plan);

  if (!settle_columns (self, top.two_columns, options, plan))
    return FALSE;

  for (guint side = 0; side < 2; side++)
    self->dash_is_empty[side] = repeats_a_dash (table, self->columns.sides[side]);

  return self->columns.sides[0] != MM_NO_COLUMN;
}
