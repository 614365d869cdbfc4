/* SPDX-License-Identifier: MIT */

#include "round/mm-scan.h"

#include <glib/gi18n.h>

#define PASSES_BEFORE_REST 3

const MmOption mm_scannings[] = {
  { "off", N_ ("Off"), N_ ("For playing with one or two switches") },
  { "one", N_ ("One Switch"), N_ ("The highlight steps by itself, and any switch chooses") },
  { "two", N_ ("Two Switches"), N_ ("One switch steps, and the other chooses") },
  { 0 },
};

static guint
group_of (MmStops stops, guint stop)
{
  return stop < stops.n_stops ? stops.groups[stop] : MM_NO_STOP;
}

static MmSpan
span_of_group (MmStops stops, guint stop)
{
  guint group = group_of (stops, stop);
  MmSpan span = { stop, stop };

  for (guint i = 0; group != MM_NO_STOP && i < stops.n_stops; i++)
    if (stops.groups[i] == group)
      span = (MmSpan){ MIN (span.first, i), MAX (span.last, i) };

  return span;
}

/* The first that is not passed over, going round from FROM. */
static guint
find_stop (MmStops stops, guint from)
{
  for (guint i = 0; i < stops.n_stops; i++)
    if (stops.groups[(from + i) % stops.n_stops] != MM_NO_STOP)
      return (from + i) % stops.n_stops;

  return MM_NO_STOP;
}

static guint
count_groups (MmStops stops)
{
  guint last = MM_NO_STOP;
  guint count = 0;

  for (guint i = 0; i < stops.n_stops; i++)
    if (stops.groups[i] != MM_NO_STOP && stops.groups[i] != last)
      {
        last = stops.groups[i];
        count++;
      }

  return count;
}

static void
show (MmScan *self, guint stop, gboolean inside, gint64 now)
{
  self->at = stop;
  self->inside = inside;
  self->shown = stop != MM_NO_STOP;
  self->due = self->switches == MM_SCANNING_ONE && self->shown ? now + self->dwell : 0;
}

static void
show_first (MmScan *self, guint stop, gboolean inside, gint64 now)
{
  show (self, stop, inside, now + self->dwell / 2);
}

static void
step (MmScan *self, MmStops stops, gint64 now)
{
  MmSpan group = span_of_group (stops, self->at);
  guint next = find_stop (stops, self->at == MM_NO_STOP ? 0 : group.last + 1);

  if (self->inside && self->at < group.last)
    {
      show (self, find_stop (stops, self->at + 1), TRUE, now);
      return;
    }

  /* A group that was gone through in vain is offered once more, as a whole. */
  self->steps++;
  if (self->inside && group.first < group.last)
    show (self, group.first, FALSE, now);
  else if (next == find_stop (stops, 0))
    show_first (self, next, FALSE, now);
  else
    show (self, next, FALSE, now);
}

void
mm_scan_start (MmScan *self, MmStops stops, guint stop, gint64 from)
{
  self->steps = 1;
  show_first (self, span_of_group (stops, find_stop (stops, stop)).first, FALSE, from);
}

void
mm_scan_enter (MmScan *self, guint stop, gint64 now)
{
  self->steps = 0;
  show_first (self, stop, TRUE, now);
}

void
mm_scan_park (MmScan *self, guint stop)
{
  show (self, stop, TRUE, 0);
  self->due = 0;
}

void
mm_scan_wait (MmScan *self, gint64 due)
{
  self->shown = FALSE;
  self->due = self->switches == MM_SCANNING_ONE ? due : 0;
}

gboolean
mm_scan_update (MmScan *self, MmStops stops, gint64 now)
{
  if (self->due == 0 || now < self->due)
    return FALSE;

  if (self->steps >= PASSES_BEFORE_REST * count_groups (stops))
    mm_scan_wait (self, 0);
  else
    step (self, stops, now);

  return TRUE;
}

void
mm_scan_press_step (MmScan *self, MmStops stops, gint64 now)
{
  self->steps = 0;
  step (self, stops, now);
}

guint
mm_scan_press_choose (MmScan *self, MmStops stops, gint64 now)
{
  MmSpan group = span_of_group (stops, self->at);
  guint chosen = self->at;

  self->steps = 0;

  if (!self->shown || chosen >= stops.n_stops)
    {
      step (self, stops, now);
      return MM_NO_STOP;
    }

  if (!self->inside && group.first < group.last)
    {
      mm_scan_enter (self, group.first, now);
      return MM_NO_STOP;
    }

  self->inside = FALSE;
  mm_scan_wait (self, now + self->dwell);
  return chosen;
}

MmSpan
mm_scan_get_span (const MmScan *self, MmStops stops)
{
  if (!self->shown || self->at >= stops.n_stops)
    return MM_NO_SPAN;

  return self->inside ? (MmSpan){ self->at, self->at } : span_of_group (stops, self->at);
}
