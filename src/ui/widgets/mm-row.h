/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row with a "title", perhaps a "subtitle", and one tab stop: its "control", which it names.
 * libadwaita's rows have two, or leave out their value.
 * Rows go in a vertical GtkBox with the style classes "card" and "mm-rows". */
#define MM_TYPE_ROW (mm_row_get_type ())
G_DECLARE_FINAL_TYPE (MmRow, mm_row, MM, ROW, GtkWidget)

GtkWidget *mm_row_new (const char *title, const char *subtitle, GtkWidget *control);

/* A row that is one button, and leads to another page. */
GtkWidget *mm_link_row_new (GtkWidget *content, const char *spoken);

/* Each adds a group to PAGE, an AdwPreferencesPage: one widget, or an empty box for rows under
 * HEADING, which may be NULL. */
AdwPreferencesGroup *mm_rows_add_widget (GtkWidget *page, GtkWidget *widget);
GtkBox *mm_rows_add_group (GtkWidget *page, const char *heading);
void mm_rows_empty (GtkBox *rows);

G_END_DECLS
