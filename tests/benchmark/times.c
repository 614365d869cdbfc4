/* SPDX-License-Identifier: MIT */

#include "times.h"

GArray *
times_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
add_time_since (GArray *times, gint64 start)
{
  g_array_append_vals (times, &(double){ (double) (g_get_monotonic_time () - start) / 1000 }, 1);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

void
report (const char *name, guint size, GArray *times, double percentile)
{
  g_array_sort (times, compare);
  g_print ("%s %u\t%f\n", name, size,
           g_array_index (times, double, (guint) (times->len * percentile)));
}
