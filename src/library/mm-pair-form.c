/* SPDX-License-Identifier: MIT */

#include "library/mm-pair-form.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "base/mm-text.h"
#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "sound/mm-microphone.h"

/* A picture or a sound, from when it is asked for. The other thread only reads it. */
typedef struct
{
  guint side;
  MmMediaKind kind;
  char *path; /* to read, unless there are bytes */
  GBytes *bytes;
  MmCrop crop; /* of no size for the whole picture */
  gboolean gave_name;
  MmMedia *media;
} Request;

typedef struct
{
  MmSide side;
  MmSide stored;                       /* as the deck has it */
  Request *latest[MM_MEDIA_SOUND + 1]; /* by kind; any earlier request is void */
  Request *original;                   /* of the picture, which a crop is cut from */
  char *uncropped;
  gboolean shows_word; /* outlasts a name that is erased to be typed anew */
} Slot;

struct _MmPairForm
{
  GObject parent_instance;

  MmDeckEdit *edit;
  MmPairId id;
  Slot slots[2];
  GCancellable *recording; /* stops it */
  guint recorded_side;
  gboolean saved;
  gboolean saved_alike;
};

G_DEFINE_FINAL_TYPE (MmPairForm, mm_pair_form, G_TYPE_OBJECT)

static guint changed_signal;
static guint told_signal;

static void
request_clear (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  mm_media_unref (request->media);
}

static void
request_unref (gpointer request)
{
  g_atomic_rc_box_release_full (request, request_clear);
}

static void
set_string (char **field, const char *value)
{
  char *copy = g_strdup (value);

  g_free (*field);
  *field = copy;
}

static gboolean
has_media (const MmSide *side)
{
  return side->picture != NULL || side->sound != NULL;
}

/* PATH may be NULL. A first picture or sound takes the word's place; a later one leaves the word.
 */
static void
set_media (MmSide *side, MmMediaKind kind, const char *path)
{
  if (path != NULL && (kind == MM_MEDIA_PICTURE ? side->picture == NULL : !has_media (side)))
    set_string (&side->text, NULL);

  set_string (kind == MM_MEDIA_PICTURE ? &side->picture : &side->sound, path);
  if (!has_media (side) && side->text == NULL)
    set_string (&side->text, side->name);
}

/* A credit goes with the last of the media that it was for. */
static void
replace_media (MmSide *side, MmMediaKind kind, const char *path)
{
  if ((kind == MM_MEDIA_PICTURE ? side->sound : side->picture) == NULL)
    set_string (&side->credit, NULL);
  set_media (side, kind, path);
}

static void
apply (MmSide *side, const Request *request, const char *path)
{
  (request->crop.size > 0 ? set_media : replace_media) (side, request->kind, path);
}

static void
apply_to_deck (MmPairForm *self, const Request *request, const char *path)
{
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };
  guint pair;

  if (!mm_deck_find_pair (deck, self->id, &pair))
    return;

  mm_side_init_copy (&first, mm_deck_get_side (deck, pair, 0));
  mm_side_init_copy (&second, mm_deck_get_side (deck, pair, 1));
  apply (request->side == 0 ? &first : &second, request, path);
  mm_deck_edit_put_pair (self->edit, self->id, &first,
                         self->saved_alike && request->side == 0 ? NULL : &second, NULL);
}

static void
copy_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = request->bytes != NULL
                                 ? g_bytes_ref (request->bytes)
                                 : mm_files_read (request->path, MM_MAX_MEDIA_BYTES, &error);
  char *copy = NULL;

  if (bytes != NULL)
    copy = request->crop.size > 0
               ? mm_media_add_part (request->media, bytes, &request->crop, &error)
               : mm_media_add (request->media, request->kind, request->path, bytes, &error);

  if (copy != NULL)
    g_task_return_pointer (task, copy, g_free);
  else
    g_task_return_error (task, error);
}

