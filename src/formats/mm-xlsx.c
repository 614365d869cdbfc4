/* SPDX-License-Identifier: MIT */

#include "formats/mm-xlsx.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/mm-format-code.h"
#include "formats/mm-number-format.h"
#include "formats/mm-raised-text.h"
#include "formats/mm-xml.h"

#define RELATIONS "xl/_rels/workbook.xml.rels"
#define MAX_STRING_BYTES 24000000
#define MAX_STYLES 65536
#define MAX_CODE_BYTES 1024

/* More rows than all the merged cells of a table can reach, as they do not overlap. */
#define MAX_MERGED_ROWS 2000000

typedef struct
{
  char *name;
  char *id;
  char *part; /* its file in the archive */
  gboolean hidden;
} Sheet;

/* A string that cells share. */
typedef struct
{
  const char *text; /* tidy, or NULL */
  guint n_unstyled; /* bytes at its start that have no font of their own, and so take the cell's */
} String;

typedef struct
{
  const char *code; /* of its number format; NULL if that is not known */
  MmBaseline baseline;
} Style;

typedef struct
{
  GArray *sheets;
  char *strings_part;
  char *styles_part;
  gboolean from_1904;

  GArray *strings;
  GStringChunk *chunk;
  gsize strings_size;

  GHashTable *own_codes; /* from the id of one of the workbook's own number formats */
  GByteArray *fonts;     /* the MmBaseline of each */
  GArray *styles;
  guint charset; /* of a font for an East Asian script, or 0 */
  gboolean in_cell_styles;

  MmReadHidden hidden;
  MmTable *table;
  MmRuns runs;
  MmBaseline baseline; /* of the run that is being read */
  guint n_unstyled;
  GString *type;
  guint row;
  guint column;
  guint style;
  gboolean row_is_hidden;
  gboolean has_formula;
  gboolean has_picture;
  gboolean exact; /* every number of the worksheet shows as it did */
  guint n_merged_rows;
  gboolean has_all_rows;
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

static gboolean
is_set (MmXml *xml, const char *attribute)
{
  return has (xml, attribute, "1") || has (xml, attribute, "true");
}

static void
start_workbook_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  if (g_str_equal (element, "workbookPr"))
    reader->from_1904 |= is_set (xml, "date1904");
  else if (g_str_equal (element, "sheet") && reader->sheets->len < MM_MAX_WORKSHEETS)
    {
      Sheet sheet = { .name = g_strdup (mm_xml_get (xml, "name")) };

      sheet.id = g_strdup (mm_xml_get (xml, "id"));
      sheet.hidden = has (xml, "state", "hidden") || has (xml, "state", "veryHidden");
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

static MmBaseline
read_baseline (MmXml *xml)
{
  if (has (xml, "val", "superscript"))
    return MM_BASELINE_RAISED;

  return has (xml, "val", "subscript") ? MM_BASELINE_LOWERED : MM_BASELINE_NORMAL;
}

static void
add_style (Reader *reader, MmXml *xml)
{
  guint id = mm_xml_get_number (xml, "numFmtId", 0);
  guint font = mm_xml_get_number (xml, "fontId", 0);
  Style style = { g_hash_table_lookup (reader->own_codes, GUINT_TO_POINTER (id)),
                  font < reader->fonts->len ? reader->fonts->data[font] : MM_BASELINE_NORMAL };

  if (style.code == NULL)
    style.code = mm_format_code_get_built_in (id, reader->charset);
  g_array_append_val (reader->styles, style);
}

static void
start_style_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;
  guint id = mm_xml_get_number (xml, "numFmtId", 0);
  guint value = mm_xml_get_number (xml, "val", 0);
  const char *code = mm_xml_get (xml, "formatCode");

  if (g_str_equal (element, "cellXfs"))
    reader->in_cell_styles = TRUE;
  else if (g_str_equal (element, "dxfs"))
    mm_xml_stop (xml);
  else if (g_str_equal (element, "charset") && reader->charset == 0 && value >= 128 && value <= 136)
    reader->charset = value;
  else if (g_str_equal (element, "numFmt") && code != NULL && strlen (code) <= MAX_CODE_BYTES)
    {
      reader->strings_size += strlen (code) + 4 * sizeof code;
      if (reader->strings_size <= MAX_STRING_BYTES)
        g_hash_table_insert (reader->own_codes, GUINT_TO_POINTER (id),
                             g_string_chunk_insert (reader->chunk, code));
    }
  else if (g_str_equal (element, "xf") && reader->in_cell_styles &&
           reader->styles->len < MAX_STYLES)
    add_style (reader, xml);
  else if (g_str_equal (element, "font") && reader->fonts->len < MAX_STYLES)
    g_byte_array_append (reader->fonts, &(guint8){ MM_BASELINE_NORMAL }, 1);
  else if (g_str_equal (element, "vertAlign") && reader->fonts->len > 0)
    reader->fonts->data[reader->fonts->len - 1] = read_baseline (xml);
}

/* Excel writes a control character as "_x000D_", and the underscore of such text as "_x005F_". */
static char *
take_text (Reader *reader)
{
  GString *text = reader->runs.text;
  char *to;
  char *tidy;

  mm_runs_set_baseline (&reader->runs, MM_BASELINE_NORMAL);
  reader->baseline = MM_BASELINE_NORMAL;
  to = text->str;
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

/* Rich text is runs, each "r" with its text in "t". "rPh" holds a reading that shows above them. */
static void
start_text_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  if (g_str_equal (element, "t") || g_str_equal (element, "v"))
    {
      mm_runs_set_baseline (&reader->runs, reader->baseline);
      mm_xml_collect (xml, reader->runs.text);
    }
  else if (g_str_equal (element, "r"))
    reader->baseline = MM_BASELINE_NORMAL;
  else if (g_str_equal (element, "vertAlign"))
    reader->baseline = read_baseline (xml);
  else if (g_str_equal (element, "rPr"))
    reader->n_unstyled =
        MIN (reader->n_unstyled, reader->runs.text->len - strspn (reader->runs.text->str, " "));
  else if (g_str_equal (element, "si"))
    reader->n_unstyled = G_MAXUINT;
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

  text = take_text (reader);
  g_array_append_vals (reader->strings,
                       &(String){ text != NULL ? g_string_chunk_insert (reader->chunk, text) : NULL,
                                  reader->n_unstyled },
                       1);
  reader->strings_size += sizeof (String) + (text != NULL ? strlen (text) : 0);
  if (reader->strings_size > MAX_STRING_BYTES)
    mm_xml_stop (xml);
}

/* Reads a place such as "B7", and returns what follows it. Both count from 1, and are 0 if missing.
 */
static const char *
read_place (const char *p, guint *column, guint *row)
{
  char *end;

  for (*column = 0; g_ascii_isupper (*p); p++)
    *column = MIN (26 * *column + (*p - 'A' + 1), G_MAXUINT16);
  *row = MIN (g_ascii_strtoull (p, &end, 10), G_MAXINT);

  return end;
}

static void
start_cell (Reader *reader, MmXml *xml)
{
  const char *value = mm_xml_get (xml, "r");
  guint column;
  guint row;

  read_place (value != NULL ? value : "", &column, &row);
  reader->column = column > 0 ? column : reader->column + 1;
  reader->style = mm_xml_get_number (xml, "s", 0);
  reader->has_formula = FALSE;
  reader->n_unstyled = G_MAXUINT;
  reader->has_picture = mm_xml_get (xml, "vm") != NULL;
  value = mm_xml_get (xml, "t");
  g_string_assign (reader->type, value != NULL ? value : "n");
  if (reader->column > MM_TABLE_COLUMNS)
    mm_xml_skip (xml);
}

/* A row or a column is also hidden by giving it no SIZE. */
static gboolean
is_hidden (MmXml *xml, const char *size)
{
  return is_set (xml, "hidden") || has (xml, size, "0");
}

static void
hide_columns (Reader *reader, MmXml *xml)
{
  guint last = MIN (mm_xml_get_number (xml, "max", 0), MM_TABLE_COLUMNS);

  for (guint column = MAX (mm_xml_get_number (xml, "min", 1), 1); column <= last; column++)
    reader->table->roles[column - 1] = MM_COLUMN_HIDDEN;
}

/* The first row of TABLE whose number is at least NUMBER. */
static guint
find_row (const MmTable *table, guint number)
{
  guint low = 0;

  for (guint high = table->rows->len; low < high;)
    if (mm_table_get_row (table, (low + high) / 2)->number < number)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;

  return low;
}

/* RANGE is such as "A1:C2". Only its first cell shows, though the others may keep what they held.
 */
static void
merge_cells (Reader *reader, const char *range)
{
  MmTable *table = reader->table;
  guint left, top, right, bottom;

  range = read_place (range != NULL ? range : "", &left, &top);
  if (*range != ':' || left == 0)
    return;

  read_place (range + 1, &right, &bottom);
  for (guint i = find_row (table, top);
       i < table->rows->len && reader->n_merged_rows++ < MAX_MERGED_ROWS; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);

      if (row->number > bottom)
        break;

      for (guint column = left - (row->number > top); column < MIN (right, row->n_cells); column++)
        if (row->cells[column].text != NULL)
          {
            table->hides_cells = TRUE;
            table->n_covered += reader->hidden < MM_READ_ALL;
            if (reader->hidden < MM_READ_ALL)
              row->cells[column].text = NULL;
          }
    }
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
      reader->row_is_hidden = is_hidden (xml, "ht");
    }
  else if (g_str_equal (element, "f"))
    reader->has_formula = TRUE;
  else if (g_str_equal (element, "col") && is_hidden (xml, "width"))
    hide_columns (reader, xml);
  else if (g_str_equal (element, "mergeCell"))
    merge_cells (reader, mm_xml_get (xml, "ref"));
  else if (g_str_equal (element, "extLst"))
    mm_xml_skip (xml);
  else
    start_text_cb (data, xml, element);
}

