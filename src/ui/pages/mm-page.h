/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Stacks its children from top to bottom; the one that expands takes what is left. Those with the
 * style class "mm-magnified" grow with a page that is larger than the default window's, so that the
 * back row of a classroom can read them. */
#define MM_TYPE_PAGE (mm_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPage, mm_page, MM, PAGE, GtkWidget)

G_END_DECLS
