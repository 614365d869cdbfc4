/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* Tells a session when WINDOW is hidden or without focus, other than to its own MENU. */
#define MM_TYPE_ATTENTION (mm_attention_get_type ())
G_DECLARE_FINAL_TYPE (MmAttention, mm_attention, MM, ATTENTION, GObject)

MmAttention *mm_attention_new (GtkWindow *window, GtkMenuButton *menu, MmSession *session);

G_END_DECLS
