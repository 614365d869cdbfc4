/* SPDX-License-Identifier: MIT */

#include "formats/mm-ods.h"

#include "formats/mm-xml.h"

/* A sheet's width in LibreOffice. */
#define MAX_REPEATED_COLUMNS 16384

typedef struct
{
  GPtrArray *book;
  MmTable *table; /* NULL between sheets */
  GString *text;
  guint row;
  guint n_rows; /* that this one stands for */
  guint column;
  guint n_columns;
} Reader;

static gboolean
is_cell (const char *element)
{
  return g_str_equal (element, "table-cell") || g_str_equal (element, "covered-table-cell");
}

static void
start_cb (gpointer data, MmXml *xml, const char *element)
{
  static const char *const unread[] = { "annotation", "frame", "shapes", "custom-shape",
                                        "ruby-text",  "table", NULL };
  static const char *const gaps[] = { "p", "s", "tab", "line-break", NULL };
  Reader *reader = data;

  if (reader->table == NULL)
    {
      if (g_str_equal (element, "table") && reader->book->len < MM_MAX_WORKSHEETS)
        reader->table = mm_book_add_table (reader->book, mm_xml_get (xml, "name"), MM_SUBJECT_ROW);
      reader->row = 1;
    }
  else if (reader->table->overflows || g_strv_contains (unread, element))
    mm_xml_skip (xml);
  else if (is_cell (element))
    {
      reader->n_columns = mm_xml_get_number (xml, "number-columns-repeated", 1);
      mm_xml_collect (xml, g_string_truncate (reader->text, 0));
    }
  else if (g_str_equal (element, "table-row"))
    {
      reader->n_rows = mm_xml_get_number (xml, "number-rows-repeated", 1);
      reader->column = 0;
    }
  else if (g_strv_contains (gaps, element) && reader->text->len > 0 &&
           reader->text->str[reader->text->len - 1] != ' ')
    g_string_append_c (reader->text, ' ');
}

static void
end_cell (Reader *reader)
{
  g_autofree char *text = reader->text->len > 0 ? mm_cell_tidy (reader->text->str) : NULL;
  guint end = MIN (reader->column + reader->n_columns, MM_TABLE_COLUMNS);

  reader->table->overflows |= text != NULL && reader->n_columns > MAX_REPEATED_COLUMNS;
  for (; text != NULL && reader->column < end; reader->column++)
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
      end_cell (reader);
    }
  else if (g_str_equal (element, "table-row"))
    {
      mm_table_end_row (reader->table, reader->row, reader->n_rows);
      reader->row += reader->n_rows;
    }
  else if (g_str_equal (element, "table"))
    reader->table = NULL;
}

gboolean
mm_ods_read (const char *path, GPtrArray *book, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gint64 room = MM_MAX_XML_BYTES;

  return mm_xml_read (path, MM_ODS_CONTENT, &room, &(MmXmlHandler){ start_cb, end_cb },
                      &(Reader){ .book = book, .text = text }, error);
}
