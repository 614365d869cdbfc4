/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MM_VERB_NONE,

  /* Turning cards */
  MM_VERB_CHOOSE,      /* the card under the cursor */
  MM_VERB_CHOOSE_CARD, /* .card, by pointer or through AT-SPI */
  MM_VERB_SCAN_CHOOSE,
  MM_VERB_SCAN_STEP,

  /* Moving */
  MM_VERB_LEFT,
  MM_VERB_RIGHT,
  MM_VERB_UP,
  MM_VERB_DOWN,
  MM_VERB_ROW_START,
  MM_VERB_ROW_END,
  MM_VERB_FIRST,
  MM_VERB_LAST,
  MM_VERB_TAB, /* .step, 1 or -1, over the unmatched cards */

  /* Typing a place */
  MM_VERB_GO_TO,
  MM_VERB_TYPE, /* .character */
  MM_VERB_ERASE,
  MM_VERB_CANCEL,
  MM_VERB_GO_THERE,
  MM_VERB_CHOOSE_THERE,

  /* Questions */
  MM_VERB_STATUS,
  MM_VERB_ROW,
  MM_VERB_COLUMN,
  MM_VERB_CARDS_LEFT,
  MM_VERB_FOUND,
  MM_VERB_LAST_MOVE,
  MM_VERB_OTHERS_MOVES,
  MM_VERB_KEYS,

  /* The game */
  MM_VERB_LISTEN,
  MM_VERB_BRIEF,
  MM_VERB_ZOOM,  /* .step, or 0 for the whole board */
  MM_VERB_PAUSE, /* or resume */
  MM_VERB_GO_ON,
  MM_VERB_UNDO,
  MM_VERB_CONTINUE,
  MM_VERB_LEAVE,

  /* News, which is no act of the player's */
  MM_VERB_FOCUS, /* .card has the focus, or MM_NO_CARD */
  MM_VERB_AWAY,  /* the window is hidden, or another has the focus */
  MM_VERB_BACK,
  MM_VERB_SOUND_ENDED,
} MmVerb;

/* What every kind of input is translated to. */
typedef struct
{
  MmVerb verb;
  guint card;
  int step;
  gunichar character;
} MmCommand;

G_END_DECLS
