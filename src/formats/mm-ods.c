/* SPDX-License-Identifier: MIT */

#include "formats/mm-ods.h"

#include "formats/mm-raised-text.h"
#include "formats/mm-xml.h"

/* A sheet's width in LibreOffice. */
#define MAX_REPEATED_COLUMNS 16384

#define MAX_STYLES 10000
#define MAX_STYLE_NAME_BYTES 100

typedef struct
{
  GPtrArray *book;
  MmReadHidden hidden;

  /* The styles come before the sheets that use them. */
  GString *style;            /* the name of the one that is being read */
  GHashTable *hidden_styles; /* a set of names */
  GHashTable *baselines;     /* from a name to an MmBaseline */

  MmTable *table; /* NULL between sheets */
  MmRuns runs;
  GByteArray *outer; /* the baseline around each span that is open */
  guint n_declared_columns;
  guint row;
  guint n_rows; /* that this one stands for */
  gboolean row_is_hidden;
  guint column;
  guint n_columns;
} Reader;

static gboolean
is_cell (const char *element)
{
  return g_str_equal (element, "table-cell") || g_str_equal (element, "covered-table-cell");
}

/* POSITION is such as "super 58%" or "-33% 58%", where the second part is the size. */
static MmBaseline
parse_position (const char *position)
{
  double height = g_ascii_strtod (position, NULL);

  if (height > 0 || g_str_has_prefix (position, "super"))
    return MM_BASELINE_RAISED;

  return height < 0 || g_str_has_prefix (position, "sub") ? MM_BASELINE_LOWERED
                                                          : MM_BASELINE_NORMAL;
}

static void
read_style (Reader *reader, MmXml *xml, const char *element)
{
  const char *value;

  if (g_hash_table_size (reader->hidden_styles) + g_hash_table_size (reader->baselines) >
      MAX_STYLES)
    return;

  if (g_str_equal (element, "style") && (value = mm_xml_get (xml, "name")) != NULL)
    g_string_truncate (g_string_assign (reader->style, value), MAX_STYLE_NAME_BYTES);
  else if (g_str_equal (element, "table-properties") &&
           g_strcmp0 (mm_xml_get (xml, "display"), "false") == 0)
    g_hash_table_add (reader->hidden_styles, g_strdup (reader->style->str));
  else if (g_str_equal (element, "text-properties") &&
           (value = mm_xml_get (xml, "text-position")) != NULL)
    g_hash_table_insert (reader->baselines, g_strdup (reader->style->str),
                         GUINT_TO_POINTER (parse_position (value)));
}

static void
start_table (Reader *reader, MmXml *xml)
{
  MmTable *table = mm_book_add_table (reader->book, mm_xml_get (xml, "name"), MM_SUBJECT_ROW);
  const char *style = mm_xml_get (xml, "style-name");

  table->hidden = style != NULL && g_hash_table_contains (reader->hidden_styles, style);
  reader->row = 1;
  reader->n_declared_columns = 0;
  if (table->hidden && reader->hidden == MM_READ_VISIBLE)
    mm_xml_skip (xml);
  else
    reader->table = table;
}

/* By hand, or by a filter. */
static gboolean
is_hidden (MmXml *xml)
{
  const char *visibility = mm_xml_get (xml, "visibility");

  return visibility != NULL && !g_str_equal (visibility, "visible");
}

static void
declare_columns (Reader *reader, MmXml *xml)
{
  guint end =
      MIN (reader->n_declared_columns + mm_xml_get_number (xml, "number-columns-repeated", 1),
           MM_TABLE_COLUMNS);

  for (; reader->n_declared_columns < end; reader->n_declared_columns++)
    if (is_hidden (xml))
      reader->table->roles[reader->n_declared_columns] = MM_COLUMN_HIDDEN;
}

