/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"
#include "speech/mm-voice.h"

G_BEGIN_DECLS

#define MM_LONGEST_PLACE 3

typedef enum
{
  MM_SCAN_FRESH, /* it has not begun on this screen */
  MM_SCAN_RUNNING,
  MM_SCAN_WAITING,  /* for the game, or for speech to end */
  MM_SCAN_RESTING,  /* until a press */
  MM_SCAN_YIELDING, /* to a helper, whose focus is on something that is not scanned */
} MmScanPhase;

/* What a second press within the double-click time must not do again. */
typedef enum
{
  MM_GUARD_NOTHING,
  MM_GUARD_CARD,
  MM_GUARD_SWITCH,
  MM_GUARD_PAGE, /* it has changed under the pointer or the switch */
} MmGuard;

/* Times are in milliseconds, and one that is due is 0 if nothing is. */
struct _MmSession
{
  GObject parent_instance;

  MmProfiles *profiles;
  MmPlayer *player;
  const MmPreferences *preferences;
  MmVoice *voice;

  MmClock clock;
  gint64 now;
  gint64 last_step; /* of the round; 0 while it needs none */
  guint timer_id;
  guint double_click_time;

  MmUpdate update;      /* the next one, while it is gathered */
  gboolean acting;      /* whether a command is being run */
  gboolean handing_out; /* whether the update is being emitted */
  GArray *waiting;      /* the commands that were given meanwhile */

  /* The window */
  gboolean launched;
  gboolean away;
  MmWindowFlags window;
  MmReader reader;
  gboolean pointing; /* the last input was the pointer's, and not a key */
  MmCommand focused; /* the control that has the focus, if it is one with a command */
  gboolean reading;  /* whether Read Aloud is speaking */
  gboolean awaits_silence;

  MmGuard guard;
  guint guarded_card;
  gint64 guarded_until;

  GString *problems;
  gsize n_old_problem_bytes; /* how much of the start of `problems` a new page clears */
  char *unstored;            /* the store's message, for as long as it is true */
  char *problem;
  char *message;

  /* The screen */
  MmScreen screen;
  MmStart start;
  guint most_pairs;     /* that the chosen deck can deal */
  gboolean has_chosen;  /* whether the player has picked anything on the start page */
  gboolean board_waits; /* whether a board is paused behind Decks or Progress */
  MmCommand deal_awaiting_deck;
  gboolean after_daily; /* the round is of the kind that follows today's deal */

  /* The board */
  MmRound *round;         /* NULL unless it is on show */
  gboolean on_board;      /* whether a card has the focus */
  gboolean sounding;      /* whether a card's sound plays */
  gboolean uses_keyboard; /* whether this game has had a key, or was not started by pointer */
  guint cursor;
  guint seat_cursors[MM_MAX_PLAYERS]; /* where each last chose by key, or MM_NO_CARD */
  guint cursor_seat;                  /* who did that last */
  gboolean clicked_in_shared_game;    /* true only while that choice is carried out */
  gboolean typing_place;
  char place[MM_LONGEST_PLACE + 2]; /* typed so far; one too long is refused */
  MmVerb question;                  /* the last, if it describes the board */
  char *later_caption;              /* for when the miss has turned back */
  gboolean caption_refuses;

  /* The win */
  gint64 won_at;
  gboolean result_ready;
  gboolean result_due; /* whether the result is still to cover the board */
  gint64 focus_due;    /* for the focus to leave the last card */
  gint64 last_key;

  /* The scan */
  MmScan scan;
  MmScanPhase phase;
  GArray *stops;  /* MmCommand */
  GArray *groups; /* as in MmStops */
  gint64 scan_due;
  gint64 yield_until;
  MmSwitch held_switch;
  gint64 hold_due;
};

/* mm-session.c */
gboolean mm_session_shows_start_page (MmSession *self);
void mm_session_leave_board (MmSession *self);
void mm_session_leave_decks (MmSession *self);
char *mm_session_describe (MmSession *self, MmCommand control);
void mm_session_begin_act (MmSession *self);
void mm_session_show (MmSession *self, MmScreen screen);
void mm_session_set_screen (MmSession *self, MmScreen screen);
void mm_session_focus_control (MmSession *self, MmCommand control);
gboolean mm_session_act (MmSession *self, MmCommand command);
gboolean mm_session_is_guarded (MmSession *self, MmGuard guard);
void mm_session_set_guard (MmSession *self, MmGuard guard);

/* mm-session-news.c */
void mm_session_connect_profiles (MmSession *self);
gboolean mm_session_handle_news (MmSession *self, MmCommand news, gboolean own_doing);

/* mm-session-deal.c */
void mm_session_deal (MmSession *self, MmCommand command);
void mm_session_deal_anew (MmSession *self);

/* mm-session-start.c */
void mm_session_fill_start (MmSession *self);
MmSpan mm_session_get_decks_in_view (MmSession *self);
void mm_session_enter_start (MmSession *self);
void mm_session_use_start_page (MmSession *self, MmCommand command);

/* mm-session-board.c */
void mm_session_enter_board (MmSession *self);
gboolean mm_session_use_board (MmSession *self, MmCommand command);
void mm_session_go (MmSession *self, guint card);
void mm_session_choose (MmSession *self, guint card);
void mm_session_step_seat (MmSession *self);

/* mm-session-speech.c. Each takes its TEXT. What is spoken goes to the screen reader and to Read
 * Aloud; a refusal is shown, and goes to the screen reader alone. */
void mm_session_show_and_speak (MmSession *self, char *text, MmStaleness stale);
void mm_session_refuse (MmSession *self, char *text);
void mm_session_speak (MmSession *self, char *text);
void mm_session_read_aloud (MmSession *self, char *text);
void mm_session_caption_card (MmSession *self, guint card);
void mm_session_withdraw_refusal (MmSession *self);
void mm_session_introduce (MmSession *self);
void mm_session_apply_round_event (MmSession *self, MmEvent event);
char *mm_session_narrate_win (MmSession *self);
void mm_session_tell_win (MmSession *self);
void mm_session_ask (MmSession *self, MmVerb question);
void mm_session_listen (MmSession *self);
gboolean mm_session_waits_for_speech (MmSession *self);

/* mm-session-win.c */
void mm_session_begin_win (MmSession *self);
void mm_session_step_win (MmSession *self);
gint64 mm_session_get_win_due (MmSession *self);
gboolean mm_session_intercept_after_win (MmSession *self, MmCommand command);
void mm_session_toggle_result (MmSession *self);
void mm_session_list_buttons (MmSession *self);

/* mm-session-scan.c */
gboolean mm_session_scans (MmSession *self);
void mm_session_reset_scan (MmSession *self);
void mm_session_use_switch (MmSession *self, MmCommand command);
void mm_session_rest_scan (MmSession *self);
void mm_session_interrupt_scan (MmSession *self);
void mm_session_park_scan (MmSession *self);
void mm_session_note_helper (MmSession *self);
void mm_session_step_scan (MmSession *self);

G_END_DECLS
