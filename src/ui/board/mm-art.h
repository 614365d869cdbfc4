/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/mm-celebration.h"
#include "round/mm-round.h"

G_BEGIN_DECLS

/* A drawing in the window's look, for the eye alone. It fills whatever size it is given. */
#define MM_TYPE_ART (mm_art_get_type ())
G_DECLARE_FINAL_TYPE (MmArt, mm_art, MM, ART, GtkDrawingArea)

GtkWidget *mm_art_new (int width, int height);

/* SECONDS is how far the prize's stars have come. */
typedef void (*MmArtFunc) (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data);

void mm_art_show (MmArt *self, MmArtFunc draw, gpointer data, GDestroyNotify destroy);

void mm_art_show_cover (MmArt *self, MmDeck *deck);
void mm_art_show_board (MmArt *self, MmShape shape);
void mm_art_show_mark (MmArt *self, guint player);
void mm_art_show_stars (MmArt *self, guint n_earned);
void mm_art_show_pairs (MmArt *self, MmRound *round);

/* The stars pop in, from when they are next painted, unless motion is reduced. */
void mm_art_show_prize (MmArt *self, guint n_earned);

G_END_DECLS