static void
tell_failure (MmPairForm *self, const Request *request, const GError *error)
{
  g_autofree char *base = g_filename_display_basename (request->path);
  g_autofree char *shown = mm_isolate (base);
  /* Translators: the name of a file, then a sentence that says why. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” cannot be used. %s"), shown, error->message);
  g_autofree char *name = mm_name_from_path (request->path);

  if (request->gave_name && g_strcmp0 (name, self->slots[request->side].side.name) == 0)
    mm_pair_form_type_name (self, request->side, "");
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit_by_name (self->saved ? G_OBJECT (self->edit) : G_OBJECT (self), "told", text);
}

static void
copied_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmPairForm) self = data;
  Request *request = g_task_get_task_data (G_TASK (result));
  Slot *slot = &self->slots[request->side];
  g_autoptr (GError) error = NULL;
  g_autofree char *copy = g_task_propagate_pointer (G_TASK (result), &error);

  if (slot->latest[request->kind] != request)
    return;

  slot->latest[request->kind] = NULL;
  if (copy == NULL)
    tell_failure (self, request, error);
  else if (self->saved)
    apply_to_deck (self, request, copy);
  else
    {
      if (request->kind == MM_MEDIA_PICTURE && request->crop.size == 0)
        {
          g_clear_pointer (&slot->original, request_unref);
          slot->original = g_atomic_rc_box_acquire (request);
          set_string (&slot->uncropped, copy);
        }
      apply (&slot->side, request, copy);
      g_signal_emit (self, changed_signal, 0);
      g_signal_emit (self, told_signal, 0,
                     request->crop.size > 0              ? _ ("Picture cropped.")
                     : request->kind == MM_MEDIA_PICTURE ? _ ("Picture added.")
                                                         : _ ("Sound added."));
    }
}

static void
start (MmPairForm *self, Request wish)
{
  /* As the task's source, the form could be finalised by the other thread. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, copied_cb, g_object_ref (self));
  Request *request = g_atomic_rc_box_dup (sizeof wish, &wish);
  Slot *slot = &self->slots[wish.side];

  request->path = g_strdup (wish.path);
  request->bytes = wish.bytes != NULL ? g_bytes_ref (wish.bytes) : NULL;
  request->media = mm_media_ref (mm_deck_edit_get_media (self->edit));
  request->gave_name = slot->side.name == NULL;
  slot->latest[wish.kind] = request;

  if (request->gave_name)
    {
      g_autofree char *name = mm_name_from_path (wish.path);

      mm_pair_form_type_name (self, wish.side, name);
      g_signal_emit (self, changed_signal, 0);
    }

  g_task_set_task_data (task, request, request_unref);
  g_task_run_in_thread (task, copy_thread);
}

void
mm_pair_form_add_file (MmPairForm *self, guint side, MmMediaKind kind, const char *path)
{
  start (self, (Request){ side, kind, (char *) path });
}

/* Two pairs that shared a stand-in would never be dealt together. */
static char *
make_stand_in (const MmDeck *deck, MmMediaKind kind)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);

  for (guint number = n_pairs + 1;; number++)
    {
      g_autofree char *name =
          kind == MM_MEDIA_PICTURE ? mm_name_for_picture (number) : mm_name_for_sound (number);
      g_autofree char *folded = mm_text_fold (name);
      guint pair = 0;

      while (pair < n_pairs && !mm_deck_pair_mentions (deck, pair, folded))
        pair++;
      if (pair == n_pairs)
        return g_steal_pointer (&name);
    }
}

void
mm_pair_form_add_bytes (MmPairForm *self, guint side, MmMediaKind kind, GBytes *bytes)
{
  g_autofree char *stem = make_stand_in (mm_deck_edit_get_deck (self->edit), kind);
  g_autofree char *name =
      g_strconcat (stem, kind == MM_MEDIA_PICTURE ? ".png" : "." MM_RECORDING_EXTENSION, NULL);

  start (self, (Request){ side, kind, name, bytes });
}

static void
recorded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmPairForm) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sound = mm_microphone_record_finish (result, &error);

  g_clear_object (&self->recording);
  g_signal_emit (self, changed_signal, 0);
  if (sound != NULL)
    mm_pair_form_add_bytes (self, self->recorded_side, MM_MEDIA_SOUND, sound);
  else
    g_signal_emit (self, told_signal, 0, error->message);
}

void
mm_pair_form_record (MmPairForm *self, guint side)
{
  if (self->recording != NULL)
    {
      g_signal_emit (self, told_signal, 0, _ ("Stop recording the other side first."));
      return;
    }

  self->recording = g_cancellable_new ();
  self->recorded_side = side;
  mm_microphone_record (self->recording, recorded_cb, g_object_ref (self));
  g_signal_emit (self, changed_signal, 0);
}

void
mm_pair_form_stop_recording (MmPairForm *self)
{
  g_cancellable_cancel (self->recording);
}

gboolean
mm_pair_form_is_recording (MmPairForm *self, guint side)
{
  return self->recording != NULL && self->recorded_side == side;
}

const char *
mm_pair_form_get_uncropped (MmPairForm *self, guint side)
{
  return self->slots[side].uncropped;
}

void
mm_pair_form_crop (MmPairForm *self, guint side, const MmCrop *crop)
{
  const Slot *slot = &self->slots[side];

  start (self, (Request){ side, MM_MEDIA_PICTURE,
                          slot->original != NULL ? slot->original->path : slot->uncropped,
                          slot->original != NULL ? slot->original->bytes : NULL, *crop });
}

