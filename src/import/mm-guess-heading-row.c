/* SPDX-License-Identifier: MIT */

#include "import/mm-guess-heading-row.h"

#include "import/mm-heading.h"

#define MAX_TITLES 3
#define MAX_PREAMBLE 10
#define N_SAMPLED 40

/* A cell is taken for a heading if it is unlike at least this many cells under it. */
#define N_CONVINCING 8

typedef gboolean (*Trait) (const char *text);

static gboolean
has_two_columns (const MmTable *table)
{
  guint n_titles = 0;
  guint n_double = 0;

  for (guint i = 0; i < table->rows->len; i++)
    if (mm_table_get_row (table, i)->n_filled > 1)
      n_double++;
    else if (n_double == 0 && n_titles < MAX_TITLES)
      n_titles++;

  /* A title and headings, with no pairs under them yet. */
  if (n_titles + 1 == table->rows->len && mm_table_get_row (table, n_titles)->n_filled > 2)
    return TRUE;

  return n_double >= MIN (2, table->rows->len) && 2 * n_double >= table->rows->len - n_titles;
}

static gboolean
is_lower_case (const char *text)
{
  return g_unichar_islower (g_utf8_get_char (text));
}

static gboolean
is_in_other_script (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)) &&
        g_unichar_get_script (g_utf8_get_char (p)) != G_UNICODE_SCRIPT_LATIN)
      return TRUE;

  return FALSE;
}

static gboolean
has_underscore (const char *text)
{
  return g_ascii_isalpha (*text) && strchr (text, '_') != NULL && strchr (text, ' ') == NULL;
}

static gboolean
is_language (const char *text)
{
  MmHeading heading = mm_heading_parse (text);

  return heading.kind == MM_HEADING_LANGUAGE && heading.sure;
}

static gboolean
is_heading_word (const char *text)
{
  return mm_heading_parse (text).sure;
}

/* The share, in percent, of the cells under ROW that have TRAIT. 0 if there are fewer than LEAST.
 */
static guint
share_below (const MmTable *table, guint row, guint column, Trait trait, guint least)
{
  guint n_cells = 0;
  guint n_with = 0;

  for (guint i = row + 1; i < MIN (table->rows->len, row + 1 + N_SAMPLED); i++)
    {
      const char *text = mm_table_row_get_cell (mm_table_get_row (table, i), column)->text;

      n_cells += text != NULL;
      n_with += text != NULL && trait (text);
    }

  return n_cells >= MAX (least, 1) ? 100 * n_with / n_cells : 0;
}

/* The signs that a row is a heading row, each counted in cells. */
typedef struct
{
  guint n_known;    /* words that headings use */
  guint n_strong;   /* of those, the ones that a list is unlikely to start with */
  guint n_partly;   /* known words among others */
  guint n_unlike;   /* words above numbers, or above another script */
  guint n_capitals; /* capitals above small letters */
  guint n_odd;      /* cells of another kind than many below */
  guint n_numbers;
  guint n_sentences;
  gboolean translates; /* "question" and "Frage" are a pair */
} Signs;

static gboolean
is_odd_one_out (const MmTable *table, guint row, guint column, const char *text)
{
  static const Trait traits[] = { is_in_other_script, has_underscore };

  if (share_below (table, row, column, mm_cell_has_letters, N_CONVINCING) < 100 ||
      !mm_cell_has_letters (text))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    if (share_below (table, row, column, traits[i], 1) == (traits[i](text) ? 0 : 100))
      return TRUE;

  return FALSE;
}

static Signs
read_signs (const MmTable *table, guint index)
{
  const MmTableRow *row = mm_table_get_row (table, index);
  MmHeading last = { 0 };
  Signs signs = { 0 };

  for (guint column = 0; column < row->n_cells; column++)
    {
      const char *text = row->cells[column].text;
      MmHeading heading = mm_heading_parse (text);
      gboolean capital;

      if (text == NULL ||
          (heading.sure &&
           share_below (table, index, column, is_language (text) ? is_language : is_heading_word,
                        1) > 50 &&
           heading.kind != MM_HEADING_GROUP && heading.kind != MM_HEADING_ASIDE))
        continue;

      capital = g_unichar_isupper (g_utf8_get_char (text)) &&
                share_below (table, index, column, is_lower_case, 2) >= 80;
      signs.n_capitals += capital;
      signs.n_odd += is_odd_one_out (table, index, column, text);
      signs.n_sentences +=
          strchr (text, ' ') != NULL && strchr (".!?", text[strlen (text) - 1]) != NULL;
      signs.n_numbers += mm_cell_is_number (text);
      signs.n_known += heading.sure;
      signs.n_partly += !heading.sure && heading.kind != MM_HEADING_UNKNOWN;
      signs.n_strong += heading.sure && !heading.terse && (heading.language != NULL || capital);
      signs.n_unlike += strpbrk (text, "0123456789") == NULL && !mm_cell_is_number (text) &&
                        share_below (table, index, column, mm_cell_is_number, 3) == 100;
      signs.n_unlike += !is_in_other_script (text) &&
                        share_below (table, index, column, is_in_other_script, 3) == 100;
      signs.translates = row->n_filled == 2 && heading.sure && last.sure &&
                         heading.kind == last.kind && heading.kind != MM_HEADING_PLAIN &&
                         heading.language == last.language;
      last = heading;
    }

  return signs;
}

