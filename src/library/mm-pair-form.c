/* SPDX-License-Identifier: MIT */

#include "library/mm-pair-form.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "base/mm-text.h"
#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "sound/mm-microphone.h"

typedef struct
{
  MmSide side;
  gboolean shows_word; /* outlasts a name that is erased to be typed anew */
  char *uncropped;
  GBytes *original; /* of that picture, in its full size; or NULL */
} Slot;

typedef struct
{
  MmPairId id;
  guint position;
  Slot slots[2];
} Pair;

/* A picture or a sound, from when it is asked for. */
typedef struct
{
  guint side;
  MmMediaKind kind;
  char *path; /* to read, unless there are bytes. With neither, the microphone is. */
  GBytes *bytes;
  MmCrop crop; /* of no size for the whole picture */

  MmPairForm *form;
  MmDeckWriter *writer;
  MmPairId id;
  gboolean was_in_deck;
  char *copy; /* in the deck's folder */
} Request;

struct _MmPairForm
{
  GObject parent_instance;

  MmDeckEdit *edit;
  Pair pair;
  gboolean is_new;
  gboolean lacked_name;
  gboolean putting;

  GList *requests; /* those that are still wanted */
  MmJob *recording;
};

G_DEFINE_FINAL_TYPE (MmPairForm, mm_pair_form, G_TYPE_OBJECT)

static guint changed_signal;
static guint told_signal;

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

static gboolean
is_empty (const MmSide *side)
{
  return side->name == NULL && !has_media (side);
}

static const MmDeck *
get_deck (MmPairForm *self)
{
  return mm_deck_edit_get_deck (self->edit);
}

static void
pair_clear (Pair *pair)
{
  for (guint i = 0; i < 2; i++)
    {
      mm_side_clear (&pair->slots[i].side);
      g_free (pair->slots[i].uncropped);
      g_clear_pointer (&pair->slots[i].original, g_bytes_unref);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

/* An empty one at the deck's end, if DECK has none with this id. */
static Pair
read_pair (const MmDeck *deck, MmPairId id)
{
  Pair pair = { id };

  if (mm_deck_find_pair (deck, id, &pair.position))
    for (guint i = 0; i < (mm_deck_pair_is_alike (deck, pair.position) ? 1 : 2); i++)
      {
        mm_side_init_copy (&pair.slots[i].side, mm_deck_get_side (deck, pair.position, i));
        pair.slots[i].uncropped = g_strdup (pair.slots[i].side.picture);
      }

  return pair;
}

/* Two pairs that shared a stand-in would never be dealt together. */
static char *
make_stand_in (const MmDeck *deck, const Pair *owner, const MmSide *side)
{
  guint n_pairs = mm_deck_get_n_pairs (deck);

  for (guint number = owner->position + 1;; number = MAX (number, n_pairs) + 1)
    {
      g_autofree char *name =
          side->picture != NULL ? mm_name_for_picture (number) : mm_name_for_sound (number);
      g_autofree char *folded = mm_text_fold (name);
      guint pair = 0;

      while (pair < n_pairs && (mm_deck_get_pair_id (deck, pair) == owner->id ||
                                !mm_deck_pair_mentions (deck, pair, folded)))
        pair++;
      if (pair == n_pairs)
        return g_steal_pointer (&name);
    }
}

/* Gives the deck the sides that are not empty. */
static gboolean
put_pair (MmPairForm *self, const Pair *pair, gboolean typed, GError **error)
{
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };
  gboolean put;

  for (guint i = 0; i < 2; i++)
    {
      MmSide *side = first.name == NULL ? &first : &second;

      mm_side_init_copy (side, &pair->slots[i].side);
      if (side->name == NULL && has_media (side))
        side->name = make_stand_in (get_deck (self), pair, side);
    }

  self->putting = TRUE;
  put = mm_deck_edit_put_pair (self->edit, pair->id, pair->position,
                               first.name != NULL ? &first : NULL,
                               second.name != NULL ? &second : NULL, typed, error);
  self->putting = FALSE;
  g_signal_emit (self, changed_signal, 0);

  return put;
}

/* PATH may be NULL. A first picture takes the word's place, and a sound leaves it. */
static void
set_media (MmSide *side, MmMediaKind kind, const char *path)
{
  if (path != NULL && kind == MM_MEDIA_PICTURE && side->picture == NULL)
    set_string (&side->text, NULL);

  set_string (kind == MM_MEDIA_PICTURE ? &side->picture : &side->sound, path);
  if (has_media (side) || side->text != NULL || side->name == NULL)
    return;

  /* The name becomes the word, unless it is one such as "picture 3". */
  if (mm_side_lacks_name (side))
    set_string (&side->name, NULL);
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
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->form);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_free (request->path);
  g_free (request->copy);
  g_free (request);
}

