/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "session/mm-offer.h"

G_BEGIN_DECLS

/* A deck, a size, and the button that plays or continues, which is where its focus goes. */
#define MM_TYPE_CHOOSER (mm_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MmChooser, mm_chooser, MM, CHOOSER, GtkBox)

/* OFFER must outlive it. */
GtkWidget *mm_chooser_new (MmOffer *offer);

G_END_DECLS
