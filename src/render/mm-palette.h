/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>

#include "round/mm-setup.h"

G_BEGIN_DECLS

typedef struct
{
  double red;
  double green;
  double blue;
} MmColor;

MmColor mm_color_from_hex (guint32 rgb);
/* SHARE of the way from A to B. */
MmColor mm_color_mix (MmColor a, MmColor b, double share);
void mm_set_color (cairo_t *cr, MmColor color);
void mm_set_faint_color (cairo_t *cr, MmColor color, double alpha);

typedef enum
{
  MM_PATTERN_NONE,
  MM_PATTERN_STARS,
  MM_PATTERN_LEAVES,
  MM_PATTERN_BLOSSOM,
  MM_PATTERN_WAVES,
  MM_PATTERN_RAYS,
  MM_PATTERN_TRELLIS, /* of every second back */
} MmPattern;

/* Colours are 0xRRGGBB; those in twos are for the light style, then the dark. */
typedef struct
{
  const char *nick;
  const char *title;
  guint32 ground[2];
  guint32 edge[2];
  guint32 back;
  guint32 second_back;
  guint32 back_ink;
  guint32 trim;
  guint32 face;
  guint32 second_face;
  guint32 ink;
  MmPattern pattern;
  gboolean round_backs;
  gboolean bold_lines;
} MmPalette;

/* Ends with a row of zeroes. */
extern const MmPalette mm_palettes[];

/* The first palette, if none has this nick. */
const MmPalette *mm_palette_find (const char *nick);

/* A palette as it is drawn in one style. */
typedef struct
{
  MmColor ground;
  MmColor edge;
  MmColor label; /* the places along the board's edges */
  MmColor focus;
  MmColor scan;

  MmColor back;
  MmColor second_back; /* of second sides, where the sides lie apart */
  MmColor back_ink;
  MmColor trim; /* the back's pattern */

  MmColor face;
  MmColor second_face; /* of a pair whose two sides differ */
  MmColor ink;
  MmColor frame; /* of the open card, where all are face up */
  MmColor miss;  /* its mark */

  MmColor found_face;
  MmColor found_edge;
  MmColor found_ink;
  MmColor match;
  MmColor players[MM_MAX_PLAYERS]; /* by seat; the first four of those below, unless others were
                                      chosen */
  MmColor seat_colors[MM_N_SEAT_COLORS];

  MmColor star;
  MmColor star_edge;

  MmPattern pattern;
  gboolean round_backs;
  gboolean bold_lines; /* high contrast: nothing is faint, shaded or patterned */
} MmColors;

MmColors mm_palette_resolve (const MmPalette *palette, gboolean dark, gboolean high_contrast);

G_END_DECLS
