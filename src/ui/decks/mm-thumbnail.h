/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "deck/mm-deck.h"

G_BEGIN_DECLS

/* A small card that shows SIDE, for the eye only. */
GtkWidget *mm_thumbnail_new (const MmSide *side, MmLettering lettering, int size);

G_END_DECLS
