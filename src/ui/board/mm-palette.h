/* SPDX-License-Identifier: MIT */

#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* Colours are 0xRRGGBB; those in twos are for the light style, then the dark. */
typedef struct
{
  const char *nick;
  const char *title;
  guint32 ground[2];
  guint32 edge[2];
  guint32 back;
  guint32 back_ink;
  guint32 face;
  guint32 ink;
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
  GdkRGBA ground;
  GdkRGBA edge;
  GdkRGBA label; /* the places along the board's edges */
  GdkRGBA focus;
  GdkRGBA back;
  GdkRGBA back_ink;
  GdkRGBA face;
  GdkRGBA matched_face;
  GdkRGBA ink;
  GdkRGBA match;
  GdkRGBA miss;
  gboolean round_backs;
  gboolean bold_lines;
} MmColors;

MmColors mm_palette_resolve (const MmPalette *palette, gboolean dark, gboolean high_contrast);

/* The chosen palette, in the system's style. */
MmColors mm_palette_current (GSettings *settings);

/* Calls CALLBACK, with OBJECT first, whenever mm_palette_current() may have changed. */
void mm_palette_watch (GSettings *settings, GCallback callback, gpointer object);

G_END_DECLS
