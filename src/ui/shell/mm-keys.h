/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  MM_COMMAND_NONE,
  MM_COMMAND_CHOOSE,
  MM_COMMAND_LEFT,
  MM_COMMAND_RIGHT,
  MM_COMMAND_UP,
  MM_COMMAND_DOWN,
  MM_COMMAND_ROW_START,
  MM_COMMAND_ROW_END,
  MM_COMMAND_FIRST,
  MM_COMMAND_LAST,
  MM_COMMAND_GO_TO,
  MM_COMMAND_STATUS,
  MM_COMMAND_ROW,
  MM_COMMAND_COLUMN,
  MM_COMMAND_FOUND,
  MM_COMMAND_REPEAT,
  MM_COMMAND_LISTEN,
} MmCommand;

/* The one table of keys, which the board, the window, the shortcuts list and the help read. */
typedef struct
{
  const char *heading; /* starts a new group */
  const char *title;   /* NULL if the row before speaks for this one too */
  const char *label;   /* the keys, in words that a screen reader does not skip */
  const char *accelerators;
  MmCommand command;  /* on the board, or */
  const char *action; /* anywhere in the window */
} MmKey;

/* Ends with a row without accelerators. */
extern const MmKey mm_keys[];

void mm_keys_install (GtkApplication *application);

/* NULL if the key does nothing. */
const MmKey *mm_keys_find (guint keyval, GdkModifierType state);

/* KEYVAL in lower case or, on a layout without Latin letters, the one at the key's place. */
guint mm_keys_to_latin (guint keyval, guint keycode);

/* The digit at the key's place, whatever the layout has there, or else 0. */
char mm_keys_to_digit (guint keycode);

G_END_DECLS
