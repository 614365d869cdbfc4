/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include "player.h"

#include <gio/gsettingsbackend.h>

#include "app/mm-command-line.h"
#include "base/mm-text.h"
#include "home.h"
#include "session/mm-input.h"
#include "session/mm-session-private.h"

#define TICK_MS 10
#define PATIENT_GAP_MS 500
#define SOUND_MS 1000

static gint64 now_ms = 1000;

static gint64
test_clock (void)
{
  return now_ms * G_TIME_SPAN_MILLISECOND;
}

static void
hear (Player *self, const char *text, gboolean is_name)
{
  mm_add_item (self->heard, " / ", g_strdup (text));
  if (self->check != NULL)
    self->check (self, text, is_name);
}

static void
update_cb (Player *self, const MmUpdate *update)
{
  const char *name = update->focus != MM_NO_CARD ? update->names[update->focus] : NULL;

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
  for (guint i = 0; update->readings != NULL && i < update->readings->len; i++)
    mm_add_item (self->read, " / ", g_strdup (g_array_index (update->readings, MmReading, i).text));

  g_free (self->focused_name);
  self->focused_name = g_strdup (name);
  g_free (self->caption);
  self->caption = g_strdup (update->caption);
  self->scan = update->scan;
}

static GVariant *
parse (const char *entries)
{
  g_autofree char *text = g_strdup_printf ("@a{sv} {%s}", entries);

  return g_variant_ref_sink (g_variant_new_parsed (text, NULL));
}

Player *
player_new (const char *options, const char *preferences)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GVariant) given = parse (options);
  g_autoptr (GVariant) preferred = parse (preferences);
  g_autoptr (GVariantDict) dict = g_variant_dict_new (given);
  Player *self = g_new0 (Player, 1);
  GVariantIter iter;
  const char *key;
  GVariant *value;

  self->heard = g_string_new (NULL);
  self->read = g_string_new (NULL);
  self->settings = g_settings_new_with_backend (MM_APP_ID, backend);
  g_variant_iter_init (&iter, preferred);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    g_assert_true (g_settings_set_value (self->settings, key, value));

  self->dealer = home_dealer_new (self->settings);
  self->session = mm_session_new (self->dealer, test_clock);
  g_signal_connect_swapped (self->session, "update", G_CALLBACK (update_cb), self);
  g_assert_cmpint (mm_command_line_handle (dict), ==, -1);
  g_assert_true (mm_dealer_take_options (self->dealer, dict));
  pass (self, PATIENT_GAP_MS);

  return self;
}

void
player_free (Player *self)
{
  g_assert_finalize_object (self->session);
  g_assert_finalize_object (self->dealer);
  g_object_unref (self->settings);
  g_string_free (self->heard, TRUE);
  g_string_free (self->read, TRUE);
  g_free (self->caption);
  g_free (self->focused_name);
  g_free (self);
}

MmRound *
player_round (Player *self)
{
  return self->session->round;
}

const MmGame *
player_game (Player *self)
{
  return mm_round_get_game (player_round (self));
}

void
player_run (Player *self, MmCommand command)
{
  mm_session_run (self->session, command);
}

gboolean
player_has_timer (Player *self)
{
  return self->session->timer_id != 0;
}

void
pass (Player *self, int milliseconds)
{
  for (gint64 end = now_ms + milliseconds; now_ms < end;)
    {
      now_ms = MIN (now_ms + TICK_MS, end);
      if (self->sound_ends != 0 && now_ms >= self->sound_ends)
        {
          self->sound_ends = 0;
          player_run (self, (MmCommand){ MM_VERB_SOUND_ENDED });
        }
      if (player_has_timer (self))
        mm_session_update (self->session);
    }
}

void
play_fast (Player *self, const char *keys, int gap)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **key = names; *key != NULL; key++)
    {
      player_run (self, mm_input_from_key (self->session, *key, (*key)[1] == '\0' ? **key : 0));
      pass (self, gap);
    }
}

void
play (Player *self, const char *keys)
{
  play_fast (self, keys, PATIENT_GAP_MS);
}

void
turn (Player *self, guint card)
{
  guint columns = mm_game_get_shape (player_game (self)).columns;
  g_autofree char *keys = g_strdup_printf ("g %c %u", 'a' + card % columns, card / columns + 1);

  play_fast (self, keys, 120);
  play (self, "space");
}

void
win (Player *self)
{
  const MmGame *game = player_game (self);

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      {
        turn (self, i);
        turn (self, mm_game_get_partner (game, i));
      }

  g_assert_true (mm_game_is_won (game));
}

void
forget (Player *self)
{
  g_string_truncate (self->heard, 0);
  g_string_truncate (self->read, 0);
}