static gboolean
fetch (MmJob *job, gpointer data, GError **error)
{
  Request *request = data;
  const char *name = request->path != NULL ? request->path : "." MM_RECORDING_EXTENSION;
  g_autoptr (MmMedia) media = mm_media_new ();
  g_autofree char *prepared = NULL;

  if (request->bytes == NULL)
    request->bytes = request->path != NULL
                         ? mm_files_read (request->path, MM_MAX_MEDIA_BYTES, error)
                         : mm_microphone_record (mm_job_get_cancellable (job), error);
  if (request->bytes != NULL)
    prepared = request->crop.size > 0
                   ? mm_media_add_part (media, request->bytes, &request->crop, error)
                   : mm_media_add (media, request->kind, name, request->bytes, error);
  if (prepared != NULL)
    request->copy = mm_deck_writer_take_file (request->writer, prepared, error);

  return request->copy != NULL;
}

static void
fill_slot (Slot *slot, const Request *request)
{
  if (request->crop.size > 0)
    {
      set_media (&slot->side, request->kind, request->copy);
      return;
    }

  replace_media (&slot->side, request->kind, request->copy);
  if (slot->side.name == NULL && request->path != NULL)
    slot->side.name = mm_name_from_path (request->path);

  if (request->kind == MM_MEDIA_PICTURE)
    {
      set_string (&slot->uncropped, request->copy);
      g_clear_pointer (&slot->original, g_bytes_unref);
      slot->original = g_bytes_ref (request->bytes);
    }
}

static void
deliver (MmPairForm *self, const Request *request)
{
  g_auto (Pair) other = read_pair (get_deck (self), request->id);
  Pair *pair = request->id == self->pair.id ? &self->pair : &other;
  g_autoptr (GError) error = NULL;

  /* The pair has been removed meanwhile. */
  if (pair == &other && request->was_in_deck && is_empty (&other.slots[0].side))
    return;

  fill_slot (&pair->slots[request->side], request);
  if (!put_pair (self, pair, FALSE, &error))
    g_signal_emit (self, told_signal, 0, error->message);
  else if (request->crop.size > 0)
    g_signal_emit (self, told_signal, 0, _ ("Picture cropped."));
  else
    g_signal_emit (self, told_signal, 0,
                   request->kind == MM_MEDIA_PICTURE ? _ ("Picture added.") : _ ("Sound added."));
}

static void
fetched_cb (Request *request, const GError *error, MmJob *job)
{
  g_autoptr (MmPairForm) self = g_steal_pointer (&request->form);
  gboolean wanted = g_list_find (self->requests, request) != NULL;

  self->requests = g_list_remove (self->requests, request);
  if (job == self->recording)
    {
      g_clear_object (&self->recording);
      g_signal_emit (self, changed_signal, 0);
    }
  if (wanted && error == NULL)
    deliver (self, request);
}

static void
forget_request (MmPairForm *self, guint side, MmMediaKind kind)
{
  for (GList *link = self->requests; link != NULL; link = link->next)
    {
      const Request *request = link->data;

      if (request->id == self->pair.id && request->side == side && request->kind == kind)
        {
          self->requests = g_list_delete_link (self->requests, link);
          return;
        }
    }
}

/* It takes the place of an earlier one for the same thing. The cause of a failure follows FAILED.
 */
