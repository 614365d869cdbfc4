/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/mm-difficulty.h"
#include "session/mm-session.h"
#include "speech/mm-manner.h"
#include "speech/mm-voice.h"

G_BEGIN_DECLS

#define MM_LONGEST_PLACE 3

/* Times are in milliseconds. */
struct _MmSession
{
  GObject parent_instance;

  MmDealer *dealer;
  GSettings *settings;
  MmPreferences preferences;
  MmManner manner;
  MmRound *round;
  MmVoice *voice;

  MmClock clock;
  gint64 now;
  gint64 last_step; /* of the round; 0 while it needs none */
  guint timer_id;

  MmUpdate update; /* being gathered */
  gboolean running;
  GArray *waiting; /* commands given while an update was handed out */

  gboolean away;
  gboolean on_board; /* the focus is */
  gboolean sounding; /* a card is */
  guint cursor;
  gboolean going_to;
  char place[MM_LONGEST_PLACE + 2]; /* typed so far; one too long is refused */
  MmVerb question;                  /* the last, if it describes the board */
  char *bare_caption;               /* for when the miss has turned back */

  guint double_click_time;
  guint bouncing; /* the card that was just chosen, or MM_NO_CARD */
  gint64 bouncing_until;

  MmScan scan;
  guint groups[MM_MAX_CARDS];
  gboolean scan_begun;
  gboolean scan_blocked;
  gint64 heard_at; /* about when the last move has been spoken */
};

/* mm-session-speech.c. Each takes its TEXT. */
void mm_session_answer (MmSession *self, char *text, MmStaleness stale);
void mm_session_refuse (MmSession *self, char *text);
void mm_session_introduce (MmSession *self);
void mm_session_tell (MmSession *self, MmEvent event);
void mm_session_ask (MmSession *self, MmVerb question);
void mm_session_listen (MmSession *self);

/* mm-session-cursor.c */
void mm_session_go (MmSession *self, guint card);
void mm_session_move (MmSession *self, MmVerb verb);
gboolean mm_session_tab (MmSession *self, int step);
void mm_session_type (MmSession *self, MmCommand command);
void mm_session_choose (MmSession *self, guint card);

/* mm-session-scan.c */
void mm_session_press_switch (MmSession *self, MmVerb verb);
void mm_session_follow_scan (MmSession *self);

G_END_DECLS
