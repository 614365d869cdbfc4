/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-profiles.h"
#include "ui/widgets/mm-dialog.h"

G_BEGIN_DECLS

/* The way out of simple mode: a sum, which a small child does not answer by accident. */
#define MM_TYPE_GROWN_UP (mm_grown_up_get_type ())
G_DECLARE_FINAL_TYPE (MmGrownUp, mm_grown_up, MM, GROWN_UP, MmDialog)

void mm_grown_up_ask (GtkWindow *parent, MmProfiles *profiles);

G_END_DECLS
