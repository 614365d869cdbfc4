/* SPDX-License-Identifier: MIT */

#include "game/mm-stars.h"

guint
mm_stars (guint n_pairs, guint slips)
{
  if (slips == 0)
    return MM_MAX_STARS;

  return slips <= n_pairs / 2 ? 2 : 1;
}
