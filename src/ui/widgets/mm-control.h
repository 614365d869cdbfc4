/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-session.h"

G_BEGIN_DECLS

/* The session knows a button by the command that it runs. These join the two. */

/* A click on BUTTON runs COMMAND, whose text must be interned. With no SESSION it runs nothing. */
void mm_control_bind (GtkWidget *button, MmSession *session, MmCommand command);

/* The verb is MM_VERB_NONE for any other widget. */
MmCommand mm_control_get_command (GtkWidget *widget);

/* The visible button within ROOT that has COMMAND, or NULL. */
GtkWidget *mm_control_find (GtkWidget *root, MmCommand command);

G_END_DECLS
