/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Parts for the eye alone, inside a widget whose own name says what they show. Orca 51 would
 * otherwise read every label of a group as it enters. */

/* Wraps, and starts where the reading does. STYLE is a style class, or NULL. */
GtkWidget *mm_label_new (const char *text, const char *style);
GtkWidget *mm_label_new_centered (const char *text, const char *style);

/* TITLE over a smaller DETAIL, after PICTURE. The last two may be NULL. */
GtkWidget *mm_labels_new (GtkWidget *picture, const char *title, const char *detail);

GtkWidget *mm_icon_new (const char *name);

/* A player's face on a disc. It is a GtkLabel. */
GtkWidget *mm_avatar_new (const char *face);

G_END_DECLS
