/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* It belongs behind a page, and is thrown once, when it is first shown, unless motion is reduced.
 */
#define MM_TYPE_CONFETTI (mm_confetti_get_type ())
G_DECLARE_FINAL_TYPE (MmConfetti, mm_confetti, MM, CONFETTI, GtkWidget)

G_END_DECLS
