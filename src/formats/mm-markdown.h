/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* Finds the list in a note that is written in Markdown: a table, bullets, or lines such as "a ::
 * b". */

/* As a separator, this stands for the end of the bold words or the code that a line starts with. */
#define MM_EMPHASIS_MARK "bold"

/* MARK points to the separator that the user set, or to NULL.
 *
 * Where Markdown's own marks tell the cells apart, this fills TABLE, sets MARK to the separator
 * that stands for them, and returns NULL. Else it returns the lines of the list without their
 * marks, each at its old number, and may set MARK to the one that splits them. BULLETED is set if
 * each was a bullet that stands alone. Either way the table then needs mm_markdown_text_finish().
 */
char *mm_markdown_read (const char *text,
                        const char **mark,
                        gboolean *bulleted,
                        MmTable *table,
                        MmNotes *notes);

G_END_DECLS
