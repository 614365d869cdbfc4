/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-library.h"

G_BEGIN_DECLS

/* Every deck by its cover, the player's own first, and the ways to add one. It uses the actions of
 * MmDecksScreen. */
#define MM_TYPE_LIBRARY_PAGE (mm_library_page_get_type ())
G_DECLARE_FINAL_TYPE (MmLibraryPage, mm_library_page, MM, LIBRARY_PAGE, GtkBox)

MmLibraryPage *mm_library_page_new (MmLibrary *library);

/* The id of the deck that the focus is at, or will come back to. NULL if there is none. */
const char *mm_library_page_get_current (MmLibraryPage *self);
void mm_library_page_set_current (MmLibraryPage *self, const char *id);

G_END_DECLS
