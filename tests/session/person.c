/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include "person.h"

#include <gio/gsettingsbackend.h>

#include "app/mm-command-line.h"
#include "base/mm-text.h"
#include "session/mm-input.h"
#include "session/mm-session-private.h"
#include "speech/mm-control-words.h"

#define TICK_MS 10
#define PATIENT_GAP_MS 500
#define SOUND_MS 1000
#define READ_LETTER_MS 70

static gint64 now_ms = 1000;

static gint64
test_clock (void)
{
  return now_ms * G_TIME_SPAN_MILLISECOND;
}

static void
hear (Person *self, const char *text, gboolean is_name)
{
  mm_add_item (self->heard, " / ", g_strdup (text));
  if (self->check != NULL)
    self->check (self, text, is_name);
}

static void
see_page (Person *self, const MmUpdate *update)
{
  const MmStart *start = update->start;

  if (update->changes & (MM_CHANGE_PAGE | MM_CHANGE_FOCUS))
    self->focus.verb = MM_VERB_NONE;
  if (update->changes & MM_CHANGE_CONTROL)
    {
      g_autofree char *name = mm_describe_control (update, self->focus = update->control);

      hear (self, name, TRUE);
    }

  g_clear_pointer (&self->highlighted, g_free);
  if (update->highlighted.verb != MM_VERB_NONE)
    self->highlighted = update->highlights_row
                            ? g_strdup (mm_describe_row (update->highlighted.verb))
                            : mm_describe_control (update, update->highlighted);

  if (start != NULL && update->changes & (MM_CHANGE_PAGE | MM_CHANGE_DECKS))
    person_run (self, (MmCommand){ MM_VERB_DECKS_IN_VIEW, 0,
                                   .last = MIN (self->page_size, start->decks->len) - 1 });

  g_free (self->message);
  self->message = g_strdup (update->message);
}

static void
read_aloud (Person *self, const GArray *readings)
{
  self->n_cut += self->reading_ends != 0;
  self->reading_ends = now_ms;

  for (guint i = 0; i < readings->len; i++)
    {
      const char *text = g_array_index (readings, MmReading, i).text;

      mm_add_item (self->read, " / ", g_strdup (text));
      self->reading_ends += READ_LETTER_MS * g_utf8_strlen (text, -1);
    }
}

static void
update_cb (Person *self, const MmUpdate *update)
{
  const char *name = update->focus != MM_NO_CARD ? update->names[update->focus] : NULL;

  see_page (self, update);
  if (update->changes & (MM_CHANGE_ACTED | MM_CHANGE_PAGE))
    self->reading_ends = 0;
  if (update->stops_sound)
    self->sound_ends = 0;
  if (name != NULL &&
      (update->changes & MM_CHANGE_FOCUS || g_strcmp0 (name, self->focused_name) != 0))
    hear (self, name, TRUE);
  if (update->speech != NULL)
    hear (self, update->speech, FALSE);

  for (guint i = 0; i < 2 && update->to_sound[i] != NULL; i++)
    {
      mm_add_item (self->heard, " / ", g_strdup ("♪"));
      self->sound_ends = now_ms + (gint64) (i + 1) * SOUND_MS;
    }
  if (update->readings != NULL)
    read_aloud (self, update->readings);

  g_free (self->focused_name);
  self->focused_name = g_strdup (name);
  g_free (self->caption);
  self->caption = g_strdup (update->caption);
  self->scan = update->scan;
  self->update = *update;
}

static GVariant *
parse (const char *entries)
{
  g_autofree char *text = g_strdup_printf ("@a{sv} {%s}", entries);

  return g_variant_ref_sink (g_variant_new_parsed (text, NULL));
}

static void
launch (Person *self, const char *options, MmReader reader)
{
  g_autoptr (GVariant) given = parse (options);
  g_autoptr (GVariantDict) dict = g_variant_dict_new (given);

  self->profiles = mm_profiles_new (self->settings, g_get_user_data_dir ());
  self->player = mm_profiles_get_player_of (self->profiles, MM_FIRST_PROFILE);
  self->session = mm_session_new (self->profiles, test_clock);
  g_signal_connect_swapped (self->session, "update", G_CALLBACK (update_cb), self);

  g_assert_cmpint (mm_command_line_handle (dict), ==, -1);
  person_run (self, (MmCommand){ MM_VERB_READER, reader });
  person_run (self, (MmCommand){ MM_VERB_LAUNCH, .options = mm_command_line_read (dict) });
  person_run (self, (MmCommand){ MM_VERB_PAINTED });
  pass (self, PATIENT_GAP_MS);
}

