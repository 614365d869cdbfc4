/* SPDX-License-Identifier: MIT */

#include "render/mm-celebration.h"

#include <math.h>

#define N_CONFETTI 110
#define N_SPARKS 12
#define MAX_SPREAD 8

void
mm_draw_prize (cairo_t *cr, const MmColors *colors, MmSize size, guint n_earned, double seconds)
{
  double largest = MIN (size.height / 2.25, size.width / 5.6);

  for (guint i = 0; i < 3; i++)
    {
      double side = i - 1.0;
      double radius = largest * (i == 1 ? 1 : 0.76);
      double grown = i < n_earned ? mm_ease_pop ((seconds - 0.15 - 0.22 * i) / 0.25) : 0;

      cairo_save (cr);
      cairo_translate (cr, size.width / 2 + side * largest * 1.9,
                       size.height / 2 + fabs (side) * largest * 0.26);
      cairo_rotate (cr, side * 0.2);
      if (grown < 1)
        mm_draw_star (cr, colors, FALSE, 0, 0, radius);
      if (grown * radius >= 1)
        mm_draw_star (cr, colors, TRUE, 0, 0, radius * grown);
      cairo_restore (cr);
    }
}

void
mm_draw_found_pairs (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck, double seconds)
{
  double height = floor (size.height / 1.45);
  MmSize card = { round (height * (mm_deck_is_words (deck) ? 1.5 : 1)), height };
  double pitch = card.width + height * 0.16;
  guint n_fitting = (guint) CLAMP (size.width / pitch - 0.2, 1, MAX_SPREAD);
  guint n_shown = MIN (n_fitting, mm_deck_get_n_pairs (deck));
  double spread = mm_ease_out (seconds / 0.25);
  MmFace faces[MAX_SPREAD] = { 0 };
  int type_size;

  for (guint i = 0; i < n_shown; i++)
    faces[i] = mm_face_of (deck, i, 0);
  type_size = mm_share_type_size (cr, card, faces, n_shown);

  for (guint i = 0; i < n_shown; i++)
    {
      double place = (i - (n_shown - 1) / 2.0) * spread;
      double bend = 2 * place / n_shown;
      MmFace face = faces[i];

      face.type_size = type_size;
      cairo_save (cr);
      cairo_translate (cr, size.width / 2 + place * pitch,
                       size.height / 2 + (bend * bend - 0.4) * height * 0.16);
      cairo_rotate (cr, bend * 0.14 * height / card.width);
      cairo_translate (cr, height * 0.03, -height * 0.04);
      mm_draw_loose_card (cr, brush, card, NULL);
      cairo_translate (cr, -height * 0.06, height * 0.08);
      mm_draw_loose_card (cr, brush, card, &face);
      cairo_restore (cr);
    }
}

void
mm_draw_confetti (cairo_t *cr, MmSize size, double clear_width, double seconds)
{
  static const guint32 inks[] = { 0xf8bd1c, 0xee5f86, 0x4a9df8, 0x3fc58a, 0xb07cf0 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double piece = MAX (7, mm_size_shorter (size) / 60);
  double room = (size.width - clear_width) / 2 - piece;

  if (seconds >= MM_CELEBRATION_SECONDS || room <= 0)
    return;

  for (guint i = 0; i < N_CONFETTI; i++)
    {
      double age = MAX (0, seconds - g_rand_double_range (rand, 0, 0.25));
      /* The air soon takes the throw's speed, and then the piece drifts down. */
      double thrown = 1 - exp (-4.5 * age);
      double x = room * g_rand_double_range (rand, 0.08, 1) * thrown;
      double rise = g_rand_double_range (rand, 0.45, 1.08) * thrown - 0.13 * age * age;
      double spin = g_rand_double_range (rand, -7, 7) * age + i;

      cairo_save (cr);
      cairo_translate (cr, i % 2 == 0 ? x : size.width - x, size.height * (1 - rise) + piece);
      cairo_rotate (cr, spin);
      cairo_rectangle (cr, -piece / 2, -piece / 4, piece, piece * (0.35 + 0.2 * cos (2 * spin)));
      mm_set_faint_color (cr, mm_color_from_hex (inks[i % G_N_ELEMENTS (inks)]),
                          MIN (1, (MM_CELEBRATION_SECONDS - seconds) / 0.5));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

void
mm_draw_burst (cairo_t *cr, MmColor color, MmSize size, double progress)
{
  double unit = mm_size_shorter (size);
  double flown = unit * 0.24 * mm_ease_out (progress);

  for (guint i = 0; i < N_SPARKS; i++)
    {
      double angle = (i + 0.5) * 2 * G_PI / N_SPARKS;
      double radius = unit * (i % 3 == 1 ? 0.1 : 0.06) * (1 - progress * progress);
      /* They start from the card's edge, and so leave its face clear. */
      double to_edge = 0.47 / MAX (fabs (cos (angle)), fabs (sin (angle)));

      mm_trace_star (cr, size.width / 2 + cos (angle) * (size.width * to_edge + flown),
                     size.height / 2 + sin (angle) * (size.height * to_edge + flown), radius, 4,
                     0.4);
    }
  mm_set_color (cr, color);
  cairo_fill (cr);
}
