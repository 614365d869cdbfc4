/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-profiles.h"

G_BEGIN_DECLS

/* One seat of the next game: its colour, and who takes it. It follows the current player's
 * preferences, and is hidden while they have no use for it. */
#define MM_TYPE_SEAT_CARD (mm_seat_card_get_type ())
G_DECLARE_FINAL_TYPE (MmSeatCard, mm_seat_card, MM, SEAT_CARD, GtkBox)

GtkWidget *mm_seat_card_new (MmProfiles *profiles, guint seat);

G_END_DECLS
