/* SPDX-License-Identifier: MIT */

#include "formats/mm-typed-list.h"

#include "formats/mm-separator.h"

static const char *
find_in (const char *start, const char *end, const char *mark)
{
  return g_strstr_len (start, end - start, mark);
}

static const char *
end_piece (const char *piece, const char *row_mark)
{
  const char *end = piece;

  while (*end != '\0' && (*end != *row_mark || strncmp (end, row_mark, strlen (row_mark)) != 0))
    end++;

  return end;
}

/* Whether ROW_MARK cuts TEXT into pairs. In a text of several lines, every piece must be one. */
static gboolean
cuts_into_pairs (const char *text, const char *row_mark, const char *mark, gboolean strictly)
{
  guint n_pairs = 0;

  for (const char *piece = text + strspn (text, "\r\n");
       *piece != '\0' && piece - text < MM_SAMPLE_BYTES;)
    {
      const char *end = end_piece (piece, row_mark);
      const char *found = find_in (piece, end, mark);

      if (found == NULL && (strictly || n_pairs == 0))
        return FALSE;
      if (found != NULL && strictly &&
          (memchr (piece, '\n', found - piece) != NULL || (*mark == ',' && found[1] == ' ') ||
           (*mark == '\t' && find_in (found + 1, end, mark) != NULL)))
        return FALSE;

      n_pairs += found != NULL;
      piece = *end != '\0' ? end + strlen (row_mark) : end;
      piece += strspn (piece, " \r\n");
    }

  return n_pairs >= 2;
}

/* A piece with no MARK belongs to the meaning before it. */
static void
unfold (char *text, const char *row_mark, const char *mark)
{
  char *cut = g_strdelimit (text, "\r\n", ' ') + (end_piece (text, row_mark) - text);

  while (*cut != '\0')
    {
      char *piece = cut + strlen (row_mark);
      char *end = piece + (end_piece (piece, row_mark) - piece);

      if (find_in (piece, end, mark) != NULL || piece + strspn (piece, " ") >= end)
        {
          memset (cut, ' ', strlen (row_mark));
          *cut = '\n';
        }
      cut = end;
    }
}

const char *
mm_typed_list_unfold (char *text, const char *mark)
{
  static const char *const inner[] = { "\t", MM_DASH, ",", "=", ":", "|", ";" };
  const char *start = text + strspn (text, "\r\n");
  const char *end = g_strchomp (text) + strlen (text);
  gboolean one_line = start >= end || strpbrk (start, "\r\n") == NULL;
  const char *last = end;

  /* The mark between pairs also ends the last one. */
  while (last > text && end - last < 8 && strchr (MM_SYMBOLS, last[-1]) != NULL)
    last--;

  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *row_mark = g_strdup (i == 0 ? last : i == 1 ? ";" : "|");

      if (*row_mark == '\0' || (!one_line && (i > 0 || !g_str_equal (row_mark, ";"))))
        continue;

      for (gsize k = 0; k < (mark != NULL ? 1 : G_N_ELEMENTS (inner)); k++)
        {
          const char *between = mark != NULL ? mark : inner[k];

          if (cuts_into_pairs (text, row_mark, between, !one_line))
            {
              unfold (text, row_mark, between);
              return between;
            }
        }
    }

  return NULL;
}

static gboolean
come_in_twos (const char *text)
{
  MmSplitter splitter = { .p = text };
  guint n_lines = 0;
  guint n_pairs = 0;

  for (;; mm_splitter_skip_line (&splitter))
    {
      char first = splitter.p[strspn (splitter.p, " ")];

      if (first != '\0' && first != '\r' && first != '\n')
        {
          if (++n_lines > 2)
            return FALSE;
          continue;
        }
      if (n_lines == 1)
        return FALSE;

      n_pairs += n_lines == 2;
      n_lines = 0;
      if (first == '\0')
        return n_pairs >= 2;
    }
}

/* Whether nearly every second line is in another script than the one before, or twice as long. */
static gboolean
alternate (const char *text)
{
  static const MmSeparator whole = { "\n" };
  g_auto (MmSplitter) splitter = { .separator = &whole, .p = text };
  g_autofree char *first = NULL;
  guint n_pairs = 0;
  guint n_translated = 0;
  guint n_explained = 0;

  while (splitter.p - text < MM_SAMPLE_BYTES && mm_splitter_next (&splitter))
    if (first == NULL)
      first = g_strdup (splitter.cells[0]);
    else if (splitter.cells[0] != NULL)
      {
        n_pairs++;
        n_translated += mm_cell_get_script (splitter.cells[0]) != mm_cell_get_script (first);
        n_explained += strlen (splitter.cells[0]) >= 2 * strlen (first);
        g_clear_pointer (&first, g_free);
      }

  return (n_pairs >= 3 && 10 * n_translated >= 9 * n_pairs) ||
         (n_pairs >= 4 && 10 * n_explained >= 8 * n_pairs);
}

gboolean
mm_typed_list_has_side_per_line (const char *text)
{
  return come_in_twos (text) || alternate (text);
}

void
mm_typed_list_join_bullets (char *text)
{
  g_autofree char *sample = g_strndup (text, strnlen (text, MM_SAMPLE_BYTES));
  g_autoptr (GRegex) bullet = g_regex_new ("^ *(\\d+[.)]|[-*]|•)\\t[^\\t\\n]{1,200}( [-=] |–|: )",
                                           G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint n_tabs = 0;
  guint n_bullets = 0;

  for (const char *p = sample; *p != '\0'; p++)
    n_tabs += *p == '\t';
  for (g_regex_match (bullet, sample, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    n_bullets++;

  if (n_bullets > 0 && 10 * n_bullets >= 9 * n_tabs)
    g_strdelimit (text, "\t", ' ');
}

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
