/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "library/mm-deck-item.h"

G_BEGIN_DECLS

/* A deck that is there to be played: its cover and Play, with the actions of MmDecksScreen in a
 * menu. */
#define MM_TYPE_COVER_PAGE (mm_cover_page_get_type ())
G_DECLARE_FINAL_TYPE (MmCoverPage, mm_cover_page, MM, COVER_PAGE, GtkBox)

/* DETAIL stands under the title. */
GtkWidget *mm_cover_page_new (MmDeckItem *item, const char *detail, gboolean playable);

G_END_DECLS
