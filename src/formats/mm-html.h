/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* TEXT with entities such as "&amp;" and "&#039;" as the characters they stand for. */
char *mm_html_decode (const char *text);

/* What HTML reads as: its tags dropped and its entities decoded. PICTURE, which points to NULL,
 * gets the source of its first image. */
char *mm_html_to_text (const char *html, char **picture);

G_END_DECLS
