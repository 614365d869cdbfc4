/* SPDX-License-Identifier: MIT */

#include "game/mm-daily.h"

#include "game/mm-deal.h"

/* Shares no factor with MM_MAX_DEAL, so no number comes twice in 99 years. */
#define STRIDE 618041

guint
mm_daily_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return (guint) (g_date_time_get_year (now) * 10000 + g_date_time_get_month (now) * 100 +
                  g_date_time_get_day_of_month (now));
}

guint
mm_daily_count_days (guint date)
{
  GDate calendar = { 0 };

  if (!g_date_valid_dmy (date % 100, date / 100 % 100, date / 10000))
    return 0;

  g_date_set_dmy (&calendar, date % 100, date / 100 % 100, date / 10000);

  return g_date_get_julian (&calendar);
}

guint
mm_daily_get_deal (guint date)
{
  return (guint) ((guint64) date * STRIDE % MM_MAX_DEAL) + 1;
}
