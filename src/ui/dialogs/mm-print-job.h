/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/mm-paper.h"

G_BEGIN_DECLS

/* The two ways onto paper. Each keeps a copy of PAPER as it was at the start. */

GtkPrintOperation *mm_print_operation_new (const MmPaper *paper);
MmJob *mm_print_save_pdf (const MmPaper *paper, const char *path);

G_END_DECLS
