/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* The celebration of a won round, and the ways on from it. */
#define MM_TYPE_RESULT_PAGE (mm_result_page_get_type ())
G_DECLARE_FINAL_TYPE (MmResultPage, mm_result_page, MM, RESULT_PAGE, AdwBin)

/* UPDATE has the result and its buttons. */
GtkWidget *mm_result_page_new (MmSession *session, const MmUpdate *update);

G_END_DECLS
