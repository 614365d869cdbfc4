/* SPDX-License-Identifier: MIT */

#include "game/mm-daily.h"

#include "game/mm-deal.h"

/* Shares no factor with MM_MAX_DEAL, so no number comes twice in 99 years. */
#define STRIDE 618041

guint
mm_daily_get_day (guint days_ago)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_add_days (now, -(int) days_ago);

  return (guint) (g_date_time_get_year (then) * 10000 + g_date_time_get_month (then) * 100 +
                  g_date_time_get_day_of_month (then));
}

guint
mm_daily_get_deal (guint day)
{
  return (guint) ((guint64) day * STRIDE % MM_MAX_DEAL) + 1;
}
