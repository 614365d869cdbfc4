/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Lists whose lines are not simply their rows. */

/* Quizlet can put any mark between pairs. This turns such marks in TEXT into line ends, and returns
 * the mark between the sides, which is MARK if that is not NULL. NULL if TEXT is not of that kind.
 */
const char *mm_lines_unfold (char *text, const char *mark);

/* Whether TEXT has each side on a line of its own: with an empty line between pairs, or with two
 * kinds of line by turns. */
gboolean mm_lines_are_sides (const char *text);

/* A word processor puts a tab after the number or the bullet of "1. dog - Hund". This makes it a
 * space, if TEXT is such a list. */
void mm_lines_join_bullets (char *text);

G_END_DECLS
