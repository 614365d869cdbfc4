/* SPDX-License-Identifier: MIT */

#include "formats/mm-table.h"

#include "deck/mm-names.h"

/* Far more than a side holds, even with markup. The rest of a longer cell is not copied. */
#define MAX_CELL_BYTES 65536

typedef struct
{
  const char *p;
  char stops[4]; /* what ends a cell */
  guint line;
} Reader;

static void
row_clear (gpointer data)
{
  MmRow *row = data;

  for (guint i = 0; i < MM_TABLE_COLUMNS; i++)
    g_free (row->cells[i]);
}

const char *
mm_table_next_line (const char *p)
{
  p += strcspn (p, "\r\n");
  if (*p == '\r')
    p++;

  return *p == '\n' ? p + 1 : p;
}

/* The quote that closes the cell which opens at START, or NULL if it is not a quoted cell. */
static const char *
find_closing_quote (const Reader *reader, const char *start)
{
  const char *quote = *start == '"' ? strchr (start + 1, '"') : NULL;

  while (quote != NULL && quote[1] == '"')
    quote = strchr (quote + 2, '"');

  if (quote == NULL || (strchr (reader->stops, quote[1]) == NULL &&
                        strchr (reader->stops, quote[1 + strspn (quote + 1, " ")]) == NULL))
    return NULL;

  return quote;
}

/* Steps over a cell, and returns its text if that is WANTED. */
static char *
read_cell (Reader *reader, gboolean wanted)
{
  const char *start = reader->p + strspn (reader->p, " ");
  const char *closing = find_closing_quote (reader, start);
  const char *rest = closing != NULL ? closing : start;
  g_autoptr (GString) text = NULL;

  reader->p = rest + strcspn (rest, reader->stops);
  if (reader->p == start || (!wanted && closing == NULL))
    return NULL;

  text = g_string_new_len (start, closing != NULL ? 0 : reader->p - start);
  for (const char *p = start + 1; closing != NULL && p < closing; p += *p == '"' ? 2 : 1)
    {
      g_string_append_c (text, *p);
      reader->line += *p == '\n' || (*p == '\r' && p[1] != '\n');
    }

  return wanted ? mm_name_tidy (g_string_truncate (text, MAX_CELL_BYTES)->str) : NULL;
}

/* Returns whether the row holds anything. */
static gboolean
read_row (Reader *reader, MmRow *row)
{
  gboolean filled = FALSE;

  for (;; reader->p++)
    {
      g_autofree char *cell = read_cell (reader, row->n_cells < MM_TABLE_COLUMNS);

      if (cell != NULL)
        {
          row->cells[row->n_cells] = g_steal_pointer (&cell);
          filled = TRUE;
        }
      row->n_cells++;

      if (strchr ("\r\n", *reader->p) != NULL)
        break;
    }

  reader->p = mm_table_next_line (reader->p);
  reader->line++;

  return filled;
}

GArray *
mm_table_parse (const char *text, char separator, guint first_line, guint max_rows)
{
  Reader reader = { .p = text, .stops = { '\r', '\n', separator }, .line = first_line };
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MmRow));

  g_array_set_clear_func (rows, row_clear);
  while (*reader.p != '\0' && rows->len < max_rows)
    {
      MmRow row = { .line = reader.line };

      if (read_row (&reader, &row))
        g_array_append_val (rows, row);
    }

  return rows;
}
