/* SPDX-License-Identifier: MIT */

#include "formats/mm-word-list.h"

#include <glib/gi18n.h>

#include "formats/mm-anki-note.h"
#include "formats/mm-markdown-lines.h"
#include "formats/mm-markdown.h"
#include "formats/mm-separator.h"
#include "formats/mm-typed-list.h"

#define MAX_HEADER_LINES 1000
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Anki wrote no header before version 2.1.54. These patterns tell such a file by marks that nobody
 * types into a list: HTML within words, or else a sound, LaTeX, or furigana within a word. */
#define HTML_PATTERN                                                                               \
  "\\w ?(<br ?/?>|</?div>|&nbsp;|</span>)+ ?[\\w<]|\\t.{0,99}<img src=|<img "                      \
  "src=.{0,99}\\t|\\w<su[bp]>[^<]+</su|</li><li>"
#define ANKI_PATTERN                                                                               \
  "\\[sound:|\\[anki:tts|\\[/"                                                                     \
  "(latex|\\$+)\\]|\\\\\\([^\\t\\n]+\\\\\\)|[\\xE4-\\xE9]..\\[(\\xE3[\\x81-\\x83].)+\\]\\xE3["     \
  "\\x81\\x82]"

/* What the lines at the top of a file say about it. Anki writes them, and spreadsheets "sep=". */
typedef struct
{
  MmTable *table;
  char *mark;
  char *columns;
  gboolean markdown;
  gboolean bulleted; /* each line was a bullet, so two of them are not one pair */
  gboolean anki;
  gboolean html;
  gboolean states_html;
} Header;

char *
mm_word_list_decode (GBytes *bytes, const char *encoding, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autoptr (GError) cause = NULL;
  g_autofree char *text =
      encoding != NULL ? g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, &cause)
                       : g_strndup (data, size);

  if (text != NULL && g_utf8_validate_len (text, size, NULL))
    return g_steal_pointer (&text);

  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
                 _ ("“%s” is not an encoding that this system knows. Common ones are WINDOWS-1252 "
                    "and UTF-16."),
                 encoding);
  else if (encoding != NULL)
    g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                 _ ("The text is not in the encoding %s."), encoding);
  else
    g_set_error_literal (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                         _ ("The text is not UTF-8. Name its encoding, or save it again: as “CSV "
                            "UTF-8” in a spreadsheet, or as “UTF-8” in a text editor."));

  return NULL;
}

