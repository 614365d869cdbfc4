/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-deck-import.h"

G_BEGIN_DECLS

/* The cards that an import would make, beside the guesses that they rest on, which it passes on as
 * they are changed. In a narrow window the two are one page after another. */
#define MM_TYPE_PREVIEW_PAGE (mm_preview_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPreviewPage, mm_preview_page, MM, PREVIEW_PAGE, GtkBox)

MmPreviewPage *mm_preview_page_new (MmDeckImport *import, const MmPlan *plan);

/* Shows another plan of the same import. */
void mm_preview_page_show (MmPreviewPage *self, const MmPlan *plan);

/* Has the screen reader say what the plan comes to. */
void mm_preview_page_introduce (MmPreviewPage *self);

/* FALSE if there is nowhere to go within the page. */
gboolean mm_preview_page_go_back (MmPreviewPage *self);

G_END_DECLS
