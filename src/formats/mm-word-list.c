/* SPDX-License-Identifier: MIT */

#include "formats/mm-word-list.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-html.h"
#include "formats/mm-table.h"

/* Leaves room for rows that are passed over. */
#define MAX_ROWS (2 * MM_MAX_DECK_PAIRS)

/* What the lines at the top of a file say about it. Anki writes them, and spreadsheets "sep=". */
typedef struct
{
  guint n_lines;
  char separator;
  gboolean anki;
  gboolean html;
  gboolean ignored[MM_TABLE_COLUMNS];
} Header;

static char
parse_separator (const char *value)
{
  static const char *const names[] = { "tab", "comma", "semicolon", "pipe", "colon" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_has_prefix (value, names[i]))
      return "\t,;|:"[i];

  if (*value == '\0' || strchr ("\t,;|:", *value) == NULL)
    return '\0';

  return *value;
}

static gboolean
read_header_line (Header *header, const char *line)
{
  static const char *const others[] = { "#columns", "#deck",       "#notetype",
                                        "#tags",    "#if matches", NULL };
  g_auto (GStrv) parts = g_strsplit (line, g_str_has_prefix (line, "sep=") ? "=" : ":", 2);

  if (g_strv_length (parts) != 2)
    return FALSE;

  if (g_str_equal (parts[0], "#separator") || g_str_equal (parts[0], "sep"))
    header->separator = parse_separator (parts[1]);
  else if (g_str_equal (parts[0], "#html"))
    header->html = g_str_has_prefix (parts[1], "true");
  else if (*line == '#' && g_str_has_suffix (parts[0], " column"))
    {
      guint64 column = g_ascii_strtoull (parts[1], NULL, 10);

      if (column >= 1 && column <= MM_TABLE_COLUMNS)
        header->ignored[column - 1] = TRUE;
    }
  else if (!g_strv_contains (others, parts[0]))
    return FALSE;

  header->anki |= *line == '#';

  return TRUE;
}

/* Returns where the rows start. */
static char *
read_header (Header *header, char *text)
{
  for (; *text != '\0' && header->n_lines < MAX_ROWS; header->n_lines++)
    {
      g_autofree char *line = g_ascii_strdown (text, (gssize) strcspn (text, "\r\n"));

      if (*line != '\0' && !read_header_line (header, line))
        break;
      text += mm_table_next_line (text) - text;
    }

  return text;
}

/* Quizlet can put the whole list on one line, with semicolons between the pairs. */
static void
unfold_single_line (char *text)
{
  const char *rest = text + strcspn (text, "\r\n");

  if (rest[strspn (rest, "\r\n")] == '\0' && strpbrk (text, "\t,") != NULL)
    g_strdelimit (text, ";", '\n');
}

/* How many rows SEPARATOR splits, or 0 if they are too few for it to be more than punctuation. */
static guint
rate_separator (const char *text, char separator)
{
  g_autoptr (GArray) rows = mm_table_parse (text, separator, 1, MAX_ROWS);
  guint n_titles = 0;
  guint n_split = 0;

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, MmRow, i).n_cells > 1)
      n_split++;
    else if (n_split == 0)
      n_titles++;

  /* A spreadsheet saves empty rows as nothing but separators. */
  if (rows->len == 0)
    return 1;
  if (2 * n_split > rows->len || (n_split >= 2 && n_titles <= 3 && n_titles + n_split == rows->len))
    return n_split;

  return 0;
}

/* Words hold commas more often than semicolons, and tabs never, which settles close calls. A list
 * of one column has no separator, and is split at tabs to no effect. */
static char
guess_separator (const char *text)
{
  guint by_semicolon;
  guint by_comma;

  if (rate_separator (text, '\t') > 0)
    return '\t';

  by_semicolon = rate_separator (text, ';');
  by_comma = rate_separator (text, ',');

  /* A title line may hold a comma too. */
  if (by_semicolon > 0 && by_semicolon + 1 >= by_comma)
    return ';';

  return by_comma > 0 ? ',' : '\t';
}

static char *
anki_field_to_text (const char *field, gboolean html)
{
  g_autofree char *text = html ? mm_html_to_text (field) : g_strdup (field);
  char *end = text;

  /* A reference to a sound, which the export does not hold. */
  for (char *start;
       (start = strstr (end, "[sound:")) != NULL && (end = strchr (start, ']')) != NULL;)
    while (start <= end)
      *start++ = ' ';

  return mm_name_tidy (text);
}

