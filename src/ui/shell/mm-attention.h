/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-round.h"

G_BEGIN_DECLS

/* Sees that no game runs while WINDOW is hidden or without focus, other than to its own MENU. */
#define MM_TYPE_ATTENTION (mm_attention_get_type ())
G_DECLARE_FINAL_TYPE (MmAttention, mm_attention, MM, ATTENTION, GObject)

MmAttention *mm_attention_new (GtkWindow *window, GtkMenuButton *menu);

/* The round on show, or NULL. */
void mm_attention_set_round (MmAttention *self, MmRound *round);

G_END_DECLS
