/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-preferences.h"
#include "round/mm-round.h"
#include "round/mm-scan.h"

G_BEGIN_DECLS

typedef enum
{
  MM_CHANGE_BOARD = 1 << 0,   /* another round is on show, or none */
  MM_CHANGE_CARDS = 1 << 1,   /* .event has happened: cards, scores or the pause may differ */
  MM_CHANGE_WON = 1 << 2,     /* and it was the last pair */
  MM_CHANGE_CURSOR = 1 << 3,  /* the player or the scan has moved .cursor */
  MM_CHANGE_FOCUS = 1 << 4,   /* the focus is to go to .focus, once the names are set */
  MM_CHANGE_NAMES = 1 << 5,   /* some of .names */
  MM_CHANGE_SCAN = 1 << 6,    /* .scan */
  MM_CHANGE_CAPTION = 1 << 7, /* .caption */
  MM_CHANGE_ACTED = 1 << 8,   /* by the player, so speech that has not gone out is stale */
  MM_CHANGE_PREFERENCES = 1 << 9,
} MmChanges;

/* Words for a player with no screen reader. */
typedef struct
{
  char *text;
  const char *language; /* NULL for the game's own */
} MmReading;

/* All that one command or one step of time has changed. It lasts only while it is handed out. */
typedef struct
{
  MmChanges changes;
  const MmPreferences *preferences;
  MmRound *round; /* NULL on the start page */
  MmEvent event;
  guint cursor;
  guint focus;
  MmSpan scan;
  const char *const *names; /* each card's accessible name */
  const char *caption;

  const char *speech;        /* for the screen reader, at once; or NULL */
  const GArray *readings;    /* of MmReading, in place of the last ones; or NULL */
  gboolean refused;          /* the command could not be carried out */
  gboolean stops_sound;      /* of the cards */
  const MmSide *to_sound[2]; /* MM_VERB_SOUND_ENDED must follow if the first is not NULL */
} MmUpdate;

G_END_DECLS