/* Strict workbooks store a date or a time as ISO 8601. NAN if STORED is neither. */
static double
count_days (const char *stored, gboolean from_1904)
{
  const char *epoch = from_1904 ? "1904-01-01T" : "1899-12-30T";
  gboolean has_date = strchr (stored, '-') != NULL;
  g_autofree char *whole = g_strconcat (has_date ? "" : epoch, stored + (*stored == 'T'),
                                        strchr (stored, ':') != NULL ? "" : "T00:00:00", NULL);
  g_autoptr (GTimeZone) zone = g_time_zone_new_utc ();
  g_autoptr (GDateTime) moment = g_date_time_new_from_iso8601 (whole, zone);

  return moment != NULL
             ? (double) g_date_time_to_unix (moment) / 86400 + (from_1904 ? 24107 : 25569)
             : NAN;
}

/* What the cell shows, or NULL if that is TEXT as it is. */
static char *
print_cell (Reader *reader, const char *code, const char *text)
{
  const char *type = reader->type->str;
  double number = NAN;
  char *end = NULL;

  if (g_str_equal (type, "n"))
    number = g_ascii_strtod (text, &end);
  else if (g_str_equal (type, "d"))
    number = count_days (text, reader->from_1904);

  if (!isfinite (number) || (end != NULL && *end != '\0'))
    return code != NULL ? mm_number_format_print_text (code, text) : NULL;

  reader->exact &= code != NULL;
  return mm_number_format_print (code != NULL ? code : "", number, reader->from_1904,
                                 &reader->exact);
}