const char *
mm_word_list_parse_mark (const char *name)
{
  static const char *const names[][2] = {
    { "tab", "\t" },  { "\\t", "\t" },  { "comma", "," },    { "semicolon", ";" }, { "pipe", "|" },
    { "colon", ":" }, { "space", " " }, { "dash", MM_DASH }, { "\\n", "\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (name, names[i][0]) == 0)
      return names[i][1];

  return name;
}

/* A spreadsheet that saved the file again may have padded the line with its own separator. */
static void
read_mark (Header *header, const char *value)
{
  const char *start = value + strspn (value, " ");
  g_autofree char *word = g_strndup (start, MAX (strcspn (start, " \t,;"), 1));
  const char *mark = mm_word_list_parse_mark (*start != '\0' ? word : value);

  g_free (header->mark);
  header->mark = strlen (mark) == 1 ? g_strdup (mark) : NULL;
}

static void
read_column (Header *header, const char *key, const char *value)
{
  guint64 column = g_ascii_strtoull (value, NULL, 10) - 1;
  MmColumnRole role = g_str_equal (key, "#front column")  ? MM_COLUMN_FIRST
                      : g_str_equal (key, "#back column") ? MM_COLUMN_SECOND
                      : g_str_equal (key, "#deck column") ? MM_COLUMN_DECK
                      : g_str_equal (key, "#tags column") ? MM_COLUMN_TAGS
                                                          : MM_COLUMN_OTHER;
  g_autofree char *name = g_strndup (key + 1, strlen (key) - strlen (" column") - 1);

  if (column < MM_TABLE_COLUMNS)
    {
      header->table->roles[column] = role;
      mm_table_set_heading (header->table, column, name);
    }
}

static gboolean
read_header_line (Header *header, const char *line)
{
  static const char *const others[] = { "#deck", "#notetype", "#tags", "#if matches", NULL };
  const char *colon = strchr (line, g_ascii_strncasecmp (line, "sep=", 4) == 0 ? '=' : ':');
  g_autofree char *key = colon != NULL ? g_strchomp (g_ascii_strdown (line, colon - line)) : NULL;

  if (key == NULL)
    return FALSE;

  if (g_str_equal (key, "#separator") || (g_str_equal (key, "sep") && *colon == '='))
    read_mark (header, colon + 1);
  else if (g_str_equal (key, "#html"))
    {
      header->html = g_ascii_strncasecmp (colon + 1 + strspn (colon + 1, " "), "true", 4) == 0;
      header->states_html = TRUE;
    }
  else if (g_str_equal (key, "#columns") && header->columns == NULL)
    header->columns = g_strdup (colon + 1);
  else if (*key == '#' && g_str_has_suffix (key, " column"))
    read_column (header, key, colon + 1);
  else if (!g_strv_contains (others, key))
    return FALSE;

  header->anki |= *key == '#';

  return TRUE;
}

/* Comments may stand among the header's lines, and "#1,one" may be the first row. */
static void
read_header (Header *header, MmSplitter *splitter)
{
  MmSplitter ahead = *splitter;

  while (*ahead.p != '\0' && ahead.n_lines < MAX_HEADER_LINES)
    {
      g_autofree char *line = g_strndup (ahead.p, MIN (strcspn (ahead.p, "\r\n"), 4096));
      gboolean known = read_header_line (header, line);

      if (!known && *line != '\0' && *line != '#' && *line != '`')
        break;

      mm_splitter_skip_line (&ahead);
      if (known || header->anki)
        *splitter = ahead;
    }
}

static void
read_headings (const Header *header, const MmSeparator *separator)
{
  g_auto (MmSplitter) splitter = { .separator = separator, .p = header->columns };

  header->table->has_headings = mm_splitter_next (&splitter);
  for (guint column = 0; column < splitter.n_cells; column++)
    mm_table_set_heading (header->table, column, splitter.cells[column]);
}

static gboolean
has_markup (const char *text, const char *pattern)
{
  g_autofree char *start = g_strndup (text, strnlen (text, 65536));

  return g_regex_match_simple (pattern, start, G_REGEX_RAW, 0);
}

static void
read_rows (const Header *header, MmSplitter *splitter, MmNotes *notes)
{
  MmAnkiContext context = { header->html, header->anki, .notes = notes };

  if (!header->states_html && !header->markdown)
    context.html = has_markup (splitter->p, HTML_PATTERN);
  if (!header->markdown)
    context.from_anki |= context.html || has_markup (splitter->p, ANKI_PATTERN);

  while (*splitter->p != '\0' && !header->table->overflows)
    {
      const char *p = splitter->p;
      gboolean comment = (*p == '#' && header->anki) ||
                         (strchr ("#/`", *p) != NULL && mm_separator_is_comment (p));

      if (comment && !header->anki)
        mm_notes_pass_over (notes, MM_SUBJECT_LINE, splitter->n_lines + 1,
                            _ ("Comments are not read."));

      if (comment || *p == '\r' || *p == '\n' || mm_separator_is_rule (p))
        mm_splitter_skip_line (splitter);
      else if (mm_splitter_next (splitter) && splitter->n_filled > 0)
        mm_anki_note_add (header->table, splitter->line, splitter->cells, splitter->n_cells,
                          &context);
    }
}

static void
read_line_pairs (MmTable *table, MmSplitter *splitter)
{
  guint column = 0;
  guint first_line = 0;

  while (!table->overflows && mm_splitter_next (splitter))
    {
      g_autofree char *text = mm_cell_tidy (splitter->cells[0]);

      if (text == NULL)
        continue;

      first_line = column == 0 ? splitter->line : first_line;
      mm_table_set_cell (table, column, &(MmCell){ .text = text });
      column = 1 - column;
      if (column == 0)
        mm_table_end_row (table, first_line, 1);
    }
  mm_table_end_row (table, first_line, 1);
}

/* Word processors put no-break spaces around dashes and before colons. The wide space of Chinese
 * and Japanese counts as several. */
static void
plain_spaces (char *text)
{
  char *to = text;

  for (const char *p = text; *p != '\0';)
    {
      gunichar c = g_utf8_get_char (p);
      const char *next = g_utf8_next_char (p);

      if (c == 0x3000)
        *to++ = ' ';
      if (c == 0x00A0 || c == 0x202F || c == 0x3000)
        *to++ = ' ';
      else
        while (p < next)
          *to++ = *p++;
      p = next;
    }
  *to = '\0';
}

/* Returns the separator that it used. */
static char *
read_list (Header *header, char *text, const char *mark, MmNotes *notes, gboolean *doubtful)
{
  MmSeparator separator = { "\n" };
  g_auto (MmSplitter) splitter = { .separator = &separator, .p = text };
  MmTable *table = header->table;
  gboolean by_line = g_strcmp0 (mark, "\n") == 0;
  gboolean bracketed = g_strcmp0 (mark, MM_BRACKETS_MARK) == 0;

  if (g_strcmp0 (mark, "\t") != 0)
    mm_typed_list_join_bullets (text);
  read_header (header, &splitter);

  /* A spreadsheet may have saved the rows again with a separator of its own. */
  *doubtful = header->mark != NULL && strstr (splitter.p, header->mark) == NULL;
  if (header->mark != NULL && !*doubtful && (mark == NULL || g_str_equal (mark, header->mark)))
    g_strlcpy (separator.mark, header->mark, sizeof separator.mark);
  else if (mark == NULL && !header->anki && mm_typed_list_has_brackets (splitter.p))
    *doubtful = bracketed = TRUE;
  else if (!by_line && !bracketed)
    {
      const char *inner = header->anki || g_strcmp0 (mark, "") == 0
                              ? NULL
                              : mm_typed_list_unfold (text + (splitter.p - text), mark);

      separator = mm_separator_guess (splitter.p, inner != NULL ? inner : mark, doubtful);
      separator.two_cells |= inner != NULL;
      by_line = mark == NULL && !header->bulleted && *separator.mark == '\t' &&
                strchr (splitter.p, '\t') == NULL && mm_typed_list_has_side_per_line (splitter.p);
      *doubtful |= by_line;
    }

  if (header->columns != NULL)
    read_headings (header, &separator);
  if (by_line)
    read_line_pairs (table, &splitter);
  else
    read_rows (header, &splitter, notes);

  if (header->anki)
    table->first_row = MM_FIRST_ROW_PAIR;
  else if (table->n_columns == 1 ? g_strcmp0 (mark, "") != 0
                                 : strchr ("\t,;|", *separator.mark) == NULL)
    mm_typed_list_tidy (table, notes);
  if (*separator.mark == '\t' && !header->anki)
    mm_typed_list_close_gaps (table);
  if (bracketed)
    mm_typed_list_split_brackets (table);

  return g_strdup (by_line                                ? "\n"
                   : bracketed                            ? MM_BRACKETS_MARK
                   : table->n_columns > 1 || mark != NULL ? separator.mark
                                                          : "");
}

static gboolean
has_anki_header (const char *text)
{
  return g_regex_match_simple ("#(separator|html|columns|deck|notetype|\\w+ column):", text,
                               G_REGEX_RAW | G_REGEX_ANCHORED, 0);
}

char *
mm_word_list_read (char *text,
                   gboolean markdown,
                   const char *mark,
                   GPtrArray *book,
                   MmNotes *notes,
                   gboolean *doubtful)
{
  Header header = { .table = mm_book_add_table (book, NULL, MM_SUBJECT_LINE) };
  const char *settled = mark;
  g_autofree char *lines = NULL;
  char *used;

  text += g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  plain_spaces (text);
  header.markdown =
      !has_anki_header (text) &&
      (markdown || g_strcmp0 (mark, MM_EMPHASIS_MARK) == 0 || mm_markdown_is_likely (text));
  if (header.markdown)
    {
      lines = mm_markdown_read (text, &settled, &header.bulleted, header.table, notes);
      text = lines;
    }

  used = text != NULL ? read_list (&header, text, settled, notes, doubtful) : g_strdup (settled);
  if (settled != mark || text == NULL)
    *doubtful = !g_str_equal (used, "|");
  if (header.markdown)
    mm_markdown_text_finish (header.table);
  g_free (header.mark);
  g_free (header.columns);

  return used;
}
