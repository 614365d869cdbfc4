/* SPDX-License-Identifier: MIT */

#include "formats/mm-typed-list.h"

#include <glib/gi18n.h>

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

/* Which of the two LABELS the ROW has before its text, or else -1. */
static int
find_label (const MmTableRow *row, const char *const *labels)
{
  for (int i = 0; i < 2; i++)
    if (row->n_cells == 2 && g_strcmp0 (row->cells[0].text, labels[i]) == 0)
      return i;

  return -1;
}

/* Finds the first two LABELS that start very many rows, and tells whether those come by turns. */
static gboolean
has_labels_by_turns (const MmTable *table, const char **labels)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_rows = 0;
  guint most = 0;
  guint n_pairs = 0;
  int last = 1;

  for (guint i = 0; i < table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      guint count;

      if (row->n_cells != 2 || row->n_filled != 2)
        continue;

      count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, row->cells[0].text)) + 1;
      g_hash_table_insert (counts, (char *) row->cells[0].text, GUINT_TO_POINTER (count));
      most = MAX (most, count);
      n_rows++;
    }

  for (guint i = 0; i < table->rows->len && most >= 2; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      const char *text = row->cells[0].text;
      int label;

      if (labels[1] == NULL && text != NULL && g_strcmp0 (text, labels[0]) != 0 &&
          10 * GPOINTER_TO_UINT (g_hash_table_lookup (counts, text)) >= 8 * most)
        labels[labels[0] != NULL] = text;
      label = text != NULL ? find_label (row, labels) : -1;
      n_pairs += last == 0 && label == 1;
      last = label >= 0 ? label : last;
    }

  /* Two pairs are enough only where there is nothing else. */
  return 10 * n_pairs >= 8 * most &&
         (n_pairs >= 3 ? 6 * n_pairs >= n_rows : n_pairs == 2 && n_rows <= 5);
}

/* "Q: …" and "A: …" on lines of their own are one pair. A title may stand above them. */
static void
join_labelled (MmTable *table, const char *const *labels, MmNotes *notes)
{
  MmCell *open = NULL;

  for (guint i = 0; i < table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      int label = find_label (row, labels);

      if (label == 0)
        {
          open = row->cells;
          open[0] = open[1];
          open[1] = (MmCell){ 0 };
          continue;
        }
      if (i == 0 && row->n_filled == 1)
        continue;

      if (label == 1 && open != NULL)
        {
          open[1] = row->cells[1];
          open = NULL;
        }
      else
        mm_notes_pass_over (notes, table->subject, row->number,
                            _ ("Text around the list is not read."));
      memset (row->cells, 0, row->n_cells * sizeof (MmCell));
    }
  mm_table_recount (table);
}

void
mm_typed_list_tidy (MmTable *table, MmNotes *notes)
{
  const char *labels[2] = { NULL };

  drop_bullets (table);
  if (has_labels_by_turns (table, labels))
    join_labelled (table, labels, notes);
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

/* The bracket that opens the meaning in a cell such as "martelo (hammer)", or NULL. */
static const char *
find_bracket (const char *text)
{
  guint depth = 0;

  if (text == NULL || !(g_str_has_suffix (text, ")") || g_str_has_suffix (text, "）")))
    return NULL;

  for (const char *p = text + strlen (text) - 1; p > text; p--)
    if (*p == ')' || g_str_has_prefix (p, "）"))
      depth++;
    else if ((*p == '(' || g_str_has_prefix (p, "（")) && --depth == 0)
      /* "sin(x)" and "ami(e)" are one word. */
      return *p != '(' || p[-1] == ' ' || g_unichar_iswide (g_utf8_get_char (g_utf8_prev_char (p)))
                 ? p
                 : NULL;

  return NULL;
}

gboolean
mm_typed_list_has_brackets (const char *text)
{
  static const MmSeparator whole = { "\n" };
  g_auto (MmSplitter) splitter = { .separator = &whole, .p = text };
  g_autoptr (GHashTable) meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) words = g_string_new (NULL);
  gboolean doubtful = FALSE;
  guint n_lines = 0;
  guint n_pairs = 0;

  while (splitter.p - text < MM_SAMPLE_BYTES && mm_splitter_next (&splitter))
    {
      g_autofree char *line = mm_cell_tidy (splitter.cells[0]);
      const char *bracket = find_bracket (line);

      if (line == NULL || mm_separator_is_comment (line))
        continue;

      /* The first line may be a title. */
      n_lines += bracket != NULL || words->len > 0;
      g_string_append_len (words, splitter.cells[0],
                           bracket != NULL
                               ? g_strrstr (splitter.cells[0], *bracket == '(' ? "(" : "（") -
                                     splitter.cells[0]
                               : -1);
      g_string_append_c (words, '\n');
      n_pairs += bracket != NULL;
      if (bracket != NULL)
        g_hash_table_add (meanings, g_strdup (bracket));
    }

  /* What repeats is grammar, as in "Hund (m)". */
  return n_pairs >= 2 && 6 * n_pairs >= 5 * n_lines &&
         10 * g_hash_table_size (meanings) >= 8 * n_pairs && strchr (words->str, '\t') == NULL &&
         *mm_separator_guess (words->str, NULL, &doubtful).mark == '\t';
}

void
mm_typed_list_split_brackets (MmTable *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    {
      MmTableRow *row = &g_array_index (table->rows, MmTableRow, i);
      char *bracket = (char *) find_bracket (row->cells[0].text);
      char *meaning;

      if (bracket == NULL)
        continue;

      meaning = g_utf8_next_char (bracket);
      *g_utf8_prev_char (meaning + strlen (meaning)) = '\0';
      *bracket = '\0';
      g_strchomp ((char *) row->cells[0].text);
      row->cells = g_renew (MmCell, row->cells, 2);
      row->cells[1] = (MmCell){ .text = *g_strstrip (meaning) != '\0' ? meaning : NULL };
      row->n_cells = 2;
    }
  mm_table_recount (table);
}
