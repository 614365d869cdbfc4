/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-markdown-text.h"

G_BEGIN_DECLS

/* The lines of a note in Markdown that a reader sees, each with its kind and without its marks. */

/* More than the longest list has, even with several lines to a pair. */
#define MM_MAX_LINES 100000
#define MM_MAX_LINE_BYTES 4096

typedef enum
{
  MM_LINE_PROSE,
  MM_LINE_ITEM,
  MM_LINE_HEADING,
  MM_LINE_ROW,
  MM_LINE_HEADING_ROW,
  MM_LINE_DIVIDER,    /* a lone "?" between the front and the back of a card */
  MM_LINE_DEFINITION, /* ": meaning", under its term */
  MM_LINE_SUMMARY,    /* of HTML's <details> */
  MM_N_LINE_KINDS,
} MmLineKind;

/* What a line seems to have between two sides, from the surest. */
typedef enum
{
  MM_SIGN_TWO_COLONS,
  MM_SIGN_TAB,
  MM_SIGN_DASH,
  MM_SIGN_EQUALS,
  MM_SIGN_BAR,
  MM_SIGN_COLON, /* sentences have this one and the rest too */
  MM_SIGN_SEMICOLON,
  MM_SIGN_COMMA,
  MM_SIGN_NONE,
} MmSign;

typedef struct
{
  MmLineKind kind;
  guint number;
  guint depth; /* a heading's level, or how far another line is indented */
  gboolean after_gap;
  gboolean folded;  /* it shows only once a summary is clicked */
  gboolean dropped; /* it is not a row of the list */
  char *text;       /* without marks, except in a table */
  char *back;       /* the second side, where other lines hold it */
  MmSign sign;
  MmLeadingSpans spans;
} MmLine;

/* Whether TEXT has marks that only Markdown has, whatever its file is called. */
gboolean mm_markdown_is_likely (const char *text);

/* An array of MmLine, which ends once it is past the limit. NOTES is told of pictures. */
GArray *mm_markdown_lines_read (const char *text, MmNotes *notes);

/* The surest sign in TEXT. */
MmSign mm_sign_find (const char *text);
gboolean mm_sign_is_in (const char *text, MmSign sign);

/* The separator that splits a line at SIGN. */
const char *mm_sign_get_mark (MmSign sign);

G_END_DECLS
