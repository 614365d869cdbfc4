/* SPDX-License-Identifier: MIT */

#include "formats/mm-xlsx.h"

#include "formats/mm-xlsx-number.h"
#include "formats/mm-xml.h"

#define RELATIONS "xl/_rels/workbook.xml.rels"
#define MAX_STRING_BYTES 24000000
#define MAX_STYLES 65536

typedef struct
{
  char *name;
  char *id;
  char *part; /* its file in the archive */
} Sheet;

typedef struct
{
  GArray *sheets;
  char *strings_part;
  char *styles_part;
  gboolean from_1904;

  GPtrArray *strings; /* tidy, or NULL */
  GStringChunk *chunk;
  gsize strings_size;

  GHashTable *formats; /* from the id of one of the workbook's own to its kind */
  GByteArray *kinds;   /* MmNumberKind, for each style */
  gboolean in_cell_styles;

  MmTable *table;
  GString *text;
  GString *type;
  guint row;
  guint column;
  guint style;
} Reader;

static void
sheet_clear (gpointer data)
{
  Sheet *sheet = data;

  g_free (sheet->name);
  g_free (sheet->id);
  g_free (sheet->part);
}

static gboolean
has (MmXml *xml, const char *attribute, const char *value)
{
  return g_strcmp0 (mm_xml_get (xml, attribute), value) == 0;
}

static void
start_workbook_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  if (g_str_equal (element, "workbookPr"))
    reader->from_1904 |= has (xml, "date1904", "1") || has (xml, "date1904", "true");
  else if (g_str_equal (element, "sheet") && !has (xml, "state", "hidden") &&
           !has (xml, "state", "veryHidden") && reader->sheets->len < MM_MAX_WORKSHEETS)
    {
      Sheet sheet = { .name = g_strdup (mm_xml_get (xml, "name")) };

      sheet.id = g_strdup (mm_xml_get (xml, "id"));
      g_array_append_val (reader->sheets, sheet);
    }
}

static void
set_part (char **part, MmXml *xml)
{
  const char *target = mm_xml_get (xml, "Target");

  if (*part == NULL && target != NULL)
    *part = *target == '/' ? g_strdup (target + 1) : g_strconcat ("xl/", target, NULL);
}

static void
start_relation_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;
  const char *type = mm_xml_get (xml, "Type");

  if (type == NULL)
    return;

  if (g_str_has_suffix (type, "/sharedStrings"))
    set_part (&reader->strings_part, xml);
  else if (g_str_has_suffix (type, "/styles"))
    set_part (&reader->styles_part, xml);
  else if (g_str_has_suffix (type, "/worksheet"))
    for (guint i = 0; i < reader->sheets->len; i++)
      if (has (xml, "Id", g_array_index (reader->sheets, Sheet, i).id))
        set_part (&g_array_index (reader->sheets, Sheet, i).part, xml);
}

static void
start_style_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;
  guint id = mm_xml_get_number (xml, "numFmtId", 0);
  gpointer own;

  if (g_str_equal (element, "cellXfs"))
    reader->in_cell_styles = TRUE;
  else if (g_str_equal (element, "dxfs"))
    mm_xml_stop (xml);
  else if (g_str_equal (element, "numFmt") && id < MAX_STYLES)
    g_hash_table_insert (
        reader->formats, GUINT_TO_POINTER (id),
        GUINT_TO_POINTER (mm_xlsx_number_get_kind (id, mm_xml_get (xml, "formatCode"))));
  else if (g_str_equal (element, "xf") && reader->in_cell_styles && reader->kinds->len < MAX_STYLES)
    {
      guint8 kind =
          g_hash_table_lookup_extended (reader->formats, GUINT_TO_POINTER (id), NULL, &own)
              ? GPOINTER_TO_UINT (own)
              : mm_xlsx_number_get_kind (id, NULL);

      g_byte_array_append (reader->kinds, &kind, 1);
    }
}

/* Excel writes a control character as "_x000D_", and the underscore of such text as "_x005F_". */
static char *
take_text (GString *text)
{
  char *to = text->str;
  char *tidy;

  for (const char *p = text->str; *p != '\0'; p++)
    if (*p == '_' && strncmp (p, "_x00", 4) == 0 && p[4] >= '0' && p[4] <= '7' &&
        g_ascii_isxdigit (p[5]) && p[6] == '_')
      {
        *to++ = (char) MAX (g_ascii_xdigit_value (p[4]) << 4 | g_ascii_xdigit_value (p[5]), ' ');
        p += 6;
      }
    else
      *to++ = *p;
  *to = '\0';

  tidy = text->len > 0 ? mm_cell_tidy (text->str) : NULL;
  g_string_truncate (text, 0);

  return tidy;
}

/* Rich text is a run of "t" elements. "rPh" holds a reading that shows above them. */
static void
start_text_cb (gpointer data, MmXml *xml, const char *element)
{
  if (g_str_equal (element, "t") || g_str_equal (element, "v"))
    mm_xml_collect (xml, ((Reader *) data)->text);
  else if (g_str_equal (element, "rPh"))
    mm_xml_skip (xml);
}