static void
quit (Person *self)
{
  mm_rounds_leave (mm_player_get_rounds (mm_profiles_get_player (self->profiles)));
  g_assert_finalize_object (self->session);
  g_assert_finalize_object (self->profiles);
}

static Person *
person_new_with (const char *options, const char *preferences, MmReader reader)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GVariant) preferred = parse (preferences);
  Person *self = g_new0 (Person, 1);
  GVariantIter iter;
  const char *key;
  GVariant *value;

  self->heard = g_string_new (NULL);
  self->read = g_string_new (NULL);
  self->page_size = 5;
  self->settings = g_settings_new_with_backend (MM_APP_ID, backend);
  g_variant_iter_init (&iter, preferred);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    g_assert_true (g_settings_set_value (self->settings, key, value));

  launch (self, options, reader);

  return self;
}

Person *
person_new (const char *options, const char *preferences)
{
  return person_new_with (options, preferences, MM_READER_NEW);
}

Person *
person_new_sighted (const char *options, const char *preferences)
{
  return person_new_with (options, preferences, MM_READER_NONE);
}

void
person_relaunch (Person *self, const char *options)
{
  MmReader reader = self->session->reader;

  quit (self);
  forget (self);
  launch (self, options, reader);
}

void
person_free (Person *self)
{
  quit (self);
  g_free (self->highlighted);
  g_free (self->message);
  g_object_unref (self->settings);
  g_string_free (self->heard, TRUE);
  g_string_free (self->read, TRUE);
  g_free (self->caption);
  g_free (self->focused_name);
  g_free (self);
}

MmRound *
person_round (Person *self)
{
  return self->session->round;
}

const MmGame *
person_game (Person *self)
{
  return mm_round_get_game (person_round (self));
}

void
person_run (Person *self, MmCommand command)
{
  mm_session_run (self->session, command);
}

gboolean
person_has_timer (Person *self)
{
  return self->session->timer_id != 0;
}

void
pass (Person *self, int milliseconds)
{
  for (gint64 end = now_ms + milliseconds; now_ms < end;)
    {
      now_ms = MIN (now_ms + TICK_MS, end);
      if (self->sound_ends != 0 && now_ms >= self->sound_ends)
        {
          self->sound_ends = 0;
          person_run (self, (MmCommand){ MM_VERB_SOUND_ENDED });
        }
      if (self->reading_ends != 0 && now_ms >= self->reading_ends)
        {
          self->reading_ends = 0;
          person_run (self, (MmCommand){ MM_VERB_READING_ENDED });
        }
      if (person_has_timer (self))
        mm_session_update (self->session);
    }
}

/* Says whether the session took it. */
static gboolean
press (Person *self, MmCommand command)
{
  gboolean taken = mm_session_run (self->session, command);

  if (command.verb == MM_VERB_SWITCH_DOWN)
    person_run (self, (MmCommand){ MM_VERB_SWITCH_UP, command.number });

  return taken;
}

void
click (Person *self, MmCommand command, gboolean secondary)
{
  if (!press (self, mm_input_from_button (self->session, secondary)))
    person_run (self, command);
}

void
play_fast (Person *self, const char *keys, int gap)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **key = names; *key != NULL; key++)
    {
      MmCommand command = mm_input_from_key (self->session, *key, (*key)[1] == '\0' ? **key : 0);
      gboolean activates = g_str_equal (*key, "space") || g_str_equal (*key, "Return");

      /* What the session leaves, GTK gives to the button that has the focus. */
      person_run (self, (MmCommand){ MM_VERB_KEY_DOWN });
      press (self, command.verb == MM_VERB_NONE && activates ? self->focus : command);
      pass (self, gap);
    }
}

void
play (Person *self, const char *keys)
{
  play_fast (self, keys, PATIENT_GAP_MS);
}

void
turn (Person *self, guint card)
{
  MmShapeCell cell = mm_shape_cell (mm_game_get_shape (person_game (self)), card);
  g_autofree char *keys = g_strdup_printf ("g %c %u", 'a' + cell.column, cell.row + 1);

  play_fast (self, keys, 120);
  play (self, "space");
}

void
win (Person *self)
{
  const MmGame *game = person_game (self);

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      {
        turn (self, i);
        turn (self, mm_game_get_partner (game, i));
      }

  g_assert_true (mm_game_is_won (game));
}

void
forget (Person *self)
{
  g_string_truncate (self->heard, 0);
  g_string_truncate (self->read, 0);
}
