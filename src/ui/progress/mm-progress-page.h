/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* Progress, of any player or of all. It fills the window, and shows one view over another. */
#define MM_TYPE_PROGRESS_PAGE (mm_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (MmProgressPage, mm_progress_page, MM, PROGRESS_PAGE, AdwBin)

GtkWidget *mm_progress_page_new (MmSession *session, MmProfiles *profiles);
void mm_progress_page_apply (GtkWidget *page, const MmUpdate *update);

/* To the view underneath. FALSE if there is none. */
gboolean mm_progress_page_go_back (GtkWidget *page);

G_END_DECLS
