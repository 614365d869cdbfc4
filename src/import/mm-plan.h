/* SPDX-License-Identifier: MIT */

#pragma once

#include "deck/mm-deck.h"
#include "formats/mm-notes.h"

G_BEGIN_DECLS

/* What an import would make of its source, and the guesses that this rests on. The preview shows a
 * plan, and --check-deck prints one. */

/* What the user can set in place of a guess, in the order in which they depend on one another. */
typedef enum
{
  MM_IMPORT_ENCODING,
  MM_IMPORT_WORKSHEET,
  MM_IMPORT_HIDDEN, /* whether to read what a workbook hides: "yes" or "no" */
  MM_IMPORT_SEPARATOR,
  MM_IMPORT_HEADING,    /* whether the first row is headings: "yes" or "no" */
  MM_IMPORT_FIRST_SIDE, /* a column's number from 1, or its heading */
  MM_IMPORT_SECOND_SIDE,
  MM_IMPORT_SOUNDS, /* "together" with the picture of the same name, or "apart" as its match */
  MM_N_IMPORT_OPTIONS,
} MmImportOption;

typedef struct
{
  char *values[MM_N_IMPORT_OPTIONS]; /* NULL leaves it to the guess */
  GHashTable *left_out;              /* the names of the groups that are not wanted */
} MmImportOptions;

/* A value that an option can take. */
typedef struct
{
  char *value;
  char *label;
  char *example; /* may be NULL */
} MmAlternative;

/* How the plan has settled one option. */
typedef struct
{
  const char *title;    /* NULL if the option does not apply to this source */
  char *value;          /* what the user set, or else what was guessed */
  gboolean doubtful;    /* another value could be right, so the user should be told of this one */
  GArray *alternatives; /* MmAlternative, with the present value among them */
} MmGuess;

/* A lesson, a tag or an Anki deck, which the user may leave out. */
typedef struct
{
  char *name; /* empty for the rows that are in no group */
  guint n_rows;
} MmGroup;

typedef struct
{
  MmDeck *deck;  /* its pictures and sounds are still where the source has them */
  GError *error; /* why there is no deck */
  MmNotes *notes;
  MmGuess guesses[MM_N_IMPORT_OPTIONS];
  GArray *groups; /* MmGroup; none, or at least two */
} MmPlan;

/* Such as "200 pairs, German and English", or why there are none. */
char *mm_plan_describe (const MmPlan *self);

/* The same for a screen reader, with the first pair. */
char *mm_plan_describe_aloud (const MmPlan *self);

/* Such as "Separator: Comma". */
char *mm_plan_describe_guess (const MmPlan *self, MmImportOption option);

/* Whether any option applies, so that a preview has something to offer. */
gboolean mm_plan_has_guesses (const MmPlan *self);

/* For the code that makes a plan. */
MmPlan *mm_plan_new (void);
void mm_plan_free (MmPlan *self);
void mm_plan_set_guess (MmPlan *self,
                        MmImportOption option,
                        const char *title,
                        const char *value,
                        gboolean doubtful);

/* Does nothing if the option already has an alternative of that value. */
void mm_plan_add_alternative (MmPlan *self,
                              MmImportOption option,
                              const char *value,
                              const char *label,
                              const char *example);

/* The labels of an option's alternatives, for a message. */
char *mm_plan_list_alternatives (const MmPlan *self, MmImportOption option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPlan, mm_plan_free)

G_END_DECLS
