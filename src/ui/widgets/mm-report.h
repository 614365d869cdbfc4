/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the sentences in LINES, each of which a screen reader can stop on. */
void mm_report_present (GtkWindow *parent, const char *title, GPtrArray *lines);

G_END_DECLS
