/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The languages that a list's heading can name. */

/* The tag of the language that WORD names, in any of several languages, or NULL. WORD is folded. */
const char *mm_languages_find_name (const char *word);

/* The same for a tag such as "de". */
const char *mm_languages_find_tag (const char *word);

/* Walks the languages. NULL past the last. */
const char *mm_languages_get_tag (guint position);

/* "German" for "de", in the player's language. TAG itself if it is not known. */
const char *mm_languages_get_title (const char *tag);

/* TEXT in lower case and without accents. */
char *mm_languages_fold (const char *text);

/* Whether a user who typed WANTED means NAME, whatever the case and the accents. NAME may be NULL.
 */
gboolean mm_languages_same_name (const char *name, const char *wanted);

G_END_DECLS
