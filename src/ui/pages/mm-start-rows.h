/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-offer.h"

G_BEGIN_DECLS

/* The start page's rows of tiles. Each follows OFFER, which must outlive it. */

/* Covers, of which one is chosen. */
GtkWidget *mm_cover_row_new (MmOffer *offer);

/* For simple mode: large covers, each of which starts or continues its game. */
GtkWidget *mm_cover_row_new_simple (MmOffer *offer);

/* Small boards with their stars, and Custom with its minus and plus. */
GtkWidget *mm_size_row_new (MmOffer *offer);

/* Today's deal, the players, the player's own cards and the help. */
GtkWidget *mm_extras_row_new (MmOffer *offer);

G_END_DECLS
