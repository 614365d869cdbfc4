/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row of the start page: one button, which says all that it shows. */
#define MM_TYPE_START_ROW (mm_start_row_get_type ())
G_DECLARE_FINAL_TYPE (MmStartRow, mm_start_row, MM, START_ROW, GtkButton)

/* SPOKEN_ASIDE is ASIDE as it should be heard. */
void mm_start_row_set (MmStartRow *self,
                       const char *title,
                       const char *detail,
                       const char *aside,
                       const char *spoken_aside);

G_END_DECLS
