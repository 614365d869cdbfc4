/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The words under the board. It takes the room of one line: more lines rise over the board, so that
 * no card moves. It is silent, since its words have been spoken. */
#define MM_TYPE_CAPTION (mm_caption_get_type ())
G_DECLARE_FINAL_TYPE (MmCaption, mm_caption, MM, CAPTION, GtkWidget)

void mm_caption_set_text (MmCaption *self, const char *text);

/* It grows with the board's zoom. */
void mm_caption_set_zoom (MmCaption *self, int zoom);

G_END_DECLS