static void
start_span (Reader *reader, MmXml *xml)
{
  const char *style = mm_xml_get (xml, "style-name");
  gpointer baseline;

  g_byte_array_append (reader->outer, &(guint8){ reader->runs.baseline }, 1);
  if (style != NULL && g_hash_table_lookup_extended (reader->baselines, style, NULL, &baseline))
    mm_runs_set_baseline (&reader->runs, GPOINTER_TO_UINT (baseline));
}

static void
end_span (Reader *reader)
{
  guint depth = reader->outer->len - 1;

  mm_runs_set_baseline (&reader->runs, reader->outer->data[depth]);
  g_byte_array_set_size (reader->outer, depth);
}

static void
start_cb (gpointer data, MmXml *xml, const char *element)
{
  static const char *const unread[] = { "annotation", "frame", "shapes", "custom-shape",
                                        "ruby-text",  "table", NULL };
  static const char *const gaps[] = { "p", "s", "tab", "line-break", NULL };
  Reader *reader = data;
  GString *text = reader->runs.text;

  if (reader->table == NULL)
    {
      if (g_str_equal (element, "table") && reader->book->len < MM_MAX_WORKSHEETS)
        start_table (reader, xml);
      else
        read_style (reader, xml, element);
    }
  else if (reader->table->overflows || g_strv_contains (unread, element))
    mm_xml_skip (xml);
  else if (is_cell (element))
    {
      reader->n_columns = mm_xml_get_number (xml, "number-columns-repeated", 1);
      reader->runs = (MmRuns){ g_string_truncate (text, 0) };
      mm_xml_collect (xml, text);
    }
  else if (g_str_equal (element, "table-row"))
    {
      reader->n_rows = mm_xml_get_number (xml, "number-rows-repeated", 1);
      reader->row_is_hidden = is_hidden (xml);
      reader->column = 0;
    }
  else if (g_str_equal (element, "table-column"))
    declare_columns (reader, xml);
  else if (g_str_equal (element, "span"))
    start_span (reader, xml);
  else if (g_strv_contains (gaps, element) && text->len > 0 && text->str[text->len - 1] != ' ')
    g_string_append_c (text, ' ');
}

/* A COVERED cell lies under a merged one. */
static void
end_cell (Reader *reader, gboolean covered)
{
  g_autofree char *text = reader->runs.text->len > 0 ? mm_cell_tidy (reader->runs.text->str) : NULL;
  guint end = MIN (reader->column + reader->n_columns, MM_TABLE_COLUMNS);

  reader->table->overflows |= text != NULL && reader->n_columns > MAX_REPEATED_COLUMNS;
  reader->table->hides_cells |= text != NULL && covered;
  for (; text != NULL && reader->column < end; reader->column++)
    if (covered && reader->hidden < MM_READ_ALL)
      reader->table->n_covered++;
    else
      mm_table_set_cell (reader->table, reader->column, &(MmCell){ .text = text });
  reader->column = end;
}

static void
end_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  if (reader->table == NULL)
    return;

  if (is_cell (element))
    {
      mm_xml_collect (xml, NULL);
      end_cell (reader, *element == 'c');
    }
  else if (g_str_equal (element, "span") && reader->outer->len > 0)
    end_span (reader);
  else if (g_str_equal (element, "table-row"))
    {
      mm_table_end_sheet_row (reader->table, reader->row, reader->n_rows, reader->row_is_hidden,
                              reader->hidden);
      reader->row += reader->n_rows;
    }
  else if (g_str_equal (element, "table"))
    reader->table = NULL;
}

gboolean
mm_ods_read (const char *path, MmReadHidden hidden, GPtrArray *book, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) style = g_string_new (NULL);
  g_autoptr (GHashTable) hidden_styles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) baselines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GByteArray) outer = g_byte_array_new ();
  Reader reader = {
    book, hidden, style, hidden_styles, baselines, .runs.text = text, .outer = outer
  };
  gint64 room = MM_MAX_XML_BYTES;

  return mm_xml_read (path, MM_ODS_CONTENT, &room, &(MmXmlHandler){ start_cb, end_cb }, &reader,
                      error);
}
