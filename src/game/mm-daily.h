/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Today's deal is the same for everyone, in every release. */
#define MM_DAILY_DECK "pictures"
#define MM_DAILY_PAIRS 12

#define MM_DAYS_SHOWN 7

/* Which of the days up to some day had their deal won. */
typedef struct
{
  gboolean won[MM_DAYS_SHOWN]; /* by how many days before it */
  guint run;                   /* the days in a row that end with it */
} MmDays;

/* A date is a number such as 20270131. Today's is the local one. */
guint mm_daily_get_today (void);

/* Counts the days from the year 1. 0 if DATE is not a valid one. */
guint mm_daily_count_days (guint date);

/* The deal number of a date. */
guint mm_daily_get_deal (guint date);

G_END_DECLS
