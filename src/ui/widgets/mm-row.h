/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row with a "title", perhaps a "subtitle", and one tab stop: its "control", which it names.
 * libadwaita's rows have two, or leave out their value.
 * Rows go in a vertical GtkBox with the style classes "card" and "mm-rows". */
#define MM_TYPE_ROW (mm_row_get_type ())
G_DECLARE_FINAL_TYPE (MmRow, mm_row, MM, ROW, GtkWidget)

GtkWidget *mm_row_new (const char *title, const char *subtitle, GtkWidget *control);

/* An empty box for rows, added to PAGE, an AdwPreferencesPage, under HEADING if not NULL. */
GtkBox *mm_rows_add_group (GtkWidget *page, const char *heading);
void mm_rows_empty (GtkBox *rows);

G_END_DECLS
