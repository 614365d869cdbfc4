/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-notes.h"

G_BEGIN_DECLS

/* What an import would make of its source, and the questions whose answers would change that. The
 * preview shows a plan, and --check-deck prints one. */

/* In the order in which they depend on one another. */
typedef enum
{
  MM_ASK_ENCODING,
  MM_ASK_WORKSHEET,
  MM_ASK_SEPARATOR,
  MM_ASK_HEADING, /* "yes" or "no" */
  MM_ASK_FIRST,   /* a column's number from 1, or its heading */
  MM_ASK_SECOND,
  MM_ASK_SOUNDS, /* "together" with the picture of the same name, or "apart" as its match */
  MM_N_ASKS,
} MmAsk;

typedef struct
{
  char *values[MM_N_ASKS]; /* NULL leaves it to the guess */
  GHashTable *left_out;    /* the names of groups */
} MmAnswers;

typedef struct
{
  char *value;
  char *label;
  char *example; /* may be NULL */
} MmReply;

typedef struct
{
  const char *title; /* NULL if the question does not arise */
  char *value;       /* the answer, or the guess */
  gboolean doubtful; /* there was a choice, which the user should hear of */
  GArray *replies;   /* MmReply */
} MmQuestion;

typedef struct
{
  char *name; /* empty for the rows that are in none */
  guint n_rows;
} MmGroup;

typedef struct
{
  MmDeck *deck;  /* its pictures and sounds are where the source has them */
  GError *error; /* in place of the deck */
  MmNotes *notes;
  MmQuestion questions[MM_N_ASKS];
  GArray *groups; /* MmGroup; none, or at least two */
} MmPlan;

MmPlan *mm_plan_new (void);
void mm_plan_free (MmPlan *self);

void mm_plan_ask (MmPlan *self, MmAsk ask, const char *title, const char *value, gboolean doubtful);

/* Adds a reply, unless there is one of that value. */
void
mm_plan_offer (MmPlan *self, MmAsk ask, const char *value, const char *label, const char *example);

/* Such as "Separator: Comma". */
char *mm_plan_describe_answer (const MmPlan *self, MmAsk ask);

/* Such as "200 pairs, German and English", or why there are none. */
char *mm_plan_describe (const MmPlan *self);

/* The same for the ear, which also gets the first pair. */
char *mm_plan_describe_aloud (const MmPlan *self);

/* Such as "der Löffel — spoon". */
char *mm_plan_describe_pair (const MmPlan *self, guint pair);

/* Whether there is anything to ask. */
gboolean mm_plan_has_questions (const MmPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPlan, mm_plan_free)

G_END_DECLS
