/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* The way to a game: the chooser or, in simple mode, only covers. */
#define MM_TYPE_START_PAGE (mm_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MmStartPage, mm_start_page, MM, START_PAGE, AdwBin)

/* For the current profile. */
MmStartPage *mm_start_page_new (MmProfiles *profiles);

/* Focuses what Enter should start. */
void mm_start_page_enter (MmStartPage *self);

G_END_DECLS
