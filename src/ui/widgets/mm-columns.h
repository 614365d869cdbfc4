/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Children of one size, side by side. Where their least width does not fit, half as many are in a
 * line, and so on down to one. Up and Down go through them in order, as a listener reads them. */
#define MM_TYPE_COLUMNS (mm_columns_get_type ())
G_DECLARE_FINAL_TYPE (MmColumns, mm_columns, MM, COLUMNS, GtkWidget)

GtkWidget *mm_columns_new (void);
void mm_columns_append (GtkWidget *columns, GtkWidget *child);

G_END_DECLS
