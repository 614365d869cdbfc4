/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A side is plain text, so raised and lowered text becomes Unicode's characters for it, as in "x²"
 * and "H₂O". Where Unicode lacks one of them, it is written "x^(q)" or "v_(y)". */

typedef enum
{
  MM_BASELINE_NORMAL,
  MM_BASELINE_RAISED,
  MM_BASELINE_LOWERED,
} MmBaseline;

/* Rewrites TEXT from byte START to its end. */
void mm_raised_text_shift (GString *text, gsize start, MmBaseline baseline);

/* For text that comes in runs, where neighbours of one baseline belong together. */
typedef struct
{
  GString *text;
  MmBaseline baseline;
  gsize start; /* of what has that baseline */
} MmRuns;

/* Sets the baseline of what is added to the text next. The normal one finishes the text so far. */
void mm_runs_set_baseline (MmRuns *self, MmBaseline baseline);

G_END_DECLS
