/* SPDX-License-Identifier: MIT */

#include "render/mm-motion.h"

#include <math.h>

#include "render/mm-shapes.h"

/* In seconds. */
#define FLIGHT 0.25
#define DEAL_SPREAD 0.25 /* from the first card's leaving the pile to the last's */
#define TURN 0.2
#define LIFT 0.12
#define BURST 0.25
#define SETTLE 0.25
#define LINGER 0.6 /* a pair that is to leave is seen first */
#define LONG_AGO 60

static gboolean
is_matched (MmRound *round, guint index)
{
  return mm_game_get_state (mm_round_get_game (round), index) == MM_CARD_MATCHED;
}

void
mm_motion_start (MmMotion *self, MmRound *round)
{
  const MmGame *game = mm_round_get_game (round);

  self->n_cards = mm_game_get_shape (game).n_cards;
  self->dealt = mm_game_get_choices (game)->len > 0 ? LONG_AGO : 0;
  for (guint i = 0; i < self->n_cards; i++)
    {
      self->cards[i].turned = mm_round_shows_face (round, i);
      self->cards[i].lifted = 0;
      self->cards[i].found = is_matched (round, i) ? LONG_AGO : 0;
    }
}

/* Says whether there is still some way to go. */
static gboolean
approach (double *value, double goal, double step)
{
  *value = CLAMP (goal, *value - step, *value + step);

  return *value != goal;
}

/* A clock that has run out stays so, whatever later changes its END. */
static gboolean
run_clock (double *seconds, double end, double dt)
{
  *seconds = *seconds + dt < end ? *seconds + dt : LONG_AGO;

  return *seconds < end;
}

static double
settling_starts (const MmMotion *self)
{
  if (self->leaving)
    return LINGER;

  return self->still ? 0 : BURST / 2;
}

gboolean
mm_motion_step (MmMotion *self, MmRound *round, double dt)
{
  const MmGame *game = mm_round_get_game (round);
  double stride = self->still ? LONG_AGO : dt;
  gboolean moving = run_clock (&self->dealt, DEAL_SPREAD + FLIGHT, stride);
  double settled;

  self->leaving = self->remove_found && !mm_game_is_won (game);
  settled = settling_starts (self) + (self->still ? 0 : SETTLE);

  for (guint i = 0; i < self->n_cards; i++)
    {
      gboolean lifts = i == self->hover && !self->still && !is_matched (round, i);

      moving |= approach (&self->cards[i].turned, mm_round_shows_face (round, i), stride / TURN);
      moving |= approach (&self->cards[i].lifted, lifts, stride / LIFT);
    }

  for (guint i = 0; i < self->n_cards; i++)
    if (is_matched (round, i) && self->cards[i].turned == 1 &&
        self->cards[mm_game_get_partner (game, i)].turned == 1)
      moving |= run_clock (&self->cards[i].found, settled, dt);

  return moving;
}

static double
ease_both_ends (double t)
{
  return t * t * (3 - 2 * t);
}

/* The pile lies in the middle of the board, and the cards leave it in reading order. */
static MmRect
place_in_deal (const MmMotion *self, const MmLayout *layout, guint index)
{
  MmRect rect = mm_card_rect (layout, index);
  MmRect last =
      mm_cell_rect (layout, (MmShapeCell){ layout->shape.columns - 1, layout->shape.rows - 1 });
  double left = 1 - mm_ease_out ((self->dealt - DEAL_SPREAD * index / self->n_cards) / FLIGHT);

  rect.x += (int) round (((layout->x + last.x) / 2.0 - rect.x) * left);
  rect.y += (int) round (((layout->y + last.y) / 2.0 - rect.y) * left);

  return rect;
}

MmPose
mm_motion_get_pose (const MmMotion *self, const MmLayout *layout, guint index)
{
  double turned = ease_both_ends (self->cards[index].turned);
  double found = self->cards[index].found;
  MmPose pose = {
    .rect = place_in_deal (self, layout, index),
    .face_up = turned > 0.5,
    .width = fabs (cos (turned * G_PI)),
    /* In mid-turn the card's edge is nearer to the eye. */
    .height = 1 + 0.36 * turned * (1 - turned),
    .lift = ease_both_ends (self->cards[index].lifted),
    .settled =
        self->still ? found == LONG_AGO : mm_ease_out ((found - settling_starts (self)) / SETTLE),
    .burst = self->still ? 0 : MIN (1, found / BURST),
  };

  pose.rect.y -= (int) round (pose.lift * layout->gap * 0.3);

  return pose;
}

gboolean
mm_pose_equal (const MmPose *a, const MmPose *b)
{
  return memcmp (&a->rect, &b->rect, sizeof a->rect) == 0 && a->face_up == b->face_up &&
         a->width == b->width && a->height == b->height && a->lift == b->lift &&
         a->settled == b->settled && a->burst == b->burst;
}
