/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "import/mm-media.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Leads from files or pasted text to a deck, through whatever dialogs that takes, over OWNER. Each
 * reports a failure itself, and calls IMPORTED only on success and while OWNER lasts. */

/* NOTES holds sentences. All three are borrowed. */
typedef void (*MmImportedFunc) (gpointer owner, MmDeck *deck, MmMedia *media, GPtrArray *notes);

void
mm_import_flow_start_files (MmDialog *owner, const char *const *paths, MmImportedFunc imported);
void mm_import_flow_start_sheet (MmDialog *owner, const char *path, MmImportedFunc imported);

/* A list, or cells from a spreadsheet. One pair is enough, since it may join a deck. */
void mm_import_flow_start_text (MmDialog *owner, const char *text, MmImportedFunc imported);

G_END_DECLS
