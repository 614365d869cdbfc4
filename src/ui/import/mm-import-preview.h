/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/mm-import.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* Shows the plan of an import, and passes on the answers to its questions. */
#define MM_TYPE_IMPORT_PREVIEW (mm_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (MmImportPreview, mm_import_preview, MM, IMPORT_PREVIEW, MmDialog)

/* IMPORT is open, and outlasts the dialog. Emits "accepted" as it closes, unless it is cancelled.
 */
MmImportPreview *mm_import_preview_present (GtkWindow *parent, MmImport *import);

G_END_DECLS
