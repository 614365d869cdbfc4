/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-command.h"

G_BEGIN_DECLS

/* The one table of keys, which the board, the window, the help and the sentences all read.
 * A key is written as GTK writes an accelerator: "space", "g", "<Ctrl>Home". */
typedef struct
{
  const char *heading; /* starts a new group; marked for translation */
  const char *nick;    /* never changed: the setting "keys" has it */
  const char *title;   /* marked for translation */
  const char *keys;    /* with spaces between; the first is the one that is named */
  MmVerb verb;         /* on the board, where the player may change the key */
  const char *hint;    /* in a word or two, for the list that is spoken there */
  const char *action;  /* anywhere in the window */
} MmKey;

/* Ends with a row of zeroes. */
extern const MmKey mm_keys[];

/* CHANGED, below, is the value of the setting "keys". */

/* The row that KEY belongs to, or NULL. It is never a switch's. */
const MmKey *mm_keys_find (GVariant *changed, const char *key);

gboolean mm_keys_find_switch (GVariant *changed, const char *key, MmSwitch *which);

/* Whether it has its usual key, and so is also a button of the mouse. */
gboolean mm_keys_switch_is_usual (GVariant *changed, MmSwitch which);

/* The row's first key, as an accelerator, and in words that a screen reader does not skip. */
char *mm_keys_get (GVariant *changed, const char *nick);
char *mm_keys_name (GVariant *changed, const char *nick);
/* The same for any KEY. */
char *mm_key_name (const char *key);

/* The setting with KEY given to the row NICK. A row that loses its key by that gets NICK's old one,
 * and is set in DISPLACED. NULL if the key belongs to the window or to GTK. */
GVariant *
mm_keys_change (GVariant *changed, const char *nick, const char *key, const MmKey **displaced);

G_END_DECLS
