/* SPDX-License-Identifier: MIT */

#include "import/mm-list-plan.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-markdown.h"
#include "formats/mm-separator.h"
#include "formats/mm-word-list.h"
#include "import/mm-choose-table.h"
#include "import/mm-heading.h"
#include "import/mm-list-layout.h"
#include "import/mm-numbered-names.h"

/* A column may sort the rows into groups: lessons, tags or decks. A row can have several tags. */
static GStrv
get_groups (const MmTable *table, const MmTableRow *row, guint column)
{
  const char *text = mm_table_row_get_cell (row, column)->text;

  if (text != NULL && table->roles[column] == MM_COLUMN_TAGS)
    return g_strsplit (text, " ", -1);

  return g_strdupv ((char *[]){ (char *) (text != NULL ? text : ""), NULL });
}

/* Fills GROUPS from row START on, unless there are too few or too many to choose from. */
static void
list_groups (const MmTable *table, guint start, guint column, GArray *groups)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = start;
       column != MM_NO_COLUMN && i < table->rows->len && groups->len <= MM_MAX_GROUPS; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      g_auto (GStrv) names = row->n_filled > 1 ? get_groups (table, row, column) : NULL;

      for (guint k = 0; names != NULL && names[k] != NULL; k++)
        {
          guint position = GPOINTER_TO_UINT (g_hash_table_lookup (positions, names[k]));

          if (position == 0)
            {
              MmGroup group = { g_strdup (names[k]) };

              position = g_array_append_val (groups, group)->len;
              g_hash_table_insert (positions, group.name, GUINT_TO_POINTER (position));
            }
          g_array_index (groups, MmGroup, position - 1).n_rows++;
        }
    }

  if (groups->len < 2 || groups->len > MM_MAX_GROUPS)
    g_array_set_size (groups, 0);
}

static gboolean
is_in_taken_group (const MmTable *table, const MmTableRow *row, guint column, GHashTable *left_out)
{
  g_auto (GStrv) names = NULL;

  if (column == MM_NO_COLUMN || g_hash_table_size (left_out) == 0)
    return TRUE;

  names = get_groups (table, row, column);
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_hash_table_contains (left_out, names[i]))
      return TRUE;

  return FALSE;
}

static void
read_titles (const MmListLayout *layout, MmPlan *plan)
{
  for (guint i = 0; i < layout->top; i++)
    {
      const MmTableRow *row = mm_table_get_row (layout->table, i);
      const char *text = row->cells[row->n_cells - 1].text;

      if (i == 0 && row->n_filled == 1 && text != NULL && mm_limits_check_text (text, NULL))
        {
          mm_deck_set_title (plan->deck, text);
          mm_notes_add (plan->notes, _ ("“%s” is taken as the title."), text);
        }
      else
        mm_notes_pass_over (plan->notes, layout->table->subject, row->number,
                            _ ("The list starts further down."));
    }
}

static void
read_headings (const MmListLayout *layout, MmPlan *plan)
{
  const MmColumns *columns = &layout->columns;

  for (guint side = 0; side < 2; side++)
    {
      MmHeading heading = mm_heading_parse (layout->headings[columns->sides[side]]);

      /* Pinyin is not read aloud as Chinese. */
      if (heading.kind != MM_HEADING_READING)
        mm_deck_set_language (plan->deck, side, heading.language);
    }

  for (guint column = 0; column < layout->table->n_columns; column++)
    {
      MmColumnRole role = layout->table->roles[column];
      gboolean used =
          column == columns->sides[0] || column == columns->sides[1] || column == columns->sound;

      if (columns->examples[column] == NULL || role >= MM_COLUMN_DECK)
        continue;

      if (!used)
        mm_notes_pass_over (plan->notes, MM_SUBJECT_COLUMN, column + 1,
                            role == MM_COLUMN_HIDDEN ? _ ("Hidden columns are read only if chosen.")
                                                     : _ ("A pair has only two sides."));
      else if (role == MM_COLUMN_HIDDEN)
        mm_notes_add (plan->notes, _ ("Column %u is a side, though the worksheet hides it."),
                      column + 1);
    }
}

/* A long list may have its heading row again on each page. */
static gboolean
repeats_headings (const MmListLayout *layout, const MmCell *first, const MmCell *second)
{
  return layout->start > layout->top &&
         g_strcmp0 (first->text, layout->headings[layout->columns.sides[0]]) == 0 &&
         g_strcmp0 (second->text, layout->headings[layout->columns.sides[1]]) == 0;
}

/* The name of the file in CELL, or NULL if it has one of the characters that programs put in the
 * names that they make up. */
