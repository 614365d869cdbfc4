/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a piece of HTML shows. */
typedef struct
{
  char *text;    /* not yet tidy; a list's items have "; " between them */
  char *picture; /* the source of the first image, or NULL */
  char *sound;   /* the same for audio */
  guint n_pictures;
  gboolean has_formula; /* which the text lacks */
} MmHtml;

MmHtml mm_html_read (const char *html);
void mm_html_clear (MmHtml *self);

/* TEXT with entities such as "&amp;" and "&#039;" as the characters they stand for. */
char *mm_html_decode (const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmHtml, mm_html_clear)

G_END_DECLS