static void
clean_anki_rows (GArray *rows, const Header *header)
{
  for (guint i = 0; i < rows->len; i++)
    for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
      {
        char **cell = &g_array_index (rows, MmRow, i).cells[column];
        g_autofree char *field = g_steal_pointer (cell);

        if (field != NULL && !header->ignored[column])
          *cell = anki_field_to_text (field, header->html);
      }
}

static guint
count_filled (const MmRow *row)
{
  guint n = 0;

  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    n += row->cells[column] != NULL;

  return n;
}

static const char *
get_cell (const MmRow *row, guint column)
{
  return column < MM_TABLE_COLUMNS ? row->cells[column] : NULL;
}

/* The first column from START on that a row with at least MIN_FILLED cells has anything in. */
static guint
find_column (const GArray *rows, guint start, guint min_filled)
{
  for (guint column = start; column < MM_TABLE_COLUMNS; column++)
    for (guint i = 0; i < rows->len; i++)
      {
        const MmRow *row = &g_array_index (rows, MmRow, i);

        if (row->cells[column] != NULL && count_filled (row) >= min_filled)
          return column;
      }

  return MM_TABLE_COLUMNS;
}

static gboolean
has_two_columns (const GArray *rows)
{
  guint n_titles = 0;
  guint n_double = 0;

  for (guint i = 0; i < rows->len; i++)
    if (count_filled (&g_array_index (rows, MmRow, i)) > 1)
      n_double++;
    else if (n_double == 0 && n_titles < 3)
      n_titles++;

  return n_double >= 2 && 2 * n_double >= rows->len - n_titles;
}

static void
add_words (MmDeck *deck, guint line, const char *first, const char *second, GPtrArray *notes)
{
  if (!mm_limits_check_text (first, NULL) || !mm_limits_check_text (second, NULL))
    g_ptr_array_add (
        notes,
        g_strdup_printf (_ ("Line %u is passed over: a side holds at most 200 characters."), line));
  else
    mm_deck_add_pair (deck, &(MmSide){ .name = (char *) first, .text = (char *) first },
                      &(MmSide){ .name = (char *) second, .text = (char *) second });
}

static void
add_rows (MmDeck *deck, const GArray *rows, GPtrArray *notes)
{
  gboolean two_columns = has_two_columns (rows);
  guint left = find_column (rows, 0, two_columns ? 2 : 1);
  guint right = find_column (rows, left + 1, 2);

  for (guint i = 0; i < rows->len; i++)
    {
      const MmRow *row = &g_array_index (rows, MmRow, i);
      const char *first = get_cell (row, left);
      const char *second = get_cell (row, right);

      if (first != NULL && (second != NULL || !two_columns))
        add_words (deck, row->line, first, second != NULL ? second : first, notes);
      else if (i == 0 && first != NULL && mm_limits_check_text (first, NULL))
        {
          mm_deck_set_title (deck, first);
          g_ptr_array_add (notes, g_strdup_printf (_ ("Line %u, “%s”, is taken as the title."),
                                                   row->line, first));
        }
      else
        g_ptr_array_add (
            notes, g_strdup_printf (_ ("Line %u is passed over: it does not have both sides."),
                                    row->line));
    }

  if (find_column (rows, right + 1, 3) < MM_TABLE_COLUMNS)
    g_ptr_array_add (notes, g_strdup (_ ("Columns after the second are passed over.")));
}

MmDeck *
mm_word_list_parse (GBytes *bytes, const char *title, GPtrArray *notes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *copy = g_strndup (size > 0 ? data : "", size);
  g_autoptr (MmDeck) deck = mm_deck_new ("", title, MM_LETTERING_WORDS);
  g_autoptr (GArray) rows = NULL;
  Header header = { 0 };
  char *text;

  if (!g_utf8_validate_len (copy, size, NULL))
    {
      mm_refuse (error, _ ("The text is not UTF-8. Save it again as “CSV UTF-8” in a spreadsheet, "
                           "or with the encoding “UTF-8” in a text editor."));
      return NULL;
    }

  text = read_header (&header, g_str_has_prefix (copy, "\xEF\xBB\xBF") ? copy + 3 : copy);
  if (header.separator == '\0')
    {
      unfold_single_line (text);
      header.separator = guess_separator (text);
    }

  rows = mm_table_parse (text, header.separator, header.n_lines + 1, MAX_ROWS);
  if (rows->len == MAX_ROWS && !mm_limits_check_pairs (rows->len, error))
    return NULL;

  if (header.anki)
    clean_anki_rows (rows, &header);
  add_rows (deck, rows, notes);

  return mm_limits_check_pairs (mm_deck_get_n_pairs (deck), error) ? g_steal_pointer (&deck) : NULL;
}
