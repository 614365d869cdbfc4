/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-notes.h"

G_BEGIN_DECLS

/* What every format of list is read into. A file gives a book: an array of tables. */

/* Columns and worksheets past these are not looked at. */
#define MM_TABLE_COLUMNS 32
#define MM_MAX_WORKSHEETS 200

/* Each member may be NULL. A picture or a sound is the name of a file in the list's package. */
typedef struct
{
  const char *text;
  const char *picture;
  const char *sound;
  const char *fault; /* a sentence that says why no card can show what the cell's author saw */
} MmCell;

typedef struct
{
  guint number; /* as the file's own program counts */
  guint n_cells;
  guint n_filled; /* never 0 */
  MmCell *cells;
} MmTableRow;

/* What the format itself says of a column. */
typedef enum
{
  MM_COLUMN_ANY,
  MM_COLUMN_FIRST,
  MM_COLUMN_SECOND,
  MM_COLUMN_HIDDEN,
  MM_COLUMN_DECK, /* this and the rest hold no sides */
  MM_COLUMN_TAGS,
  MM_COLUMN_OTHER,
} MmColumnRole;

/* What the format itself says of the first row. */
typedef enum
{
  MM_FIRST_ROW_ANY,
  MM_FIRST_ROW_HEADINGS,
  MM_FIRST_ROW_PAIR,
} MmFirstRow;

/* How much a reader takes of what the author of a workbook hid. */
typedef enum
{
  MM_READ_VISIBLE,
  MM_READ_HIDDEN_SHEETS,
  MM_READ_ALL, /* also hidden rows, and the cells under merged ones */
} MmReadHidden;

typedef struct
{
  char *name;        /* of the worksheet, or NULL */
  MmSubject subject; /* what its rows are called */
  GArray *rows;      /* MmTableRow */
  guint n_columns;
  MmColumnRole roles[MM_TABLE_COLUMNS];
  const char *headings[MM_TABLE_COLUMNS]; /* where the format keeps them apart from the rows */
  gboolean has_headings;
  MmFirstRow first_row;
  gboolean hidden;      /* such a worksheet has no rows unless it was asked for */
  gboolean hides_cells; /* whether or not those were read */
  guint n_covered; /* cells that hold something, and were not read as they lie under merged ones */
  MmNotes *notes;  /* which matter only if this table is imported */
  gboolean overflows; /* it is past a limit, and takes no more */

  /*< private >*/
  GStringChunk *strings;
  MmCell next[MM_TABLE_COLUMNS];
  gsize size;
  guint n_hidden_rows;
} MmTable;

GPtrArray *mm_book_new (void);

/* The tables of a book share one bound on memory, if each is filled before the next is added. */
MmTable *mm_book_add_table (GPtrArray *book, const char *name, MmSubject subject);

/* Sets ERROR to say that a book is past that bound, and returns FALSE. */
gboolean mm_book_refuse (GError **error);

/* TEXT as a cell holds it: on one line, and cut if far too long for a side. NULL if empty. */
char *mm_cell_tidy (const char *text);
gboolean mm_cell_is_number (const char *text);
gboolean mm_cell_has_letters (const char *text);

/* That of the first letter in TEXT's first line, with kana as Han. Common if there is none. */
GUnicodeScript mm_cell_get_script (const char *text);

gboolean mm_cell_is_filled (const MmCell *cell);

/* The fault of a cell that holds a mathematical formula. */
const char *mm_cell_get_formula_fault (void);

/* Fills a cell of the next row with copies. Its text is already tidy. */
void mm_table_set_cell (MmTable *self, guint column, const MmCell *cell);

/* Adds that row so many TIMES, unless it is empty. */
void mm_table_end_row (MmTable *self, guint number, guint times);

void mm_table_set_heading (MmTable *self, guint column, const char *text);

/* Counts the cells again after some were emptied, and drops the rows that are left with none. */
void mm_table_recount (MmTable *self);

/* Ends a row of a worksheet. One that IS_HIDDEN gets a note instead, unless HIDDEN asks for it. */
void mm_table_end_sheet_row (MmTable *self,
                             guint number,
                             guint times,
                             gboolean is_hidden,
                             MmReadHidden hidden);

/* Fails if the table overflows. */
gboolean mm_table_check (const MmTable *self, GError **error);

const MmTableRow *mm_table_get_row (const MmTable *self, guint index);

/* Never NULL, whatever the column. */
const MmCell *mm_table_row_get_cell (const MmTableRow *row, guint column);

G_END_DECLS