static char *
name_by_file (const MmCell *cell, const char *made_up)
{
  const char *path = cell->picture != NULL ? cell->picture : cell->sound;
  g_autofree char *name = mm_name_from_path (path);

  return strcspn (path, made_up) < strcspn (path, ".") || strpbrk (name, "0123456789\t\r\n") != NULL
             ? NULL
             : g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
}

/* A card shows a picture or words, so beside a picture the words are its name. A picture or a sound
 * alone is named by the OTHER side, unless its file has a better name. An empty name gets a number.
 */
static void
make_side (MmSide *side, const MmCell *cell, const MmCell *other)
{
  side->picture = g_strdup (cell->picture);
  side->sound = g_strdup (cell->sound);
  side->text = cell->picture == NULL ? g_strdup (cell->text) : NULL;

  if (cell->text != NULL)
    side->name = g_strdup (cell->text);
  else if (other->text == NULL || cell->picture == NULL)
    side->name = name_by_file (cell, other->text != NULL ? "_-" : "");
  if (side->name == NULL)
    side->name = g_strdup (other->text != NULL ? other->text : "");
}

static void
add_row (const MmListLayout *layout, const MmTableRow *row, MmPlan *plan)
{
  const MmColumns *columns = &layout->columns;
  MmCell cells[] = { mm_list_layout_get_side (layout, row, 0),
                     mm_list_layout_get_side (layout, row, 1) };
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };
  const char *fault = NULL;

  if (!layout->both_needed && !mm_cell_is_filled (&cells[1]) && cells[1].fault == NULL)
    cells[1] = cells[0];

  if (cells[0].fault != NULL || cells[1].fault != NULL)
    fault = cells[0].fault != NULL ? cells[0].fault : cells[1].fault;
  else if (!mm_cell_is_filled (&cells[0]) || !mm_cell_is_filled (&cells[1]))
    fault = _ ("A side is missing.");
  else if (repeats_headings (layout, &cells[0], &cells[1]))
    fault = _ ("The headings are there again.");
  for (guint side = 0; side < 2 && fault == NULL; side++)
    if (cells[side].picture == NULL && !mm_limits_check_text (cells[side].text, NULL))
      fault = _ ("A side holds at most 200 characters.");

  if (fault != NULL)
    {
      mm_notes_pass_over (plan->notes, layout->table->subject, row->number, fault);
      return;
    }

  if (cells[0].sound == NULL)
    cells[0].sound = mm_table_row_get_cell (row, columns->sound)->sound;
  make_side (&first, &cells[0], &cells[1]);
  make_side (&second, &cells[1], &cells[0]);
  if ((cells[0].picture != NULL && cells[0].text != NULL) ||
      (cells[1].picture != NULL && cells[1].text != NULL))
    mm_notes_add (plan->notes, _ ("Where a side has a picture and words, the card shows the "
                                  "picture, and the words are its name."));
  mm_deck_add_pair (plan->deck, &first, &second);
}

static void
plan_table (GPtrArray *book,
            const MmTable *table,
            const char *title,
            const MmImportOptions *options,
            MmPlan *plan)
{
  g_autoptr (GPtrArray) joined = NULL;
  MmListLayout layout;

  plan->deck = mm_deck_new ("", title, MM_LETTERING_WORDS);
  if (table == NULL || !mm_list_layout_find (&layout, table, options, plan))
    return;

  joined = mm_choose_table_join (book, table, layout.columns.sides, options, plan);
  if (joined != NULL)
    layout.table = joined->pdata[0];
  if (plan->error != NULL)
    return;

  read_titles (&layout, plan);
  read_headings (&layout, plan);
  list_groups (layout.table, layout.start, layout.columns.group, plan->groups);

  for (guint i = layout.start; i < layout.table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (layout.table, i);

      if (is_in_taken_group (layout.table, row, layout.columns.group, options->left_out))
        add_row (&layout, row, plan);
      if (!mm_limits_check_pairs (mm_deck_get_n_pairs (plan->deck), &plan->error))
        return;
    }

  if (plan->groups->len > 0 && g_hash_table_size (options->left_out) >= plan->groups->len)
    mm_refuse (&plan->error, _ ("Choose at least one group."));
  plan->deck = mm_numbered_names_give (plan->deck, plan->notes);
}

