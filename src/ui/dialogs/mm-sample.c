/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-sample.h"

#include <math.h>

#define COLUMNS 3
#define ROWS 2
#define GAP 5
#define HEIGHT 84

typedef struct
{
  const char *cards;
  MmCardState state;
} Sample;

static void
draw_card (cairo_t *cr, MmBrush *brush, MmSize size, char card, MmCardState state)
{
  static const MmSide sides[] = {
    { (char *) "A", (char *) "🦊" },
    { (char *) "B", (char *) "🐸" },
    { (char *) "C", (char *) "🦉" },
  };

  if (card == '.')
    mm_draw_back (cr, &brush->colors, size);
  else
    mm_draw_face (cr, brush, size,
                  &(MmFace){ &sides[g_ascii_tolower (card) - 'a'], MM_LETTERING_EMOJI,
                             g_ascii_isupper (card) ? state : MM_CARD_FACE_DOWN });
}

static void
draw (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  const Sample *self = data;
  double step = floor (MIN ((size.width + GAP) / COLUMNS, (size.height + GAP) / ROWS));

  cairo_translate (cr, floor ((size.width + GAP - COLUMNS * step) / 2),
                   floor ((size.height + GAP - ROWS * step) / 2));
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++)
      {
        cairo_save (cr);
        cairo_translate (cr, column * step, row * step);
        draw_card (cr, brush, (MmSize){ step - GAP, step - GAP },
                   self->cards[row * COLUMNS + column], self->state);
        cairo_restore (cr);
      }
}

GtkWidget *
mm_sample_new (const char *cards, MmCardState state)
{
  GtkWidget *art = mm_art_new (0, HEIGHT);
  Sample sample = { cards, state };

  mm_art_show (MM_ART (art), draw, g_memdup2 (&sample, sizeof sample), g_free);

  return art;
}
