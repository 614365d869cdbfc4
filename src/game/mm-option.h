/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One row of a table that menus, command-line options and stored files all read.
 * A table ends with a row of zeroes, and a row's position is its enum value. */
typedef struct
{
  const char *nick;    /* never translated, never changed */
  const char *title;   /* marked for translation */
  const char *summary; /* marked for translation; may be NULL */
  double amount;       /* the figure that the row stands for, if it has one */
} MmOption;

/* The position of NICK, in any letter case, or -1. */
int mm_option_find (const MmOption *table, const char *nick);

G_END_DECLS
