/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-row.h"

G_BEGIN_DECLS

/* A row of text that a screen reader can stop on. */
#define MM_TYPE_TEXT_ROW (mm_text_row_get_type ())
G_DECLARE_FINAL_TYPE (MmTextRow, mm_text_row, MM, TEXT_ROW, GtkWidget)

/* ASIDE, which may be NULL, stands at the end. */
GtkWidget *mm_text_row_new (const char *text, const char *aside);

/* The same of any widgets, which are for the eye alone. END may be NULL. */
GtkWidget *mm_text_row_new_with (GtkWidget *content, GtkWidget *end, const char *spoken);

G_END_DECLS
