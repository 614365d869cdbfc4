/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-splitter.h"

G_BEGIN_DECLS

/* Finds what separates the cells of a list that does not say. */

/* With MARK, only the way to use it is guessed. A list of one column gets a tab, which splits
 * nothing. DOUBTFUL is set if another mark could be meant. */
MmSeparator mm_separator_guess (const char *text, const char *mark, gboolean *doubtful);

/* Quizlet can put any mark between pairs. This turns such marks in TEXT into line ends, and returns
 * the mark between the sides, which is MARK if that is not NULL. NULL if TEXT is not of that kind.
 */
const char *mm_separator_unfold (char *text, const char *mark);

/* "# Animals" and "## Week 3" are comments, and "#1,one" is a pair. */
gboolean mm_separator_is_comment (const char *line);

/* Whether TEXT has each side on a line of its own, and an empty line between pairs. */
gboolean mm_separator_is_line_break (const char *text);

G_END_DECLS
