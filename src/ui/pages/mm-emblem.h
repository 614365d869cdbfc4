/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Small pictures of cards, for decoration; screen readers pass over them. */

/* A fan of cards in the chosen palette. */
GtkWidget *mm_emblem_new_fan (GSettings *settings);

/* A back and a face on the ground of the palette with this nick. */
GtkWidget *mm_emblem_new_sample (GSettings *settings, const char *nick);

G_END_DECLS
