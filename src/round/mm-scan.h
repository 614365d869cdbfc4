/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-option.h"

G_BEGIN_DECLS

#define MM_NO_STOP G_MAXUINT

typedef enum
{
  MM_SCANNING_OFF,
  MM_SCANNING_ONE,
  MM_SCANNING_TWO,
} MmScanning;

extern const MmOption mm_scannings[];

/* What can be chosen: each stop's group, in rising order, or MM_NO_STOP to pass it over.
 * A group of several is highlighted as one, and opens when it is chosen. */
typedef struct
{
  const guint *groups;
  guint n_stops;
} MmStops;

/* The stops that are highlighted; both MM_NO_STOP for none. */
typedef struct
{
  guint first;
  guint last;
} MmSpan;

#define MM_NO_SPAN ((MmSpan){ MM_NO_STOP, MM_NO_STOP })

/* A highlight that one switch or two take over the cards, or over a page's controls. A plain
 * value with no clock: times are arguments, in milliseconds. The first stop of a pass or of a group
 * stays half as long again as the others. */
typedef struct
{
  MmScanning switches;
  gint64 dwell;

  guint at; /* the stop that was highlighted last, or the first of its group */
  gboolean inside;
  gboolean shown;
  guint steps; /* since the last press */
  gint64 due;  /* of the next step; 0 if only a press makes one */
} MmScan;

/* Highlights STOP, or its group, and steps on a dwell after FROM. */
void mm_scan_start (MmScan *self, MmStops stops, guint stop, gint64 from);

/* Highlights STOP alone, and steps on within its group. */
void mm_scan_enter (MmScan *self, guint stop, gint64 now);

/* Highlights STOP alone, and stays there: a helper has moved the focus. */
void mm_scan_park (MmScan *self, guint stop);

/* Hides the highlight until a press or, with one switch and unless it is 0, until DUE. */
void mm_scan_wait (MmScan *self, gint64 due);

/* Makes the step that is due, if one is, or comes to rest after three passes. */
gboolean mm_scan_update (MmScan *self, MmStops stops, gint64 now);

void mm_scan_press_step (MmScan *self, MmStops stops, gint64 now);

/* The stop that is chosen, or MM_NO_STOP if the press woke the scan or opened a group. */
guint mm_scan_press_choose (MmScan *self, MmStops stops, gint64 now);

MmSpan mm_scan_get_span (const MmScan *self, MmStops stops);

G_END_DECLS
