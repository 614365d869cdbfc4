/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A name or a title, marked if need be so that it and the sentence around it keep their own
 * directions. Speech and braille get the sentence without those marks. */
char *mm_isolate (const char *text);
char *mm_strip_isolates (const char *text);

/* For the screen in a right-to-left language, where a sentence may begin with a place such as A1.
 */
char *mm_mark_right_to_left (const char *sentences);

/* Adds PART, which it takes, to TEXT: as a sentence, or after SEPARATOR. NULL adds nothing. */
void mm_add_sentence (GString *text, char *part);
void mm_add_item (GString *text, const char *separator, char *part);

G_END_DECLS