static const char *const encodings[][2] = {
  { "UTF-8", N_ ("Unicode (UTF-8)") },
  { "WINDOWS-1252", N_ ("Western European (Windows-1252)") },
  { "UTF-16", N_ ("Unicode (UTF-16)") },
  { "WINDOWS-1250", N_ ("Central European (Windows-1250)") },
  { "WINDOWS-1251", N_ ("Cyrillic (Windows-1251)") },
  { "WINDOWS-1253", N_ ("Greek (Windows-1253)") },
  { "WINDOWS-1254", N_ ("Turkish (Windows-1254)") },
  { "WINDOWS-1255", N_ ("Hebrew (Windows-1255)") },
  { "WINDOWS-1256", N_ ("Arabic (Windows-1256)") },
  { "WINDOWS-1257", N_ ("Baltic (Windows-1257)") },
  { "WINDOWS-1258", N_ ("Vietnamese (Windows-1258)") },
  { "WINDOWS-874", N_ ("Thai (Windows-874)") },
  { "CP932", N_ ("Japanese (Shift JIS)") },
  { "GB18030", N_ ("Simplified Chinese (GB18030)") },
  { "BIG5", N_ ("Traditional Chinese (Big5)") },
  { "CP949", N_ ("Korean (EUC-KR)") },
  { "MACINTOSH", N_ ("Western European (Mac OS Roman)") },
};

static const char *const separators[][2] = {
  { "\t", N_ ("Tab") },
  { ",", N_ ("Comma") },
  { ";", N_ ("Semicolon") },
  { MM_DASH, N_ ("Dash") },
  { "-", N_ ("Any hyphen") },
  { "=", N_ ("Equals sign") },
  { ":", N_ ("Colon") },
  { "|", N_ ("Vertical bar") },
  { " / ", N_ ("Slash") },
  { " ", N_ ("Space") },
  { "  ", N_ ("Several spaces") },
  { MM_BRACKETS_MARK, N_ ("Brackets around the second side") },
  { MM_EMPHASIS_MARK, N_ ("First side in bold or as code") },
  { "\n", N_ ("Line break") },
  { "", N_ ("None: two cards alike") },
};

static void
plan_text (GBytes *bytes,
           gboolean markdown,
           const char *title,
           const MmImportOptions *options,
           MmPlan *plan)
{
  const char *encoding = options->values[MM_IMPORT_ENCODING];
  g_autofree char *text = mm_word_list_decode (bytes, encoding, &plan->error);
  g_autoptr (GPtrArray) book = mm_book_new ();
  g_autofree char *mark = NULL;
  g_autofree char *quoted = NULL;
  gboolean doubtful;

  if (text == NULL || encoding != NULL)
    {
      mm_plan_set_guess (plan, MM_IMPORT_ENCODING, _ ("Encoding"),
                         encoding != NULL ? encoding : "UTF-8", FALSE);
      for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
        mm_plan_add_alternative (plan, MM_IMPORT_ENCODING, encodings[i][0], _ (encodings[i][1]),
                                 NULL);
    }
  if (text == NULL)
    return;

  mark = mm_word_list_read (text, markdown, options->values[MM_IMPORT_SEPARATOR], book, plan->notes,
                            &doubtful);
  g_clear_pointer (&text, g_free);

  mm_plan_set_guess (plan, MM_IMPORT_SEPARATOR, _ ("Separator"), mark, doubtful);
  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    mm_plan_add_alternative (plan, MM_IMPORT_SEPARATOR, separators[i][0], _ (separators[i][1]),
                             NULL);
  /* Translators: a mark that separates the sides of a list. */
  quoted = g_strdup_printf (_ ("“%s”"), mark);
  mm_plan_add_alternative (plan, MM_IMPORT_SEPARATOR, mark, quoted, NULL);

  plan_table (book, book->pdata[0], title, options, plan);
}

/* A typed list that was pasted into the one column of a worksheet, as text again. Else NULL. */
static GBytes *
join_one_column (const MmTable *table)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean doubtful = FALSE;
  MmSeparator separator;

  if (table->n_columns > 1 || table->overflows || table->has_headings)
    return NULL;

  for (guint row = 0; row < table->rows->len; row++)
    g_string_append_printf (text, "%s\n", mm_table_get_row (table, row)->cells[0].text);

  /* A comma within a cell is only a comma. */
  separator = mm_separator_guess (text->str, NULL, &doubtful);

  return strchr ("\t,", *separator.mark) == NULL ? g_string_free_to_bytes (g_steal_pointer (&text))
                                                 : NULL;
}

void
mm_list_plan_book (GPtrArray *book, const char *title, const MmImportOptions *options, MmPlan *plan)
{
  const MmTable *table = mm_choose_table (book, options, plan);
  g_autoptr (GBytes) lines = table != NULL ? join_one_column (table) : NULL;

  if (lines != NULL)
    plan_text (lines, FALSE, title, options, plan);
  else
    plan_table (book, table, title, options, plan);
}

void
mm_list_plan_text (GBytes *bytes,
                   gboolean markdown,
                   const char *title,
                   const MmImportOptions *options,
                   MmPlan *plan)
{
  if (options->values[MM_IMPORT_WORKSHEET] != NULL)
    mm_refuse (&plan->error, _ ("The file has no worksheets to choose from."));
  else
    plan_text (bytes, markdown, title, options, plan);
}
