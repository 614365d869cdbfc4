/* SPDX-License-Identifier: MIT */

#include "formats/mm-notes.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"

#define MAX_NOTES 50
#define MAX_NAMED 20

typedef struct
{
  char *text; /* the whole note, or the reason */
  MmSubject subject;
  guint count; /* of what is passed over */
  GString *names;
} Note;

struct _MmNotes
{
  GArray *notes;
  guint n_more;
};

static void
note_clear (gpointer data)
{
  Note *note = data;

  g_free (note->text);
  g_string_free (note->names, TRUE);
}

MmNotes *
mm_notes_new (void)
{
  MmNotes *self = g_new0 (MmNotes, 1);

  self->notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_set_clear_func (self->notes, note_clear);

  return self;
}

void
mm_notes_free (MmNotes *self)
{
  g_array_unref (self->notes);
  g_free (self);
}

static void
add (MmNotes *self, const char *text, MmSubject subject, guint count, const char *names)
{
  for (guint i = 0; i < self->notes->len; i++)
    {
      Note *like = &g_array_index (self->notes, Note, i);

      if (like->subject != subject || !g_str_equal (like->text, text))
        continue;

      if (count > 0 && like->count <= MAX_NAMED)
        g_string_append_printf (like->names, ", %s", like->count < MAX_NAMED ? names : "…");
      like->count += count;
      return;
    }

  if (self->notes->len < MAX_NOTES)
    g_array_append_vals (self->notes,
                         &(Note){ g_strdup (text), subject, count, g_string_new (names) }, 1);
  else
    self->n_more++;
}

void
mm_notes_add (MmNotes *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  add (self, text, MM_SUBJECT_FILE, 0, "");
}

void
mm_notes_pass_over (MmNotes *self, MmSubject subject, guint number, const char *reason)
{
  g_autofree char *name = g_strdup_printf ("%u", number);

  add (self, reason, subject, 1, name);
}

void
mm_notes_pass_over_file (MmNotes *self, const char *path, const char *reason)
{
  g_autofree char *base = g_filename_display_basename (path);
  g_autofree char *tidy = mm_name_tidy (base);
  /* Translators: the name of a file. */
  g_autofree char *name = g_strdup_printf (_ ("“%s”"), tidy != NULL ? tidy : "");

  add (self, reason, MM_SUBJECT_FILE, 1, name);
}

void
mm_notes_append (MmNotes *self, const MmNotes *other)
{
  for (guint i = 0; i < other->notes->len; i++)
    {
      const Note *note = &g_array_index (other->notes, Note, i);

      add (self, note->text, note->subject, note->count, note->names->str);
    }
  self->n_more += other->n_more;
}

static char *
print_one (MmSubject subject, const char *name)
{
  switch (subject)
    {
    case MM_SUBJECT_LINE:
      return g_strdup_printf (_ ("Line %s is passed over."), name);
    case MM_SUBJECT_ROW:
      return g_strdup_printf (_ ("Row %s is passed over."), name);
    case MM_SUBJECT_COLUMN:
      return g_strdup_printf (_ ("Column %s is passed over."), name);
    case MM_SUBJECT_CARD:
      return g_strdup_printf (_ ("Card %s is passed over."), name);
    case MM_SUBJECT_TILE:
      return g_strdup_printf (_ ("Tile %s is passed over."), name);
    default:
      /* Translators: %s is the name of a file. */
      return g_strdup_printf (_ ("%s is passed over."), name);
    }
}

static char *
print_count (MmSubject subject, guint n)
{
  switch (subject)
    {
    case MM_SUBJECT_LINE:
      return g_strdup_printf (ngettext ("%u line is passed over.", "%u lines are passed over.", n),
                              n);
    case MM_SUBJECT_ROW:
      return g_strdup_printf (ngettext ("%u row is passed over.", "%u rows are passed over.", n),
                              n);
    case MM_SUBJECT_COLUMN:
      return g_strdup_printf (
          ngettext ("%u column is passed over.", "%u columns are passed over.", n), n);
    case MM_SUBJECT_CARD:
      return g_strdup_printf (ngettext ("%u card is passed over.", "%u cards are passed over.", n),
                              n);
    case MM_SUBJECT_TILE:
      return g_strdup_printf (ngettext ("%u tile is passed over.", "%u tiles are passed over.", n),
                              n);
    default:
      return g_strdup_printf (ngettext ("%u file is passed over.", "%u files are passed over.", n),
                              n);
    }
}

/* The reason comes before the list, so that a listener need not wait for it. */
static char *
print_note (const Note *note)
{
  g_autofree char *start = NULL;

  if (note->count == 0)
    return g_strdup (note->text);

  if (note->count == 1)
    {
      start = print_one (note->subject, note->names->str);
      return g_strjoin (" ", start, note->text, NULL);
    }

  start = print_count (note->subject, note->count);
  return g_strdup_printf ("%s %s (%s)", start, note->text, note->names->str);
}

GPtrArray *
mm_notes_print (const MmNotes *self)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->notes->len; i++)
    g_ptr_array_add (lines, print_note (&g_array_index (self->notes, Note, i)));
  if (self->n_more > 0)
    g_ptr_array_add (lines, g_strdup_printf (ngettext ("There is %u more note.",
                                                       "There are %u more notes.", self->n_more),
                                             self->n_more));

  return lines;
}
