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

/* After it is split. */

/* Drops bullets and emphasis, and joins lines that are labelled such as "Q" and "A". */
void mm_typed_list_tidy (MmTable *table);

/* Drops tabs that only line up the second side, so that some rows have more of them than others. */
void mm_typed_list_close_gaps (MmTable *table);

G_END_DECLS
