/* SPDX-License-Identifier: MIT */

/* What the start page offers, and the choices on it. A choice sets the preferences, and deals
 * nothing. */

#include "session/mm-session-private.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "deck/mm-builtin-decks.h"
#include "speech/mm-control-words.h"
#include "speech/mm-phrases.h"

/* ONLY, if not NULL, holds the ids that are wanted. */
static void
add_shelf (GPtrArray *decks, GListModel *shelf, const char *const *only)
{
  for (guint i = 0; i < g_list_model_get_n_items (shelf); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (shelf, i);

      if (only == NULL || g_strv_contains (only, mm_deck_item_get_id (item)))
        g_ptr_array_add (decks, g_steal_pointer (&item));
    }
}

static GPtrArray *
list_decks (MmSession *self, const char *const *only)
{
  MmLibrary *library = mm_player_get_library (self->player);
  GPtrArray *decks = g_ptr_array_new_with_free_func (g_object_unref);

  if (self->start.complete || only != NULL || !mm_builtin_decks_contain (self->preferences->deck))
    add_shelf (decks, mm_library_get_shelf (library, MM_SHELF_OWN), only);
  add_shelf (decks, mm_library_get_shelf (library, MM_SHELF_BUILT_IN), only);

  if (decks->len > 0)
    return decks;

  g_ptr_array_unref (decks);

  return list_decks (self, NULL);
}

static guint
find_deck (const GPtrArray *decks, const char *id, guint otherwise)
{
  for (guint i = 0; i < decks->len; i++)
    if (g_str_equal (mm_deck_item_get_id (decks->pdata[i]), id))
      return i;

  return otherwise;
}

static void
fill_decks (MmSession *self, const char *chosen)
{
  MmStart *start = &self->start;
  g_autoptr (GPtrArray) before = start->decks;

  start->decks = list_decks (self, self->preferences->simple
                                       ? (const char *const *) self->preferences->simple_decks
                                       : NULL);
  start->chosen_deck =
      find_deck (start->decks, chosen, find_deck (start->decks, MM_DEFAULT_DECK, 0));

  if (before == NULL || before->len != start->decks->len ||
      memcmp (before->pdata, start->decks->pdata, before->len * sizeof (gpointer)) != 0)
    self->update.changes |= MM_CHANGE_DECKS;
}

/* The chosen size is the one that would be dealt, which a small deck may have cut short. */
static void
fill_sizes (MmSession *self, const char *deck_id)
{
  const MmPreferences *preferences = self->preferences;
  MmStart *start = &self->start;
  guint dealt = MIN (preferences->setup.n_pairs, self->most_pairs);
  guint custom;

  start->chosen_size = preferences->difficulty == MM_DIFFICULTY_CUSTOM
                           ? MM_DIFFICULTY_CUSTOM
                           : mm_difficulty_for_pairs (dealt);
  custom = start->chosen_size == MM_DIFFICULTY_CUSTOM
               ? dealt
               : MIN (preferences->custom_pairs, self->most_pairs);

  for (MmDifficulty difficulty = 0; difficulty < MM_N_DIFFICULTIES; difficulty++)
    {
      MmStartSize *size = &start->sizes[difficulty];

      *size = (MmStartSize){ mm_difficulty_get_pairs (difficulty, custom) };
      size->fits = size->n_pairs <= self->most_pairs;
      if (start->complete)
        size->best =
            mm_history_find_best (mm_store_get_history (mm_player_get_store (self->player)),
                                  deck_id, size->n_pairs, preferences->setup.rules);
      if (preferences->figures != MM_FIGURES_ALL)
        size->best.time_ms = 0;
    }
}

void
mm_session_fill_start (MmSession *self)
{
  MmStart *start = &self->start;
  g_autoptr (MmDeck) deck = NULL;
  const char *id;

  if (!mm_session_shows_start_page (self))
    return;

  /* Until a large deck has been read, it is taken to fill any board. */
  id = mm_player_find_deck (self->player);
  if (mm_library_prepare (mm_player_get_library (self->player), id))
    deck = mm_player_open_deck (self->player, NULL);
  self->most_pairs = deck != NULL ? mm_round_count_pairs (deck, MM_MAX_PAIRS) : MM_MAX_PAIRS;

  fill_decks (self, id);
  fill_sizes (self, deck != NULL ? mm_deck_get_id (deck) : id);
  start->offers_sides_apart = mm_deck_has_unlike_sides (
      deck != NULL ? deck : mm_deck_item_get_cover (start->decks->pdata[start->chosen_deck]));
  start->saved = mm_player_get_round (self->player);
  start->prefers_continuing = start->saved != NULL && !self->has_chosen;

  if (start->complete)
    {
      const GArray *history = mm_store_get_history (mm_player_get_store (self->player));

      start->days = mm_history_find_days (history, mm_daily_get_today ());
      start->has_won = history->len > 0;
    }

  g_clear_pointer (&start->profiles, g_ptr_array_unref);
  start->profiles = g_ptr_array_ref (mm_profiles_get_list (self->profiles));
  g_ptr_array_find (start->profiles, mm_profiles_get_current (self->profiles),
                    &start->current_profile);

  self->update.changes |= MM_CHANGE_START;
}

/* Where the focus and the scan begin on a screen that is not the board. */
static MmCommand
get_main_control (MmSession *self)
{
  if (self->screen == MM_SCREEN_WHO)
    return (MmCommand){ MM_VERB_CHANGE_PLAYER, mm_profiles_get_current (self->profiles)->id };
  if (self->preferences->simple)
    return (MmCommand){ MM_VERB_OPEN_COVER, self->start.chosen_deck };

  return (MmCommand){ self->start.prefers_continuing ? MM_VERB_CONTINUE : MM_VERB_NEW_GAME };
}

