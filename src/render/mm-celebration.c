/* SPDX-License-Identifier: MIT */

#include "render/mm-celebration.h"

#include <math.h>

#define N_SPARKS 12
#define MAX_SPREAD 8

/* The column of a page that confetti leaves alone: this many pixels, and more as the page grows. */
#define TEXT_COLUMN 520

/* With less than this beside the column, confetti falls behind the whole page. */
#define LEAST_SIDES 160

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

static gboolean
has_unlike_sides (const MmDeck *deck)
{
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    if (mm_face_of (deck, pair, 1).second)
      return TRUE;

  return FALSE;
}

/* A slip, which remembering would have avoided, outweighs any number of other misses. */
static guint64
get_trouble (const MmGame *game, guint pair)
{
  guint64 trouble = 0;

  for (guint player = 0; player < mm_game_get_n_players (game); player++)
    trouble += ((guint64) mm_game_get_pair_slips (game, player, pair) << 32) +
               mm_game_get_pair_misses (game, player, pair);

  return trouble;
}

static int
compare_trouble (gconstpointer a, gconstpointer b, gpointer game)
{
  guint64 first = get_trouble (game, *(const guint *) a);
  guint64 second = get_trouble (game, *(const guint *) b);

  return (first < second) - (first > second);
}

MmDeck *
mm_pick_pairs_to_show (MmRound *round)
{
  const MmGame *game = mm_round_get_game (round);
  MmDeck *dealt = mm_round_get_deck (round);
  MmDeck *picked = mm_deck_new_like (dealt);
  gboolean only_missed = mm_game_get_misses (game) > 0 && has_unlike_sides (dealt);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    {
      guint pair = mm_game_get_card (game, i).pair;

      if (i < mm_game_get_partner (game, i) && (!only_missed || get_trouble (game, pair) > 0))
        g_array_append_val (pairs, pair);
    }

  g_array_sort_with_data (pairs, compare_trouble, (gpointer) game);
  for (guint i = 0; i < pairs->len; i++)
    mm_deck_copy_pair (picked, dealt, g_array_index (pairs, guint, i));

  return picked;
}

/* How the two cards of a pair lie: the second is STEP from the first. */
typedef struct
{
  MmSize card;
  MmSize step;
  gboolean both_up;
} Pile;

static Pile
get_pile (const MmDeck *deck, MmSize size)
{
  double low = floor (size.height / 2.35);
  double high = floor (size.height / 1.45);

  if (!has_unlike_sides (deck))
    return (Pile){ { round (high * (mm_deck_is_words (deck) ? 1.5 : 1)), high },
                   { high * 0.06, -high * 0.08 } };
  if (mm_deck_is_words (deck))
    return (Pile){ { round (low * 2.25), low }, { low * 0.12, low * 0.98 }, TRUE };

  return (Pile){ { high, high }, { high * 0.98, high * 0.06 }, TRUE };
}

void
mm_draw_pairs (cairo_t *cr, MmBrush *brush, MmSize size, const MmDeck *deck)
{
  Pile pile = get_pile (deck, size);
  double pitch = pile.card.width + pile.step.width + pile.card.height * (pile.both_up ? 0.2 : 0.1);
  guint n_shown =
      MIN ((guint) CLAMP (size.width / pitch - 0.1, 1, MAX_SPREAD), mm_deck_get_n_pairs (deck));
  MmFace faces[2 * MAX_SPREAD] = { 0 };
  int type_size;

  for (guint i = 0; i < 2 * n_shown; i++)
    faces[i] = mm_face_of (deck, i / 2, i % 2);
  type_size = mm_share_type_size (cr, pile.card, faces, 2 * n_shown);

  for (guint i = 0; i < n_shown; i++)
    {
      double place = i - (n_shown - 1) / 2.0;
      double bend = 2 * place / n_shown * (pile.both_up ? 0.5 : 1);

      faces[2 * i].type_size = faces[2 * i + 1].type_size = type_size;
      cairo_save (cr);
      cairo_translate (cr, round (size.width / 2 + place * pitch),
                       round (size.height / 2 + (bend * bend - 0.4) * pile.card.height * 0.16));
      cairo_rotate (cr, bend * 0.14 * pile.card.height / pile.card.width);
      cairo_translate (cr, round (pile.step.width / 2), round (pile.step.height / 2));
      mm_draw_loose_card (cr, brush, pile.card, pile.both_up ? &faces[2 * i + 1] : NULL);
      cairo_translate (cr, -round (pile.step.width), -round (pile.step.height));
      mm_draw_loose_card (cr, brush, pile.card, &faces[2 * i]);
      cairo_restore (cr);
    }
}

void
mm_throw_confetti (MmScrap scraps[MM_N_CONFETTI], MmSize size, double seconds)
{
  static const guint32 inks[] = { 0xf8bd1c, 0xee5f86, 0x4a9df8, 0x3fc58a, 0xb07cf0 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double piece = MAX (7, mm_size_shorter (size) / 60);
  double column = TEXT_COLUMN * MAX (1, MIN (size.width / 960, size.height / 540));
  double room = (size.width - (size.width >= column + LEAST_SIDES ? column : 0)) / 2 - piece;

  for (guint i = 0; i < MM_N_CONFETTI; i++)
    {
      double age = MAX (0, seconds - g_rand_double_range (rand, 0, 0.25));
      /* The air soon takes the throw's speed, and then the piece drifts down. */
      double thrown = 1 - exp (-4.5 * age);
      double x = room * g_rand_double_range (rand, 0.08, 1) * thrown;
      double rise = g_rand_double_range (rand, 0.45, 1.08) * thrown - 0.13 * age * age;
      double spin = g_rand_double_range (rand, -7, 7) * age + i;

      scraps[i] = (MmScrap){
        .x = i < MM_N_CONFETTI / 2 ? x : size.width - x,
        .y = size.height * (1 - rise) + piece,
        .size = { piece, piece * (0.35 + 0.2 * cos (2 * spin)) },
        .angle = spin,
        .color = mm_color_from_hex (inks[i % G_N_ELEMENTS (inks)]),
        .alpha = CLAMP ((MM_CONFETTI_SECONDS - seconds) / 0.5, 0, 1),
      };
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
