/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "store/mm-trend.h"

G_BEGIN_DECLS

/* The bars of TREND over their dates, for the eye alone. It has at least one. */
GtkWidget *mm_chart_new (const MmTrend *trend, guint today);

G_END_DECLS
