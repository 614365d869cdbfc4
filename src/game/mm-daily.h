/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Today's deal is the same for everyone, in every release. */
#define MM_DAILY_DECK "pictures"
#define MM_DAILY_PAIRS 12

/* The local date, DAYS_AGO days before today, as a number such as 20270131. */
guint mm_daily_get_day (guint days_ago);

/* The deal number of such a day. */
guint mm_daily_get_deal (guint day);

G_END_DECLS
