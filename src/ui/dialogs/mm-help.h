/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Dialogs that only tell. Their text is in rows, so that arrows and Tab read it out. */

MmDialog *mm_help_new_how_to_play (GSettings *settings);
MmDialog *mm_help_new_shortcuts (GSettings *settings);
MmDialog *mm_help_new_about (void);

G_END_DECLS
