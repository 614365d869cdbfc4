/* SPDX-License-Identifier: MIT */

#include "ui/board/mm-board-keys.h"

#include <glib/gi18n.h>

#include "speech/mm-answers.h"
#include "speech/mm-phrases.h"
#include "ui/shell/mm-keys.h"

#define LONGEST_PLACE 3

struct _MmBoardKeys
{
  GObject parent_instance;

  GSettings *settings;
  MmCardGrid *grid;
  MmVoice *voice;
  gboolean going_to;
  GString *place; /* typed since G */
};

G_DEFINE_FINAL_TYPE (MmBoardKeys, mm_board_keys, G_TYPE_OBJECT)

static MmShape
get_shape (MmBoardKeys *self)
{
  return mm_game_get_shape (mm_round_get_game (mm_card_grid_get_round (self->grid)));
}

/* Takes TEXT. */
static void
answer (MmBoardKeys *self, char *text)
{
  mm_voice_answer (self->voice, text);
  g_free (text);
}

static void
jump (MmBoardKeys *self, guint index)
{
  /* A focus that stays where it is makes no sound by itself. */
  if (index == mm_card_grid_get_cursor (self->grid))
    answer (self, mm_phrase_card (mm_card_grid_get_round (self->grid), index));
  else
    mm_card_grid_focus_card (self->grid, index);
}

static void
step (MmBoardKeys *self, int dx, int dy)
{
  MmShape shape = get_shape (self);
  guint from = mm_card_grid_get_cursor (self->grid);
  guint to = mm_shape_card_at (shape, (int) (from % shape.columns) + dx,
                               (int) (from / shape.columns) + dy);

  if (to != MM_NO_CARD)
    jump (self, to);
  else
    mm_voice_refuse (
        self->voice,
        mm_answer_edge (shape, from, dx, dy, g_settings_get_boolean (self->settings, "brief")));
}

static void
run (MmBoardKeys *self, MmCommand command)
{
  MmRound *round = mm_card_grid_get_round (self->grid);
  MmShape shape = get_shape (self);
  guint cursor = mm_card_grid_get_cursor (self->grid);
  guint row_start = cursor - cursor % shape.columns;
  gboolean brief = g_settings_get_boolean (self->settings, "brief");

  switch (command)
    {
    case MM_COMMAND_CHOOSE:
      /* Not through the button, which acts up to 250 ms later: the focus may have moved on. */
      mm_round_choose (round, cursor);
      break;
    case MM_COMMAND_LEFT:
    case MM_COMMAND_RIGHT:
      step (self, command == MM_COMMAND_LEFT ? -1 : 1, 0);
      break;
    case MM_COMMAND_UP:
    case MM_COMMAND_DOWN:
      step (self, 0, command == MM_COMMAND_UP ? -1 : 1);
      break;
    case MM_COMMAND_ROW_START:
      jump (self, row_start);
      break;
    case MM_COMMAND_ROW_END:
      jump (self, MIN (row_start + shape.columns, shape.n_cards) - 1);
      break;
    case MM_COMMAND_FIRST:
      jump (self, 0);
      break;
    case MM_COMMAND_LAST:
      jump (self, shape.n_cards - 1);
      break;
    case MM_COMMAND_GO_TO:
      self->going_to = TRUE;
      g_string_truncate (self->place, 0);
      mm_voice_answer (self->voice, brief ? _ ("Go to") : _ ("Go to: type a place, then Enter"));
      break;
    case MM_COMMAND_STATUS:
      answer (self, mm_answer_status (round, g_settings_get_boolean (self->settings, "show-clock"),
                                      brief));
      break;
    case MM_COMMAND_ROW:
      answer (self, mm_answer_row (round, cursor, brief));
      break;
    case MM_COMMAND_COLUMN:
      answer (self, mm_answer_column (round, cursor, brief));
      break;
    case MM_COMMAND_FOUND:
      answer (self, mm_answer_found (round));
      break;
    case MM_COMMAND_REPEAT:
      mm_voice_repeat (self->voice);
      break;
    case MM_COMMAND_LISTEN:
      mm_voice_listen (self->voice);
      break;
    case MM_COMMAND_NONE:
      g_assert_not_reached ();
    }
}

