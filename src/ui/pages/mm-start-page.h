/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* The way to a game: who plays, a deck, a size, and the button that plays or continues. */
#define MM_TYPE_START_PAGE (mm_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MmStartPage, mm_start_page, MM, START_PAGE, AdwBin)

GtkWidget *mm_start_page_new (MmSession *session, MmProfiles *profiles);
void mm_start_page_apply (GtkWidget *page, const MmUpdate *update);

G_END_DECLS
