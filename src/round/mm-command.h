/* SPDX-License-Identifier: MIT */

#pragma once

#include "round/mm-preferences.h"

G_BEGIN_DECLS

/* The order means nothing. What verbs have in common is in the table in mm-command.c. */
typedef enum
{
  MM_VERB_NONE,

  /* Turning cards */
  MM_VERB_CHOOSE,      /* the card under the cursor */
  MM_VERB_CHOOSE_CARD, /* card .number, through AT-SPI */
  MM_VERB_CLICK_CARD,  /* card .number */

  /* Moving */
  MM_VERB_LEFT,
  MM_VERB_RIGHT,
  MM_VERB_UP,
  MM_VERB_DOWN,
  MM_VERB_SKIP_LEFT, /* these four pass over found cards */
  MM_VERB_SKIP_RIGHT,
  MM_VERB_SKIP_UP,
  MM_VERB_SKIP_DOWN,
  MM_VERB_ROW_START,
  MM_VERB_ROW_END,
  MM_VERB_FIRST,
  MM_VERB_LAST,
  MM_VERB_TAB, /* .number is 1 or -1 */

  /* Typing a place */
  MM_VERB_GO_TO,
  MM_VERB_TYPE, /* .number is the character */
  MM_VERB_ERASE,
  MM_VERB_CANCEL,
  MM_VERB_GO_THERE,
  MM_VERB_CHOOSE_THERE,

  /* Questions */
  MM_VERB_STATUS,
  MM_VERB_ROW,
  MM_VERB_COLUMN,
  MM_VERB_WHOLE_BOARD,
  MM_VERB_CARDS_LEFT,
  MM_VERB_FOUND,
  MM_VERB_LAST_MOVE,
  MM_VERB_OTHERS_MOVES,
  MM_VERB_KEYS,

  /* The rest of a game */
  MM_VERB_LISTEN,
  MM_VERB_BRIEF,
  MM_VERB_ZOOM,  /* .number is 1, -1, or 0 for the whole board */
  MM_VERB_PAUSE, /* or resume */
  MM_VERB_RESUME_PLAY,
  MM_VERB_TOGGLE_RESULT, /* between the result and the finished board */
  MM_VERB_TOGGLE_SCAN_MENU,

  /* Getting a board */
  MM_VERB_NEW_GAME,
  MM_VERB_PLAY_SIZE,  /* .number is an MmDifficulty */
  MM_VERB_PLAY_DECK,  /* .text is its id */
  MM_VERB_OPEN_COVER, /* deck .number of the start page: its saved game, or else a new one */
  MM_VERB_PLAY_AGAIN,
  MM_VERB_SAME_DEAL,
  MM_VERB_DAILY,
  MM_VERB_PRACTISE, /* the hard pairs of the deck whose id is .text */
  MM_VERB_CONTINUE,
  MM_VERB_UNDO,

  /* The start page */
  MM_VERB_PICK_DECK,   /* .number is its position */
  MM_VERB_NEXT_DECKS,  /* the next page of covers */
  MM_VERB_PICK_SIZE,   /* .number is an MmDifficulty */
  MM_VERB_STEP_CUSTOM, /* .number is 1 or -1 */
  MM_VERB_SIDES_APART, /* on or off */
  MM_VERB_ASK_WHO,
  MM_VERB_CHANGE_PLAYER, /* .number is a profile's id */

  /* Screens */
  MM_VERB_LAUNCH, /* .options */
  MM_VERB_OPEN,   /* .number is MM_SCREEN_DECKS or MM_SCREEN_PROGRESS */
  MM_VERB_BACK,   /* to the start page; from Decks or Progress, to a paused board if any */

  /* Switches; .number is an MmSwitch */
  MM_VERB_SWITCH_DOWN,
  MM_VERB_SWITCH_UP,

  /* News, which is no act of the player's */
  MM_VERB_KEY_DOWN,      /* comes before whatever the key does */
  MM_VERB_POINTER_DOWN,  /* the same; it is taken if it is the second half of a double click */
  MM_VERB_FOCUS_CARD,    /* .number */
  MM_VERB_FOCUS_CONTROL, /* its name is .text, and it would run .control with .number */
  MM_VERB_AWAY,          /* the window is hidden, or another has the focus */
  MM_VERB_RETURNED,
  MM_VERB_WINDOW,        /* .number holds MmWindowFlags */
  MM_VERB_PAINTED,       /* the window's first frame is on the screen */
  MM_VERB_DECKS_IN_VIEW, /* from position .number to .last */
  MM_VERB_READER,        /* .number is an MmReader */
  MM_VERB_SOUND_ENDED,
  MM_VERB_READING_ENDED,
  MM_VERB_DECK_MADE, /* .text is its id */
  MM_VERB_PROBLEM,   /* .text is for the player */
  MM_VERB_DISMISSED, /* the message about the problems */

  /* News that the session sends itself */
  MM_VERB_SAVE_FAILED,         /* .text says what the store could not write, or is NULL */
  MM_VERB_PREFERENCES_CHANGED, /* .number says whether the next game would differ */
  MM_VERB_LISTS_CHANGED,       /* the decks, the profiles or the history */
  MM_VERB_PLAYER_CHANGED,
  MM_N_VERBS,
} MmVerb;

typedef enum
{
  MM_SWITCH_STEP, /* with only one switch, it chooses too */
  MM_SWITCH_CHOOSE,
} MmSwitch;

typedef enum
{
  MM_WINDOW_TALL = 1 << 0,
  MM_WINDOW_FULL_SCREEN = 1 << 1,
} MmWindowFlags;

/* Which screen reader listens. */
typedef enum
{
  MM_READER_NONE, /* or it is not known */
  MM_READER_OLD,  /* Orca 43, which knows no announcements */
  MM_READER_NEW,
} MmReader;

/* What every kind of input is translated to. A button, and a stop of the scan, is known by the
 * command that it runs. */
typedef struct
{
  MmVerb verb;
  gint64 number;
  const char *text;
  guint last;
  MmVerb control;
  MmLaunchOptions options;
} MmCommand;

typedef enum
{
  MM_KIND_CARD,
  MM_KIND_MOVE,
  MM_KIND_PLACE,
  MM_KIND_QUESTION,
  MM_KIND_GAME,
  MM_KIND_DEAL,
  MM_KIND_START_PAGE,
  MM_KIND_SCREEN,
  MM_KIND_SWITCH,
  MM_KIND_NEWS,
} MmVerbKind;

/* What must hold for a command or an action to be allowed. */
typedef enum
{
  MM_WHEN_BOARD = 1 << 0, /* a round is on show, perhaps under its result */
  MM_WHEN_WON = 1 << 1,
  MM_WHEN_START_PAGE = 1 << 2,
  MM_WHEN_CAN_GO_BACK = 1 << 3,
  MM_WHEN_NOT_SIMPLE = 1 << 4,
} MmConditions;

MmVerbKind mm_verb_get_kind (MmVerb verb);

/* HOLDING is what holds now, as the update gives it. */
gboolean mm_verb_is_allowed (MmVerb verb, MmConditions holding);

/* Whether two commands are those of the same button. */
gboolean mm_command_equal (MmCommand a, MmCommand b);

G_END_DECLS