static void
go_to_place (MmBoardKeys *self)
{
  MmShape shape = get_shape (self);
  guint index = mm_answer_place (shape, self->place->str);
  g_autofree char *text = NULL;

  if (index != MM_NO_CARD)
    {
      mm_voice_caption (self->voice, self->place->str);
      jump (self, index);
      return;
    }

  /* Translators: %s is the place of the last card, such as "D3". */
  text = g_strdup_printf (_ ("No card there. Places run from A1 to %s"),
                          mm_shape_place (shape, shape.n_cards - 1).text);
  mm_voice_refuse (self->voice, text);
}

/* A key after G. FALSE if it has nothing to do with a place, and should do what it always does. */
static gboolean
type_place (MmBoardKeys *self, guint keyval, guint keycode, GdkModifierType state)
{
  const MmKey *key = mm_keys_find (keyval, state);
  char digit = mm_keys_to_digit (keycode);
  gunichar character = digit != 0 ? (gunichar) digit : gdk_keyval_to_unicode (keyval);

  /* A stray character joins the place, where it is heard, and Enter then refuses it. */
  if (keyval == GDK_KEY_BackSpace || g_unichar_isgraph (character))
    {
      if (keyval == GDK_KEY_BackSpace)
        g_string_truncate (self->place, MAX (1, self->place->len) - 1);
      else if (self->place->len <= LONGEST_PLACE)
        g_string_append_c (self->place,
                           character < 0x80 ? g_ascii_toupper ((char) character) : '?');
      /* Translators: %s is the start of a place, such as "B". */
      answer (self, g_strdup_printf (_ ("Go to %s"), self->place->str));
      return TRUE;
    }

  self->going_to = FALSE;

  if (key != NULL && key->command == MM_COMMAND_CHOOSE)
    go_to_place (self);
  else if (key != NULL || keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    return FALSE;
  else
    mm_voice_answer (self->voice, _ ("Cancelled"));

  return TRUE;
}

static gboolean
key_pressed_cb (MmBoardKeys *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *controller)
{
  guint latin = mm_keys_to_latin (keyval, keycode);
  const MmKey *key = mm_keys_find (latin, state);

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;
  if (self->going_to && type_place (self, latin, keycode, state))
    return GDK_EVENT_STOP;
  if (key == NULL || key->command == MM_COMMAND_NONE)
    return GDK_EVENT_PROPAGATE;

  run (self, key->command);
  return GDK_EVENT_STOP;
}

static void
stop_going_to (MmBoardKeys *self)
{
  if (mm_card_grid_find (self->grid, GTK_STATE_FLAG_FOCUSED) == MM_NO_CARD)
    self->going_to = FALSE;
}

static void
mm_board_keys_finalize (GObject *object)
{
  MmBoardKeys *self = MM_BOARD_KEYS (object);

  g_object_unref (self->settings);
  g_object_unref (self->voice);
  g_string_free (self->place, TRUE);

  G_OBJECT_CLASS (mm_board_keys_parent_class)->finalize (object);
}

static void
mm_board_keys_class_init (MmBoardKeysClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_board_keys_finalize;
}

static void
mm_board_keys_init (MmBoardKeys *self)
{
  self->place = g_string_new (NULL);
}

MmBoardKeys *
mm_board_keys_new (GSettings *settings, MmCardGrid *grid, MmVoice *voice)
{
  MmBoardKeys *self = g_object_new (MM_TYPE_BOARD_KEYS, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->settings = g_object_ref (settings);
  self->voice = g_object_ref (voice);
  self->grid = grid;

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (grid, "pointed", G_CALLBACK (stop_going_to), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (grid), keys);

  return self;
}