static gboolean
is_heading_row (const MmTableRow *row, const Signs *signs)
{
  if (signs->translates || 2 * signs->n_numbers >= row->n_filled)
    return FALSE;
  if (row->n_filled == 1)
    return signs->n_strong > 0 && signs->n_capitals > 0;
  if (signs->n_known >= 2 || signs->n_sentences > 0)
    return signs->n_known >= 2;
  if (signs->n_strong > 0 || signs->n_odd > 0)
    return TRUE;
  if (signs->n_unlike > 0)
    return signs->n_known + signs->n_partly > 0 || row->n_filled > 2;

  return signs->n_known + signs->n_partly >= 2 &&
         (signs->n_capitals > 0 || (row->n_filled > 2 && signs->n_known > 0));
}

/* Several words, an empty line, and then a list with no gaps. */
static gboolean
has_line_apart (const MmTable *table)
{
  guint n_rows = table->rows->len;
  const MmTableRow *first = mm_table_get_row (table, 0);
  const char *text = mm_table_row_get_cell (first, 0)->text;

  return n_rows > 3 && text != NULL && strchr (text, ' ') != NULL &&
         mm_table_get_row (table, 1)->number > first->number + 1 &&
         mm_table_get_row (table, n_rows - 1)->number - mm_table_get_row (table, 1)->number ==
             n_rows - 2;
}

/* Whether ROW is such as "Front" and "Back", or two languages, and nothing else. */
static gboolean
names_only_sides (const MmTable *table, const MmTableRow *row)
{
  guint n_sides = 0;

  for (guint column = 0; column < row->n_cells; column++)
    {
      MmHeading heading = mm_heading_parse (row->cells[column].text);

      if (row->cells[column].text != NULL &&
          (!heading.sure || table->roles[column] == MM_COLUMN_OTHER))
        return FALSE;

      n_sides += heading.kind >= MM_HEADING_LANGUAGE && heading.kind <= MM_HEADING_MEANING &&
                 !heading.terse;
    }

  return n_sides >= 2;
}

static gboolean
has_lower_case (const MmTableRow *row)
{
  for (guint column = 0; column < row->n_cells; column++)
    if (row->cells[column].text != NULL && is_lower_case (row->cells[column].text))
      return TRUE;

  return FALSE;
}

MmHeadingRow
mm_guess_heading_row (const MmTable *table)
{
  MmHeadingRow top = { .two_columns = has_two_columns (table) };
  guint widest = 0;
  Signs signs;

  while (top.two_columns && mm_table_get_row (table, top.candidate)->n_filled < 2)
    top.candidate++;
  if (table->has_headings)
    return top;

  signs = read_signs (table, top.candidate);
  top.is_heading = is_heading_row (mm_table_get_row (table, top.candidate), &signs) ||
                   (!top.two_columns && has_line_apart (table));
  top.doubtful =
      top.is_heading || signs.n_known + signs.n_partly + signs.n_unlike + signs.n_capitals > 0;

  /* The format mostly knows. But people add headings to Anki's files by hand, and a table in
   * Markdown that has none gets its first pair as headings. */
  if (table->first_row != MM_FIRST_ROW_ANY)
    {
      top.candidate = 0;
      if (table->first_row == MM_FIRST_ROW_PAIR)
        top.is_heading &= names_only_sides (table, mm_table_get_row (table, 0));
      else
        top.is_heading = top.doubtful || !has_lower_case (mm_table_get_row (table, 0));
      top.doubtful = top.is_heading;
      return top;
    }

  /* Lines such as "Class:, 3b" may stand above the headings. */
  for (guint i = top.candidate; i < MIN (table->rows->len, MAX_PREAMBLE) && top.two_columns; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      gboolean after_gap = i > 0 && row->number > mm_table_get_row (table, i - 1)->number + 1;

      if (i > top.candidate && (row->n_filled > widest || (after_gap && !top.is_heading)))
        {
          signs = read_signs (table, i);
          if (signs.n_known >= 2 && is_heading_row (row, &signs))
            return (MmHeadingRow){ TRUE, i, TRUE, TRUE };
        }
      widest = MAX (widest, row->n_filled);
    }

  return top;
}
