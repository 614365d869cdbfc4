/* SPDX-License-Identifier: MIT */

#pragma once

#include "formats/mm-splitter.h"

G_BEGIN_DECLS

/* A list as text: CSV, TSV, typed by hand, or exported by Anki or Quizlet; or a note in Markdown.
 */

/* As a separator, this stands for the brackets of "martelo (hammer)". */
#define MM_BRACKETS_MARK "("

/* BYTES as UTF-8. ENCODING may be NULL. Text that is not in that encoding gives a G_CONVERT_ERROR.
 */
char *mm_word_list_decode (GBytes *bytes, const char *encoding, GError **error);

/* Adds a table to BOOK, and changes TEXT as it goes. MARKDOWN is set where the name of the file
 * says so. The separator is guessed if MARK is NULL. Returns the one that it used: "\n" for a side
 * on each line, and "" for none. DOUBTFUL is set if another could be meant. */
char *mm_word_list_read (char *text,
                         gboolean markdown,
                         const char *mark,
                         GPtrArray *book,
                         MmNotes *notes,
                         gboolean *doubtful);

/* The mark that a name such as "tab" stands for, or else NAME itself. */
const char *mm_word_list_parse_mark (const char *name);

G_END_DECLS
