/* SPDX-License-Identifier: MIT */

#include "formats/mm-table.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"

/* Leaves room for rows that are passed over, and for groups that are left out. */
#define MAX_ROWS (2 * MM_MAX_DECK_PAIRS)
#define MAX_BOOK_BYTES 32000000

/* What a cell counts for, besides its text. */
#define CELL_BYTES 24

/* Longer cells are cut. What is left is still too long for a side, so no cut text becomes a card.
 */
#define MAX_CELL_CHARS (2 * MM_MAX_SIDE_CHARS + 64)

static void
row_clear (gpointer data)
{
  g_free (((MmTableRow *) data)->cells);
}

static void
table_free (gpointer data)
{
  MmTable *self = data;

  g_free (self->name);
  g_array_unref (self->rows);
  mm_notes_free (self->notes);
  g_string_chunk_free (self->strings);
  g_free (self);
}

GPtrArray *
mm_book_new (void)
{
  return g_ptr_array_new_with_free_func (table_free);
}

MmTable *
mm_book_add_table (GPtrArray *book, const char *name, MmSubject subject)
{
  MmTable *self = g_new0 (MmTable, 1);

  self->name = mm_cell_tidy (name);
  self->subject = subject;
  self->notes = mm_notes_new ();
  self->rows = g_array_new (FALSE, FALSE, sizeof (MmTableRow));
  g_array_set_clear_func (self->rows, row_clear);
  self->strings = g_string_chunk_new (4096);
  self->size = book->len > 0 ? ((MmTable *) book->pdata[book->len - 1])->size : 0;
  g_ptr_array_add (book, self);

  return self;
}

char *
mm_cell_tidy (const char *text)
{
  char *tidy = text != NULL ? mm_name_tidy (text) : NULL;

  if (tidy == NULL || g_utf8_strlen (tidy, -1) <= MAX_CELL_CHARS)
    return tidy;

  *g_utf8_offset_to_pointer (tidy, MAX_CELL_CHARS) = '\0';

  return tidy;
}

gboolean
mm_cell_is_number (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_isdigit (g_utf8_get_char (p)) && strchr (".,-#)", *p) == NULL &&
        !(p > text && (g_str_has_prefix (p, "E+") || g_str_has_prefix (p - 1, "E+"))))
      return FALSE;

  return TRUE;
}

GUnicodeScript
mm_cell_get_script (const char *text)
{
  /* A sample of a text may end within a character. */
  for (const char *p = text; *p != '\0' && *p != '\r' && *p != '\n';
       p = g_utf8_find_next_char (p, NULL))
    {
      gunichar c = g_utf8_get_char_validated (p, -1);
      GUnicodeScript script =
          g_unichar_isalpha (c) ? g_unichar_get_script (c) : G_UNICODE_SCRIPT_COMMON;

      if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
        return G_UNICODE_SCRIPT_HAN;
      if (script != G_UNICODE_SCRIPT_COMMON)
        return script;
    }

  return G_UNICODE_SCRIPT_COMMON;
}

gboolean
mm_cell_has_letters (const char *text)
{
  return text != NULL && mm_cell_get_script (text) != G_UNICODE_SCRIPT_COMMON;
}

gboolean
mm_cell_is_filled (const MmCell *cell)
{
  return cell->text != NULL || cell->picture != NULL || cell->sound != NULL;
}

const char *
mm_cell_get_formula_fault (void)
{
  return _ ("A formula in LaTeX or MathJax cannot be shown on a card.");
}

static const char *
keep (MmTable *self, const char *text)
{
  if (text == NULL)
    return NULL;

  self->size += strlen (text) + 1;
  self->overflows |= self->size > MAX_BOOK_BYTES;

  return g_string_chunk_insert (self->strings, text);
}

