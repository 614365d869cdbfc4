/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Timings, as an array of doubles in milliseconds. */
GArray *times_new (void);
void add_time_since (GArray *times, gint64 start);

/* Prints a line for benchmark.py: NAME and SIZE, a tab, and the time at PERCENTILE. */
void report (const char *name, guint size, GArray *times, double percentile);