static void
end_string_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;
  g_autofree char *text = NULL;

  mm_xml_collect (xml, NULL);
  if (!g_str_equal (element, "si"))
    return;

  text = take_text (reader->text);
  g_ptr_array_add (reader->strings,
                   text != NULL ? g_string_chunk_insert (reader->chunk, text) : NULL);
  reader->strings_size += 2 * sizeof text + (text != NULL ? strlen (text) : 0);
  if (reader->strings_size > MAX_STRING_BYTES)
    mm_xml_stop (xml);
}

static void
start_cell (Reader *reader, MmXml *xml)
{
  const char *value = mm_xml_get (xml, "r");
  guint column = 0;

  for (; value != NULL && g_ascii_isupper (*value) && column <= MM_TABLE_COLUMNS; value++)
    column = 26 * column + (*value - 'A' + 1);
  reader->column = column > 0 ? column : reader->column + 1;
  reader->style = mm_xml_get_number (xml, "s", 0);

  value = mm_xml_get (xml, "t");
  g_string_assign (reader->type, value != NULL ? value : "n");
  if (reader->column > MM_TABLE_COLUMNS)
    mm_xml_skip (xml);
}

static void
start_sheet_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  if (g_str_equal (element, "c"))
    start_cell (reader, xml);
  else if (g_str_equal (element, "row"))
    {
      reader->row = mm_xml_get_number (xml, "r", reader->row + 1);
      reader->column = 0;
    }
  else
    start_text_cb (data, xml, element);
}

static void
end_cell (Reader *reader)
{
  g_autofree char *stored = take_text (reader->text);
  g_autofree char *number = NULL;
  const char *type = reader->type->str;
  const char *text = stored;

  if (stored == NULL || g_str_equal (type, "e"))
    return;

  if (g_str_equal (type, "s"))
    {
      guint64 index = g_ascii_strtoull (stored, NULL, 10);

      text = index < reader->strings->len ? reader->strings->pdata[index] : NULL;
    }
  else if (g_str_equal (type, "b"))
    text = g_str_equal (stored, "0") ? "FALSE" : "TRUE";
  else if (g_str_equal (type, "n"))
    number = mm_xlsx_number_print (
        stored,
        reader->style < reader->kinds->len ? reader->kinds->data[reader->style] : MM_NUMBER_PLAIN,
        reader->from_1904);

  mm_table_set_cell (reader->table, reader->column - 1,
                     &(MmCell){ .text = number != NULL ? number : text });
}

static void
end_sheet_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  mm_xml_collect (xml, NULL);
  if (g_str_equal (element, "c"))
    end_cell (reader);
  else if (g_str_equal (element, "row"))
    mm_table_end_row (reader->table, reader->row, 1);

  if (reader->table->overflows || g_str_equal (element, "sheetData"))
    mm_xml_stop (xml);
}

static gboolean
read_parts (Reader *reader, const char *path, GPtrArray *book, GError **error)
{
  gint64 room = MM_MAX_XML_BYTES;

  if (!mm_xml_read (path, MM_XLSX_WORKBOOK, &room, &(MmXmlHandler){ start_workbook_cb }, reader,
                    error) ||
      !mm_xml_read (path, RELATIONS, &room, &(MmXmlHandler){ start_relation_cb }, reader, error))
    return FALSE;
  if (reader->styles_part != NULL &&
      !mm_xml_read (path, reader->styles_part, &room, &(MmXmlHandler){ start_style_cb }, reader,
                    error))
    return FALSE;
  if (reader->strings_part != NULL &&
      !mm_xml_read (path, reader->strings_part, &room,
                    &(MmXmlHandler){ start_text_cb, end_string_cb }, reader, error))
    return FALSE;
  if (reader->strings_size > MAX_STRING_BYTES)
    return mm_book_refuse (error);

  for (guint i = 0; i < reader->sheets->len; i++)
    {
      const Sheet *sheet = &g_array_index (reader->sheets, Sheet, i);

      /* A chart can be a sheet too. */
      if (sheet->part == NULL)
        continue;

      reader->table = mm_book_add_table (book, sheet->name, MM_SUBJECT_ROW);
      reader->row = 0;
      if (!mm_xml_read (path, sheet->part, &room, &(MmXmlHandler){ start_sheet_cb, end_sheet_cb },
                        reader, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
mm_xlsx_read (const char *path, GPtrArray *book, GError **error)
{
  g_autoptr (GArray) sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autoptr (GStringChunk) chunk = g_string_chunk_new (65536);
  g_autoptr (GHashTable) formats = g_hash_table_new (NULL, NULL);
  g_autoptr (GByteArray) kinds = g_byte_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) type = g_string_new (NULL);
  Reader reader = { .sheets = sheets,
                    .strings = strings,
                    .chunk = chunk,
                    .formats = formats,
                    .kinds = kinds,
                    .text = text,
                    .type = type };
  gboolean read;

  g_array_set_clear_func (sheets, sheet_clear);
  read = read_parts (&reader, path, book, error);
  g_free (reader.strings_part);
  g_free (reader.styles_part);

  return read;
}
