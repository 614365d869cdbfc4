/* SPDX-License-Identifier: MIT */

#include "game/mm-option.h"

int
mm_option_find (const MmOption *table, const char *nick)
{
  for (int i = 0; nick != NULL && table[i].nick != NULL; i++)
    if (g_ascii_strcasecmp (table[i].nick, nick) == 0)
      return i;

  return -1;
}