static MmJob *
start (MmPairForm *self, Request wish, const char *failed)
{
  Request *request = g_memdup2 (&wish, sizeof wish);
  MmJob *job;

  request->path = g_strdup (wish.path);
  request->bytes = wish.bytes != NULL ? g_bytes_ref (wish.bytes) : NULL;
  request->form = g_object_ref (self);
  request->writer = mm_deck_edit_get_writer (self->edit);
  request->id = self->pair.id;
  request->was_in_deck = mm_deck_find_pair (get_deck (self), self->pair.id, &(guint){ 0 });
  forget_request (self, wish.side, wish.kind);
  self->requests = g_list_prepend (self->requests, request);

  job = mm_job_start (fetch, request, request_free);
  g_signal_connect_swapped (job, "done", G_CALLBACK (fetched_cb), request);
  mm_library_write (mm_deck_edit_get_library (self->edit), job, NULL, failed);

  return job;
}

void
mm_pair_form_add_file (MmPairForm *self, guint side, MmMediaKind kind, const char *path)
{
  g_autofree char *base = g_filename_display_basename (path);
  g_autofree char *name = mm_isolate (base);
  /* Translators: %s is the name of a file. A sentence follows that says why. */
  g_autofree char *failed = g_strdup_printf (_ ("“%s” cannot be used."), name);

  g_object_unref (start (self, (Request){ side, kind, (char *) path }, failed));
}

void
mm_pair_form_add_png (MmPairForm *self, guint side, GBytes *png)
{
  g_object_unref (start (self, (Request){ side, MM_MEDIA_PICTURE, .bytes = png },
                         _ ("The picture cannot be used.")));
}

void
mm_pair_form_crop (MmPairForm *self, guint side, const MmCrop *crop)
{
  const Slot *slot = &self->pair.slots[side];

  if (slot->uncropped != NULL)
    g_object_unref (
        start (self, (Request){ side, MM_MEDIA_PICTURE, slot->uncropped, slot->original, *crop },
               _ ("The picture cannot be used.")));
}

const char *
mm_pair_form_get_uncropped (MmPairForm *self, guint side)
{
  return self->pair.slots[side].uncropped;
}

void
mm_pair_form_record (MmPairForm *self, guint side)
{
  if (self->recording != NULL)
    {
      g_signal_emit (self, told_signal, 0, _ ("Stop recording the other side first."));
      return;
    }

  self->recording = start (self, (Request){ side, MM_MEDIA_SOUND }, _ ("Nothing was recorded."));
  g_signal_emit (self, changed_signal, 0);
}

void
mm_pair_form_stop_recording (MmPairForm *self)
{
  if (self->recording != NULL)
    mm_job_cancel (self->recording);
}

gboolean
mm_pair_form_is_recording (MmPairForm *self, guint side)
{
  const Request *request = self->recording != NULL ? mm_job_get_data (self->recording) : NULL;

  return request != NULL && request->id == self->pair.id && request->side == side;
}

void
mm_pair_form_remove_media (MmPairForm *self, guint side, MmMediaKind kind)
{
  forget_request (self, side, kind);
  replace_media (&self->pair.slots[side].side, kind, NULL);
  put_pair (self, &self->pair, FALSE, NULL);
}

gboolean
mm_pair_form_type_name (MmPairForm *self, guint side, const char *typed, GError **error)
{
  Slot *slot = &self->pair.slots[side];
  g_autofree char *name = mm_name_tidy (typed);

  /* A deck's file may print one thing and say another, which holds until the name is changed. */
  if (g_strcmp0 (name, slot->side.name) == 0)
    return TRUE;

  if (slot->side.name != NULL)
    slot->shows_word = slot->side.text != NULL;
  if (slot->shows_word || !has_media (&slot->side))
    set_string (&slot->side.text, name);
  set_string (&slot->side.name, name);

  return put_pair (self, &self->pair, TRUE, error);
}