/* TEXT with its first LENGTH bytes at that BASELINE. */
static char *
shift_start (const char *text, gsize length, MmBaseline baseline)
{
  const char *end;
  GString *shifted;

  g_utf8_validate_len (text, strnlen (text, length), &end);
  shifted = g_string_new_len (text, end - text);
  mm_raised_text_shift (shifted, 0, baseline);

  return g_string_free (g_string_append (shifted, end), FALSE);
}

static void
end_cell (Reader *reader)
{
  g_autofree char *stored = take_text (reader);
  g_autofree char *shown = NULL;
  g_autofree char *tidy = NULL;
  const char *type = reader->type->str;
  g_autofree char *shifted = NULL;
  Style style = reader->style < reader->styles->len
                    ? g_array_index (reader->styles, Style, reader->style)
                    : (Style){ "" };
  MmCell cell = { .text = stored };

  if (g_str_equal (type, "e"))
    cell = (MmCell){ .fault = reader->has_picture ? _ ("Pictures in a workbook are not read.")
                                                  : _ ("A formula gives an error.") };
  else if (stored == NULL && reader->has_formula && g_str_equal (type, "n"))
    cell.fault = _ (
        "A formula has no stored result. Open the workbook in a spreadsheet, and save it again.");
  else if (stored != NULL && g_str_equal (type, "b"))
    cell.text = g_str_equal (stored, "0") ? "FALSE" : "TRUE";
  else if (stored != NULL && g_str_equal (type, "s"))
    {
      guint64 index = g_ascii_strtoull (stored, NULL, 10);
      String string = index < reader->strings->len ? g_array_index (reader->strings, String, index)
                                                   : (String){ 0 };

      cell.text = string.text;
      reader->n_unstyled = string.n_unstyled;
    }

  if (cell.text != NULL && (shown = print_cell (reader, style.code, cell.text)) != NULL)
    {
      tidy = mm_cell_tidy (shown);
      cell.text = tidy;
    }
  if (cell.text != NULL && style.baseline != MM_BASELINE_NORMAL)
    {
      shifted = shift_start (cell.text, reader->n_unstyled, style.baseline);
      cell.text = shifted;
    }
  mm_table_set_cell (reader->table, reader->column - 1, &cell);
}

