/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-splitter.h"

G_BEGIN_DECLS

/* Finds what separates the cells of a list that does not say. */

/* How much of a text is looked at. */
#define MM_SAMPLE_BYTES 32768

/* What people make marks of their own from. */
#define MM_SYMBOLS "#/*~@$%&+^<>\\|;"

/* With MARK, only the way to use it is guessed. A list of one column gets a tab, which splits
 * nothing. DOUBTFUL is set if another mark could be meant. */
MmSeparator mm_separator_guess (const char *text, const char *mark, gboolean *doubtful);

/* "# Animals", "// Week 3" and a Markdown fence are comments, and "#1,one" is a pair. */
gboolean mm_separator_is_comment (const char *line);

/* A line that is only drawn, such as "-----". */
gboolean mm_separator_is_rule (const char *line);

G_END_DECLS