void
mm_table_set_cell (MmTable *self, guint column, const MmCell *cell)
{
  if (column < MM_TABLE_COLUMNS && !self->overflows)
    self->next[column] = (MmCell){ keep (self, cell->text), keep (self, cell->picture),
                                   keep (self, cell->sound), cell->fault };
}

/* Of the first N_CELLS in ROW. */
static void
count_cells (MmTableRow *row, guint n_cells)
{
  row->n_cells = row->n_filled = 0;
  for (guint column = 0; column < n_cells; column++)
    {
      row->n_filled += mm_cell_is_filled (&row->cells[column]);
      if (mm_cell_is_filled (&row->cells[column]) || row->cells[column].fault != NULL)
        row->n_cells = column + 1;
    }
}

void
mm_table_end_row (MmTable *self, guint number, guint times)
{
  MmTableRow row = { .cells = self->next };

  count_cells (&row, MM_TABLE_COLUMNS);
  if (row.n_filled > 0)
    {
      self->n_columns = MAX (self->n_columns, row.n_cells);
      self->overflows |= times > MAX_ROWS - self->rows->len;
    }
  for (guint i = 0; row.n_filled > 0 && i < times && !self->overflows; i++)
    {
      row.number = number + i;
      row.cells = g_memdup2 (self->next, row.n_cells * sizeof (MmCell));
      g_array_append_val (self->rows, row);
      self->size += sizeof row + row.n_cells * CELL_BYTES;
      self->overflows = self->size > MAX_BOOK_BYTES;
    }
  memset (self->next, 0, row.n_cells * sizeof (MmCell));
}

void
mm_table_recount (MmTable *self)
{
  MmTableRow *rows = (MmTableRow *) (gpointer) self->rows->data;
  guint n_kept = 0;

  self->n_columns = 0;
  for (guint i = 0; i < self->rows->len; i++)
    {
      MmTableRow row = rows[i];

      count_cells (&row, row.n_cells);
      if (row.n_filled == 0)
        continue;

      rows[i] = rows[n_kept];
      rows[n_kept++] = row;
      self->n_columns = MAX (self->n_columns, row.n_cells);
    }
  g_array_set_size (self->rows, n_kept);
}

void
mm_table_end_sheet_row (MmTable *self,
                        guint number,
                        guint times,
                        gboolean is_hidden,
                        MmReadHidden hidden)
{
  MmTableRow row = { .cells = self->next };

  count_cells (&row, is_hidden ? MM_TABLE_COLUMNS : 0);
  if (row.n_filled > 0)
    self->hides_cells = TRUE;
  if (row.n_filled > 0 && hidden < MM_READ_ALL)
    {
      for (guint i = 0; i < times && self->n_hidden_rows++ < MAX_ROWS; i++)
        mm_notes_pass_over (self->notes, MM_SUBJECT_ROW, number + i,
                            _ ("Hidden rows are not read."));
      times = 0;
    }
  mm_table_end_row (self, number, times);
}

void
mm_table_set_heading (MmTable *self, guint column, const char *text)
{
  g_autofree char *tidy = mm_cell_tidy (text);

  if (column < MM_TABLE_COLUMNS)
    self->headings[column] = keep (self, tidy);
}

gboolean
mm_book_refuse (GError **error)
{
  return mm_refuse (error, _ ("The file holds more text than the game can take. Save a copy with "
                              "only the columns and worksheets that you need."));
}

gboolean
mm_table_check (const MmTable *self, GError **error)
{
  if (self->size > MAX_BOOK_BYTES)
    return mm_book_refuse (error);

  return mm_limits_check_pairs (self->overflows ? G_MAXUINT : 0, error);
}

const MmTableRow *
mm_table_get_row (const MmTable *self, guint index)
{
  return &g_array_index (self->rows, MmTableRow, index);
}

const MmCell *
mm_table_row_get_cell (const MmTableRow *row, guint column)
{
  static const MmCell empty;

  return column < row->n_cells ? &row->cells[column] : &empty;
}