void
mm_pair_form_show_word (MmPairForm *self, guint side, gboolean shown)
{
  Slot *slot = &self->pair.slots[side];

  if (!has_media (&slot->side) || shown == (slot->side.text != NULL))
    return;

  slot->shows_word = shown;
  set_string (&slot->side.text, shown ? slot->side.name : NULL);
  put_pair (self, &self->pair, FALSE, NULL);
}

static gboolean
needs_name (MmPairForm *self, guint side)
{
  const MmSide *own = &self->pair.slots[side].side;

  return own->name != NULL ? mm_side_lacks_name (own) : has_media (own);
}

guint
mm_pair_form_get_first_side (MmPairForm *self)
{
  return needs_name (self, 1) && !needs_name (self, 0);
}

void
mm_pair_form_open (MmPairForm *self, MmPairId id)
{
  mm_pair_form_stop_recording (self);
  mm_deck_edit_end_typing (self->edit);
  pair_clear (&self->pair);
  self->pair = read_pair (get_deck (self), id != 0 ? id : mm_pair_id_new ());
  self->is_new = mm_pair_form_is_empty (self, 0);
  self->lacked_name = needs_name (self, 0) || needs_name (self, 1);
  g_signal_emit (self, changed_signal, 0);
}

static void
open_position (MmPairForm *self, guint position)
{
  guint n_pairs = mm_deck_get_n_pairs (get_deck (self));

  mm_pair_form_open (
      self, n_pairs > 0 ? mm_deck_get_pair_id (get_deck (self), MIN (position, n_pairs - 1)) : 0);
}

MmFormStep
mm_pair_form_go_on (MmPairForm *self, guint side)
{
  MmPairId unnamed =
      self->lacked_name ? mm_deck_find_unnamed (get_deck (self), self->pair.position + 1) : 0;

  if (mm_pair_form_is_empty (self, 0) && mm_pair_form_is_empty (self, 1))
    return MM_FORM_DONE;
  if (side == 0 && (!self->lacked_name || needs_name (self, 1)))
    return MM_FORM_SECOND_SIDE;
  if (!self->is_new && unnamed == 0)
    return MM_FORM_DONE;

  mm_pair_form_open (self, unnamed);

  return unnamed != 0 ? MM_FORM_NAMED : MM_FORM_ADDED;
}

void
mm_pair_form_remove_pair (MmPairForm *self)
{
  mm_deck_edit_put_pair (self->edit, self->pair.id, 0, NULL, NULL, FALSE, NULL);
}

MmPairId
mm_pair_form_get_id (MmPairForm *self)
{
  return self->pair.id;
}

const MmSide *
mm_pair_form_get_side (MmPairForm *self, guint side)
{
  return &self->pair.slots[side].side;
}

gboolean
mm_pair_form_is_empty (MmPairForm *self, guint side)
{
  return is_empty (&self->pair.slots[side].side);
}

static gboolean
sides_equal (const Pair *a, const Pair *b)
{
  return mm_side_equal (&a->slots[0].side, &b->slots[0].side) &&
         mm_side_equal (&a->slots[1].side, &b->slots[1].side);
}

/* By an undo, a swap or another copy of the game. */
static void
deck_changed_cb (MmPairForm *self)
{
  g_auto (Pair) stored = read_pair (get_deck (self), self->pair.id);
  gboolean gone = is_empty (&stored.slots[0].side);
  Pair old = self->pair;

  if (self->putting)
    return;

  if (sides_equal (&stored, &old))
    {
      self->pair.position = stored.position;
    }
  else if (gone)
    {
      open_position (self, old.position);
    }
  else
    {
      self->pair = stored;
      stored = old;
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
mm_pair_form_finalize (GObject *object)
{
  MmPairForm *self = MM_PAIR_FORM (object);

  pair_clear (&self->pair);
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
mm_pair_form_new (MmDeckEdit *edit)
{
  MmPairForm *self = g_object_new (MM_TYPE_PAIR_FORM, NULL);

  self->edit = g_object_ref (edit);
  open_position (self, 0);
  g_signal_connect_object (edit, "changed", G_CALLBACK (deck_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}