void
mm_pair_form_remove (MmPairForm *self, guint side, MmMediaKind kind)
{
  self->slots[side].latest[kind] = NULL;
  replace_media (&self->slots[side].side, kind, NULL);
  g_signal_emit (self, changed_signal, 0);
}

void
mm_pair_form_type_name (MmPairForm *self, guint side, const char *typed)
{
  MmSide *own = &self->slots[side].side;
  g_autofree char *name = mm_name_tidy (typed);

  /* A deck's file may print one thing and say another, which holds until the name is changed. */
  if (g_strcmp0 (name, own->name) == 0)
    return;

  if (own->name != NULL)
    self->slots[side].shows_word = own->text != NULL;
  if (self->slots[side].shows_word || !has_media (own))
    set_string (&own->text, name);
  set_string (&own->name, name);
}

void
mm_pair_form_show_word (MmPairForm *self, guint side, gboolean shown)
{
  Slot *slot = &self->slots[side];

  slot->shows_word = shown;
  if (has_media (&slot->side) && shown != (slot->side.text != NULL))
    set_string (&slot->side.text, shown ? slot->side.name : NULL);
}

MmPairId
mm_pair_form_get_id (MmPairForm *self)
{
  return self->id;
}

const MmSide *
mm_pair_form_get_side (MmPairForm *self, guint side)
{
  return &self->slots[side].side;
}

gboolean
mm_pair_form_is_empty (MmPairForm *self, guint side)
{
  return mm_side_equal (&self->slots[side].side, &(MmSide){ 0 });
}

gboolean
mm_pair_form_save (MmPairForm *self, guint *side, GError **error)
{
  gboolean alike = mm_pair_form_is_empty (self, 1);

  for (*side = 0; *side < (alike ? 1 : 2); ++*side)
    if (self->slots[*side].side.name == NULL)
      return mm_refuse (error, _ ("Type a word or a name. It is what a screen reader says."));

  *side = 0;
  self->saved_alike = alike;
  self->saved = mm_deck_edit_put_pair (self->edit, self->id, &self->slots[0].side,
                                       alike ? NULL : &self->slots[1].side, error);

  return self->saved;
}

/* The pair was opened again before its picture or sound had arrived. */
static void
edit_changed_cb (MmPairForm *self)
{
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);
  guint pair;

  for (guint i = 0; i < 2 && !self->saved && mm_deck_find_pair (deck, self->id, &pair); i++)
    {
      const MmSide *stored = mm_deck_get_side (deck, pair, i);
      Slot *slot = &self->slots[i];

      if (mm_side_equal (stored, &slot->stored) || mm_pair_form_is_empty (self, i))
        continue;

      if (g_strcmp0 (stored->picture, slot->stored.picture) != 0)
        {
          set_media (&slot->side, MM_MEDIA_PICTURE, stored->picture);
          set_string (&slot->uncropped, stored->picture);
        }
      if (g_strcmp0 (stored->sound, slot->stored.sound) != 0)
        set_media (&slot->side, MM_MEDIA_SOUND, stored->sound);
      mm_side_clear (&slot->stored);
      mm_side_init_copy (&slot->stored, stored);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
mm_pair_form_finalize (GObject *object)
{
  MmPairForm *self = MM_PAIR_FORM (object);

  for (guint i = 0; i < 2; i++)
    {
      mm_side_clear (&self->slots[i].side);
      mm_side_clear (&self->slots[i].stored);
      g_clear_pointer (&self->slots[i].original, request_unref);
      g_free (self->slots[i].uncropped);
    }
  g_object_unref (self->edit);

  G_OBJECT_CLASS (mm_pair_form_parent_class)->finalize (object);
}

static void
mm_pair_form_class_init (MmPairFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_pair_form_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_PAIR_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  told_signal = g_signal_new ("told", MM_TYPE_PAIR_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mm_pair_form_init (MmPairForm *self)
{
}

MmPairForm *
mm_pair_form_new (MmDeckEdit *edit, MmPairId id)
{
  MmPairForm *self = g_object_new (MM_TYPE_PAIR_FORM, NULL);
  const MmDeck *deck = mm_deck_edit_get_deck (edit);
  guint pair;

  self->edit = g_object_ref (edit);
  self->id = id != 0 ? id : mm_pair_id_new ();
  for (guint i = 0; i < 2 && mm_deck_find_pair (deck, id, &pair); i++)
    {
      Slot *slot = &self->slots[i];

      mm_side_init_copy (&slot->stored, mm_deck_get_side (deck, pair, i));
      if (i == 0 || !mm_side_equal (&slot->stored, &self->slots[0].stored))
        mm_side_init_copy (&slot->side, &slot->stored);
      slot->uncropped = g_strdup (slot->side.picture);
    }
  g_signal_connect_object (edit, "changed", G_CALLBACK (edit_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}
