/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Runs an import on another thread, and shows its progress and a Cancel button if it takes long. */
#define MM_TYPE_IMPORT_DIALOG (mm_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmImportDialog, mm_import_dialog, MM, IMPORT_DIALOG, MmDialog)

/* With COLUMNS above 0, the one path is a sprite sheet. It reports a failure itself, and on success
 * emits "imported" with the MmDeck, its MmMedia and the array of notes. */
MmImportDialog *
mm_import_dialog_start (GtkWindow *parent, const char *const *paths, guint columns, guint rows);

G_END_DECLS
