/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-command.h"
#include "round/mm-start.h"

G_BEGIN_DECLS

#define MM_MAX_BUTTONS 4

typedef enum
{
  MM_SCREEN_START,
  MM_SCREEN_WHO, /* the start page asks who is playing */
  MM_SCREEN_BOARD,
  MM_SCREEN_SCAN_MENU, /* it lies over the board */
  MM_SCREEN_RESULT,    /* it lies over the finished board */
  MM_SCREEN_DECKS,
  MM_SCREEN_PROGRESS,
} MmScreen;

typedef enum
{
  MM_CHANGE_PLAYER = 1 << 0,
  MM_CHANGE_PREFERENCES = 1 << 1,
  MM_CHANGE_DEFERRED = 1 << 2, /* a changed preference must wait for the next game */
  MM_CHANGE_PAGE = 1 << 3,     /* nothing of the last page or board is left */
  MM_CHANGE_SCREEN = 1 << 4,   /* .screen, .allowed or .buttons */
  MM_CHANGE_START = 1 << 5,    /* .start */
  MM_CHANGE_DECKS = 1 << 6,    /* .start->decks is another list */
  MM_CHANGE_BOARD = 1 << 7,    /* .round is newly on show */
  MM_CHANGE_CARDS = 1 << 8,    /* .event has happened: cards, scores or the pause may differ */
  MM_CHANGE_WON = 1 << 9,      /* .event was the last pair */
  MM_CHANGE_CURSOR = 1 << 10,  /* the player or the scan has moved .cursor */
  MM_CHANGE_FOCUS = 1 << 11,   /* the focus is to go to card .focus, once the names are set */
  MM_CHANGE_CONTROL = 1 << 12, /* the focus is to go to .control */
  MM_CHANGE_NAMES = 1 << 13,   /* some of .names, or .reader */
  MM_CHANGE_RING_OR_PLACES = 1 << 14, /* .shows_focus or .shows_places */
  MM_CHANGE_SCAN = 1 << 15,           /* .highlighted, .scan or .resting */
  MM_CHANGE_CAPTION = 1 << 16,
  MM_CHANGE_MESSAGE = 1 << 17,
  MM_CHANGE_ACTED = 1 << 18,         /* by the player, so speech that has not gone out is stale */
  MM_CHANGE_DECKS_IN_VIEW = 1 << 19, /* the scan has turned the page of covers */
} MmChanges;

/* Words for a player with no screen reader. */
typedef struct
{
  char *text;
  const char *language; /* NULL for the game's own */
  gboolean with_signs;  /* which the synthesiser is to name */
} MmReading;

/* All that one command or one step of time has changed. It lasts only while it is handed out. */
typedef struct
{
  MmChanges changes;
  MmScreen screen;
  MmConditions allowed;
  const MmPreferences *preferences;
  MmCommand control;

  const MmStart *start; /* NULL unless the start page is on show */

  MmRound *round; /* NULL unless a board is on show */
  MmEvent event;
  guint cursor;
  guint focus;
  const char *const *names; /* each card's accessible name */
  MmReader reader;
  gboolean shows_focus;
  gboolean shows_places;
  const char *caption;
  gboolean offers_undo;   /* the board has just replaced a game under way */
  const MmResult *result; /* from a moment after the win, so that it can be made ready */

  /* Those of the result, of the scan's menu, or under the board. They end with MM_VERB_NONE. */
  MmCommand buttons[MM_MAX_BUTTONS + 1];

  MmCommand highlighted;   /* the control that the scan highlights, or the first of a row */
  gboolean highlights_row; /* whether it is the whole row */
  MmSpan scan;             /* the cards that it highlights */
  gboolean resting;        /* the scan waits for a press */

  const char *speech;        /* for the screen reader, at once; or NULL */
  const GArray *readings;    /* of MmReading; MM_VERB_READING_ENDED must follow. Or NULL. */
  gboolean refused;          /* the command could not be carried out */
  gboolean stops_sound;      /* of the cards */
  const MmSide *to_sound[2]; /* MM_VERB_SOUND_ENDED must follow if the first is not NULL */

  const char *message; /* all the problems to show; empty for none */
  const char *problem; /* the one that is new, and is to be spoken; or NULL */
} MmUpdate;

G_END_DECLS
