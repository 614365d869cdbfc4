/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A box whose children share a line, or stand one above the other where that is too short. */
#define MM_TYPE_BUTTON_ROW (mm_button_row_get_type ())
G_DECLARE_FINAL_TYPE (MmButtonRow, mm_button_row, MM, BUTTON_ROW, GtkWidget)

G_END_DECLS
