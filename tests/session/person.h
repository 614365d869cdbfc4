/* SPDX-License-Identifier: MIT */

#pragma once

#include "session/mm-session.h"

/* Someone at a session, with a clock that runs only when the test says so. They hear what a screen
 * reader would say: the card that gets the focus, a new name of that card, and announcements. */
typedef struct _Person Person;

struct _Person
{
  GSettings *settings;
  MmProfiles *profiles;
  MmPlayer *player; /* the first profile's */
  MmSession *session;

  GString *heard; /* utterances, with " / " between; a card's sound is "♪" */
  GString *read;  /* aloud */
  char *caption;
  char *focused_name;
  MmSpan scan;
  char *highlighted; /* the name of the control or the row that the scan highlights, or NULL */
  MmCommand focus;   /* the control that has the focus */
  char *message;
  MmUpdate update;     /* the last, of which only plain values may be read */
  guint page_size;     /* how many covers are in view */
  gint64 reading_ends; /* 0 while nothing is read aloud */
  guint n_cut;         /* readings that the game has cut short without a key */
  gint64 sound_ends;   /* 0 while none plays */

  /* Called with each utterance as it is sent. */
  void (*check) (Person *self, const char *text, gboolean is_name);
  gpointer check_data;
};

/* Both are GVariant dictionaries in text, without their braces; OPTIONS as on the command line.
 * The board's introduction has been heard. */
Person *person_new (const char *options, const char *preferences);
/* The same with no screen reader. */
Person *person_new_sighted (const char *options, const char *preferences);

/* Quits, and launches again with the same files and settings. */
void person_relaunch (Person *self, const char *options);

void person_free (Person *self);

MmRound *person_round (Person *self);
const MmGame *person_game (Person *self);
void person_run (Person *self, MmCommand command);
gboolean person_has_timer (Person *self);

/* KEYS have spaces between. play() leaves time to hear each; play_fast() leaves GAP milliseconds,
 * after the last one too. */
void play (Person *self, const char *keys);
void play_fast (Person *self, const char *keys, int gap);
void pass (Person *self, int milliseconds);

/* A button of the mouse goes down and up, over the control that runs COMMAND. */
void click (Person *self, MmCommand command, gboolean secondary);

/* Types the card's place, and turns it. */
void turn (Person *self, guint card);
void win (Person *self);

/* Each holds for all since the last. */
#define assert_heard(person, expected) assert_and_forget ((person)->heard, expected)
#define assert_read(person, expected) assert_and_forget ((person)->read, expected)
#define assert_and_forget(string, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr ((string)->str, ==, (expected));                                               \
    g_string_truncate ((string), 0);                                                               \
  }                                                                                                \
  G_STMT_END

void forget (Person *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Person, person_free)
