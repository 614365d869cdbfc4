/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for a sprite sheet's columns and rows, and shows the cut. Its "cut" signal has the path, the
 * columns and the rows. */
#define MM_TYPE_SHEET_PAGE (mm_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (MmSheetPage, mm_sheet_page, MM, SHEET_PAGE, GtkBox)

GtkWidget *mm_sheet_page_new (const char *path);

G_END_DECLS
