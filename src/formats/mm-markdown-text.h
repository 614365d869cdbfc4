/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* The marks within a line of Markdown: emphasis, code, links, escapes and HTML.
 *
 * A line loses its marks before it is split into cells. So that the punctuation in code or after a
 * backslash splits nothing, private characters stand in its place until the cells are finished. */

/* Where the words are that a line starts with in emphasis or as code. */
#define MM_MAX_LEADING_SPANS 4

typedef struct
{
  guint n_spans;
  gsize ends[MM_MAX_LEADING_SPANS]; /* in bytes of the text without marks */
} MmLeadingSpans;

/* LINE without its marks. SPANS may be NULL. NOTES is told of pictures. */
char *mm_markdown_text_unmark (const char *line, MmLeadingSpans *spans, MmNotes *notes);

/* Gives the cells of TABLE their punctuation back, and a fault to those with a formula. */
void mm_markdown_text_finish (MmTable *table);

G_END_DECLS
