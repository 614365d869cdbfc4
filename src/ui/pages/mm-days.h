/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/mm-daily.h"

G_BEGIN_DECLS

/* A dot for each of the last days, ticked if its deal was won. It is for the eye alone. */
GtkWidget *mm_days_new (void);

void mm_days_show (GtkWidget *strip, const MmDays *days);

G_END_DECLS
