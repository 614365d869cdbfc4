/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-row.h"

G_BEGIN_DECLS

/* A row of text that a screen reader can stop on. ASIDE, which may be NULL, stands at the end. */
GtkWidget *mm_text_row_new (const char *text, const char *aside);

G_END_DECLS
