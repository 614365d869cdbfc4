/* SPDX-License-Identifier: MIT */

#include "formats/mm-typed-list.h"

/* "1. dog - Hund" and "• dog - Hund": the start of the line is not part of the pair. */
static void
drop_bullets (MmTable *table)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^(?:\\d+[.)] (?=.)|\\d+[.)、](?=\\D)|[-*•] (?=.))", G_REGEX_OPTIMIZE, 0, NULL);
  int *lengths = g_new0 (int, table->rows->len + 1);
  guint64 last = 0;
  guint n_bullets = 0;
  guint n_lines = 0;

  for (guint i = 0; i < table->rows->len; i++)
    {
      const char *text = mm_table_get_row (table, i)->cells[0].text;
      g_autoptr (GMatchInfo) match = NULL;

      n_lines += mm_table_get_row (table, i)->n_filled > 1;
      if (text != NULL && g_regex_match (regex, text, 0, &match))
        {
          guint64 number = g_ascii_strtoull (text, NULL, 10);

          g_match_info_fetch_pos (match, 0, NULL, &lengths[i]);
          n_bullets += !g_ascii_isdigit (*text) || number == last + 1 || (number == 1 && last > 1);
          last = number;
        }
    }

  /* In a list of pairs, titles and subheadings have no number. */
  if (2 * n_lines < table->rows->len)
    n_lines = table->rows->len;

  for (guint i = 0; i < table->rows->len && 3 * n_bullets >= 2 * n_lines; i++)
    if (lengths[i] > 0)
      mm_table_get_row (table, i)->cells[0].text += lengths[i];
  g_free (lengths);
}

/* Markdown's "**dog** - Hund". */
static void
drop_emphasis (MmTable *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    {
      MmCell *cell = mm_table_get_row (table, i)->cells;
      gsize length = cell->text != NULL ? strlen (cell->text) : 0;

      if (length > 4 && g_str_has_prefix (cell->text, "**") && g_str_has_suffix (cell->text, "**"))
        cell->text =
            g_string_chunk_insert_len (table->strings, cell->text + 2, (gssize) length - 4);
    }
}

static gboolean
has_labels_by_turns (const MmTable *table)
{
  const char *labels[2] = { NULL };
  guint n_labelled = 0;

  for (guint i = 0; i < table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);

      if (row->n_filled == 1)
        continue;
      if (n_labelled < 2)
        labels[n_labelled] = row->cells[0].text;
      if (row->n_cells != 2 || g_strcmp0 (row->cells[0].text, labels[n_labelled++ % 2]) != 0)
        return FALSE;
    }

  return n_labelled >= 4 && g_strcmp0 (labels[0], labels[1]) != 0;
}

/* "Q: …" and "A: …" on lines of their own are one pair. */
static void
join_labelled (MmTable *table)
{
  MmTableRow *rows = (MmTableRow *) (gpointer) table->rows->data;
  MmTableRow *open = NULL;
  guint n_kept = 0;

  for (guint i = 0; i < table->rows->len; i++)
    {
      MmTableRow row = rows[i];

      if (row.n_filled > 1 && open != NULL)
        {
          open->cells[0] = open->cells[1];
          open->cells[1] = row.cells[1];
          open = NULL;
          continue;
        }

      rows[i] = rows[n_kept];
      rows[n_kept] = row;
      open = row.n_filled > 1 ? &rows[n_kept] : open;
      n_kept++;
    }

  if (open != NULL)
    {
      open->cells[0] = open->cells[1];
      open->n_cells = open->n_filled = 1;
    }
  g_array_set_size (table->rows, n_kept);
}

void
mm_typed_list_tidy (MmTable *table)
{
  drop_bullets (table);
  drop_emphasis (table);
  if (has_labels_by_turns (table))
    join_labelled (table);
}

void
mm_typed_list_close_gaps (MmTable *table)
{
  gboolean ragged = FALSE;

  for (guint i = 0; i < table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);

      if (row->n_filled > 2 || row->cells[0].text == NULL)
        return;
      ragged |= row->n_filled == 2 && row->n_cells < table->n_columns;
    }

  for (guint i = 0; i < table->rows->len && ragged; i++)
    {
      MmTableRow *row = &g_array_index (table->rows, MmTableRow, i);

      row->cells[row->n_filled - 1] = row->cells[row->n_cells - 1];
      row->n_cells = row->n_filled;
      table->n_columns = 2;
    }
}
