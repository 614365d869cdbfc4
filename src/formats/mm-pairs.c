/* SPDX-License-Identifier: MIT */

#include "formats/mm-pairs.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-groups.h"
#include "formats/mm-heading.h"
#include "formats/mm-reading.h"
#include "formats/mm-stand-ins.h"

static void
read_titles (const MmReading *reading, MmPlan *plan)
{
  for (guint i = 0; i < reading->top; i++)
    {
      const MmTableRow *row = mm_table_get_row (reading->table, i);
      const char *text = row->cells[row->n_cells - 1].text;

      if (i == 0 && row->n_filled == 1 && text != NULL && mm_limits_check_text (text, NULL))
        {
          mm_deck_set_title (plan->deck, text);
          mm_notes_add (plan->notes, _ ("“%s” is taken as the title."), text);
        }
      else
        mm_notes_pass_over (plan->notes, reading->table->subject, row->number,
                            _ ("The list starts further down."));
    }
}

static void
read_headings (const MmReading *reading, MmPlan *plan)
{
  const MmColumns *columns = &reading->columns;

  for (guint side = 0; side < 2; side++)
    {
      MmHeading heading = mm_heading_parse (reading->headings[columns->sides[side]]);

      /* Pinyin is not read aloud as Chinese. */
      if (heading.kind != MM_HEADING_READING)
        mm_deck_set_language (plan->deck, side, heading.language);
    }

  for (guint column = 0; column < reading->table->n_columns; column++)
    if (columns->examples[column] != NULL && reading->table->roles[column] < MM_COLUMN_DECK &&
        column != columns->sides[0] && column != columns->sides[1] && column != columns->sound)
      mm_notes_pass_over (plan->notes, MM_SUBJECT_COLUMN, column + 1,
                          _ ("A pair has only two sides."));
}

/* A long list may have its heading row again on each page. */
static gboolean
repeats_headings (const MmReading *reading, const MmCell *first, const MmCell *second)
{
  return reading->start > reading->top &&
         g_strcmp0 (first->text, reading->headings[reading->columns.sides[0]]) == 0 &&
         g_strcmp0 (second->text, reading->headings[reading->columns.sides[1]]) == 0;
}

/* With a picture, the words are its name. With no words, the file's name does, unless a program
 * made that up. */
static void
make_side (MmSide *side, const MmCell *cell)
{
  side->picture = g_strdup (cell->picture);
  side->sound = g_strdup (cell->sound);
  side->text = cell->picture == NULL ? g_strdup (cell->text) : NULL;
  side->name = cell->text != NULL
                   ? g_strdup (cell->text)
                   : mm_name_from_path (cell->picture != NULL ? cell->picture : cell->sound);

  if (cell->text == NULL && strpbrk (side->name, "0123456789\t\r\n") != NULL)
    *side->name = '\0';
}

static void
add_row (const MmReading *reading, const MmTableRow *row, MmPlan *plan)
{
  const MmColumns *columns = &reading->columns;
  MmCell cells[] = { *mm_table_row_get_cell (row, columns->sides[0]),
                     *mm_table_row_get_cell (row, columns->sides[1]) };
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };
  const char *fault = NULL;

  if (!reading->both_needed && !mm_cell_is_filled (&cells[1]))
    cells[1] = cells[0];

  if (!mm_cell_is_filled (&cells[0]) || !mm_cell_is_filled (&cells[1]))
    fault = _ ("A side is missing.");
  else if (repeats_headings (reading, &cells[0], &cells[1]))
    fault = _ ("The headings are there again.");
  for (guint side = 0; side < 2 && fault == NULL; side++)
    if (cells[side].picture == NULL && !mm_limits_check_text (cells[side].text, NULL))
      fault = _ ("A side holds at most 200 characters.");

  if (fault != NULL)
    {
      mm_notes_pass_over (plan->notes, reading->table->subject, row->number, fault);
      return;
    }

  if (cells[0].sound == NULL)
    cells[0].sound = mm_table_row_get_cell (row, columns->sound)->sound;
  make_side (&first, &cells[0]);
  make_side (&second, &cells[1]);
  mm_deck_add_pair (plan->deck, &first, &second);
}

void
mm_pairs_plan (GPtrArray *book, const char *title, const MmAnswers *answers, MmPlan *plan)
{
  MmReading reading;

  plan->deck = mm_deck_new ("", title, MM_LETTERING_WORDS);
  if (!mm_reading_settle (&reading, book, answers, plan))
    return;

  read_titles (&reading, plan);
  read_headings (&reading, plan);
  mm_groups_list (reading.table, reading.start, reading.columns.group, plan->groups);

  for (guint i = reading.start; i < reading.table->rows->len; i++)
    {
      const MmTableRow *row = mm_table_get_row (reading.table, i);

      if (mm_groups_take (reading.table, row, reading.columns.group, answers->left_out))
        add_row (&reading, row, plan);
      if (!mm_limits_check_pairs (mm_deck_get_n_pairs (plan->deck), &plan->error))
        return;
    }

  if (plan->groups->len > 0 && g_hash_table_size (answers->left_out) >= plan->groups->len)
    mm_refuse (&plan->error, _ ("Choose at least one group."));
  plan->deck = mm_stand_ins_apply (plan->deck, plan->notes);
}
