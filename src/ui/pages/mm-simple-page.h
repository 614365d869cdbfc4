/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* The start page of simple mode: nothing but covers and, with several players, whose they are. */
#define MM_TYPE_SIMPLE_PAGE (mm_simple_page_get_type ())
G_DECLARE_FINAL_TYPE (MmSimplePage, mm_simple_page, MM, SIMPLE_PAGE, AdwBin)

GtkWidget *mm_simple_page_new (MmSession *session, MmProfiles *profiles);
void mm_simple_page_apply (GtkWidget *page, const MmUpdate *update);

G_END_DECLS
