/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-table.h"

G_BEGIN_DECLS

/* Undoes what people type only to lay a list out. */

/* Before the text is split into cells. */

/* Quizlet can put any mark between pairs. This turns such marks in TEXT into line ends, and returns
 * the mark between the sides, which is MARK if that is not NULL. NULL if TEXT is not of that kind.
 */
const char *mm_typed_list_unfold (char *text, const char *mark);

/* Whether TEXT has each side on a line of its own: with an empty line between pairs, or with two
 * kinds of line by turns. */
gboolean mm_typed_list_has_side_per_line (const char *text);

/* A word processor puts a tab after the number or the bullet of "1. dog - Hund". This makes it a
 * space, if TEXT is such a list. */
void mm_typed_list_join_bullets (char *text);

/* Whether nearly every line of TEXT is such as "martelo (hammer)", with no other separator. */
gboolean mm_typed_list_has_brackets (const char *text);

/* After it is split. */

/* Makes two columns of the one in TABLE, where its cells are such. */
void mm_typed_list_split_brackets (MmTable *table);

/* Drops bullets, and joins lines that are labelled such as "Q" and "A". */
void mm_typed_list_tidy (MmTable *table, MmNotes *notes);

/* Drops tabs that only line up the second side, so that some rows have more of them than others. */
void mm_typed_list_close_gaps (MmTable *table);

G_END_DECLS
