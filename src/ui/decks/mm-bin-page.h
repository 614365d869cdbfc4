/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-library.h"

G_BEGIN_DECLS

/* The deleted decks. Its "chosen" signal has the MmDeckItem to bring back. */
#define MM_TYPE_BIN_PAGE (mm_bin_page_get_type ())
G_DECLARE_FINAL_TYPE (MmBinPage, mm_bin_page, MM, BIN_PAGE, GtkBox)

GtkWidget *mm_bin_page_new (MmLibrary *library);

/* What the page says of itself. */
const char *mm_bin_page_get_hint (MmBinPage *self);

G_END_DECLS