static void
end_sheet_cb (gpointer data, MmXml *xml, const char *element)
{
  Reader *reader = data;

  mm_xml_collect (xml, NULL);
  if (g_str_equal (element, "c"))
    end_cell (reader);
  else if (g_str_equal (element, "row"))
    mm_table_end_sheet_row (reader->table, reader->row, 1, reader->row_is_hidden, reader->hidden);

  reader->has_all_rows |= g_str_equal (element, "sheetData");
  if (reader->table->overflows || g_str_equal (element, "mergeCells"))
    mm_xml_stop (xml);
}

static gboolean
read_sheet (Reader *reader, const char *path, const Sheet *sheet, gint64 *room, GError **error)
{
  g_autoptr (GError) cause = NULL;

  reader->table->hidden = sheet->hidden;
  if (sheet->hidden && reader->hidden == MM_READ_VISIBLE)
    return TRUE;

  reader->row = reader->n_merged_rows = 0;
  reader->exact = TRUE;
  reader->has_all_rows = FALSE;
  /* What follows the rows is read only for the merged cells, and need not be sound. */
  if (!mm_xml_read (path, sheet->part, room, &(MmXmlHandler){ start_sheet_cb, end_sheet_cb },
                    reader, &cause) &&
      !reader->has_all_rows)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  mm_table_recount (reader->table);
  if (!reader->exact)
    mm_notes_add (reader->table->notes,
                  _ ("Some numbers or dates are in numerals, a calendar or a language that cannot "
                     "be shown here. Check their cards."));

  return TRUE;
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
      if (!read_sheet (reader, path, sheet, &room, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
mm_xlsx_read (const char *path, MmReadHidden hidden, GPtrArray *book, GError **error)
{
  g_autoptr (GArray) sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));
  g_autoptr (GArray) strings = g_array_new (FALSE, FALSE, sizeof (String));
  g_autoptr (GStringChunk) chunk = g_string_chunk_new (65536);
  g_autoptr (GHashTable) own_codes = g_hash_table_new (NULL, NULL);
  g_autoptr (GByteArray) fonts = g_byte_array_new ();
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (Style));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) type = g_string_new (NULL);
  Reader reader = { .sheets = sheets,
                    .strings = strings,
                    .chunk = chunk,
                    .own_codes = own_codes,
                    .fonts = fonts,
                    .styles = styles,
                    .hidden = hidden,
                    .runs.text = text,
                    .type = type };
  gboolean read;

  g_array_set_clear_func (sheets, sheet_clear);
  read = read_parts (&reader, path, book, error);
  g_free (reader.strings_part);
  g_free (reader.styles_part);

  return read;
}