/* All of them, until the page has said. */
MmSpan
mm_session_get_decks_in_view (MmSession *self)
{
  MmSpan view = self->start.decks_in_view;

  return view.last < self->start.decks->len ? view : (MmSpan){ 0, self->start.decks->len - 1 };
}

void
mm_session_enter_start (MmSession *self)
{
  self->start.decks_in_view = MM_NO_SPAN;
  mm_session_fill_start (self);
  mm_session_focus_control (self, get_main_control (self));

  if (self->start.profiles->len > 1)
    mm_session_speak (self, mm_describe_player (&self->start));
}

/* The last page is full, and leads round to the first. */
static void
turn_page (MmSession *self)
{
  MmSpan view = mm_session_get_decks_in_view (self);
  guint n_decks = self->start.decks->len;
  guint n_in_view = view.last - view.first + 1;
  guint first = MIN ((view.last + 1) % n_decks, n_decks - n_in_view);

  self->start.decks_in_view = (MmSpan){ first, first + n_in_view - 1 };
  self->update.changes |= MM_CHANGE_DECKS_IN_VIEW;
}

/* Chooses Custom, STEP pairs larger or smaller. */
static void
step_custom (MmSession *self, int step)
{
  int before = (int) self->start.sizes[MM_DIFFICULTY_CUSTOM].n_pairs;
  guint after = CLAMP (before + step, MM_MIN_PAIRS, (int) self->most_pairs);

  /* A count that a small deck has only cut short stays, for the next large one. */
  if (after != MIN (self->preferences->custom_pairs, self->most_pairs))
    mm_player_set_custom_pairs (self->player, after);
  mm_player_set_difficulty (self->player, MM_DIFFICULTY_CUSTOM);

  if (step != 0 && (int) after == before)
    mm_session_speak (
        self, g_strdup (step > 0 ? _ ("This deck fills no larger board") : _ ("No smaller board")));
  /* A screen reader speaks the new name of the tile, if that has the focus. */
  else if (step != 0 && self->focused.verb == MM_VERB_PICK_SIZE)
    mm_session_read_aloud (self, mm_phrase_pairs (after));
  else if (step != 0)
    mm_session_speak (self, mm_phrase_pairs (after));
}

/* Reads the choice aloud; a screen reader announces it without help. Takes NAME. */
static void
confirm (MmSession *self, char *name, gboolean on)
{
  g_autofree char *isolated = mm_isolate (name);

  /* Translators: %s is the name of a deck, a size or a way to play. */
  mm_session_read_aloud (self,
                         g_strdup_printf (on ? _ ("%s, chosen") : _ ("%s, not chosen"), isolated));
  g_free (name);
}

static void
pick_size (MmSession *self, MmDifficulty difficulty)
{
  if (difficulty == MM_DIFFICULTY_CUSTOM)
    step_custom (self, 0);
  else
    mm_player_set_difficulty (self->player, difficulty);

  confirm (self, mm_phrase_size (self->start.sizes[difficulty].n_pairs), TRUE);
  if (difficulty == MM_DIFFICULTY_CUSTOM && !self->pointing && !mm_session_scans (self))
    mm_session_speak (self, g_strdup (_ ("Plus and minus change it")));
}

static void
ask_who (MmSession *self)
{
  mm_session_set_screen (self, self->screen == MM_SCREEN_WHO ? MM_SCREEN_START : MM_SCREEN_WHO);
  mm_session_focus_control (self, get_main_control (self));
}

static void
change_player (MmSession *self, MmProfileId id)
{
  if (id != mm_profiles_get_current (self->profiles)->id)
    mm_profiles_switch (self->profiles, id);
  else if (self->screen == MM_SCREEN_WHO)
    ask_who (self);
}

/* Says whether it was a choice for the next game. */
static gboolean
choose (MmSession *self, MmCommand command)
{
  const MmStart *start = &self->start;

  if (command.verb == MM_VERB_PICK_DECK && command.number < start->decks->len)
    {
      mm_player_set_deck (self->player, mm_deck_item_get_id (start->decks->pdata[command.number]));
      confirm (self, g_strdup (mm_deck_item_get_title (start->decks->pdata[command.number])), TRUE);
    }
  else if (command.verb == MM_VERB_PICK_SIZE && start->sizes[command.number].fits)
    {
      pick_size (self, command.number);
    }
  else if (command.verb == MM_VERB_STEP_CUSTOM)
    {
      step_custom (self, (int) command.number);
    }
  else if (command.verb == MM_VERB_SIDES_APART)
    {
      mm_player_set_sides_apart (self->player, !self->preferences->setup.sides_apart);
      confirm (self, mm_session_describe (self, command), self->preferences->setup.sides_apart);
    }
  else
    {
      return FALSE;
    }

  return TRUE;
}

void
mm_session_use_start_page (MmSession *self, MmCommand command)
{
  if (command.verb == MM_VERB_NEXT_DECKS)
    turn_page (self);
  else if (command.verb == MM_VERB_ASK_WHO)
    ask_who (self);
  else if (command.verb == MM_VERB_CHANGE_PLAYER)
    change_player (self, command.number);
  else
    self->has_chosen |= choose (self, command);

  mm_session_fill_start (self);
}
