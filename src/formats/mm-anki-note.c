/* SPDX-License-Identifier: MIT */

#include "formats/mm-anki-note.h"

#include <glib/gi18n.h>

#include "formats/mm-html.h"

#define SOUND_START "[sound:"
#define MAX_CLOZES 64
#define MAX_CLOZE_BYTES 4096

typedef struct
{
  char *text; /* not yet tidy */
  const char *picture;
  const char *sound;
} Field;

/* The package's own copy of NAME, which a field may hold as in a web address. */
static const char *
find_media (const MmAnkiMedia *media, const char *name)
{
  g_autofree char *unescaped = NULL;
  const char *found;

  if (media == NULL || name == NULL)
    return NULL;

  found = g_hash_table_lookup (media->names, name);
  if (found == NULL && (unescaped = g_uri_unescape_string (name, NULL)) != NULL)
    found = g_hash_table_lookup (media->names, unescaped);
  if (found == NULL)
    mm_notes_pass_over_file (media->notes, name, _ ("The deck was exported without this media."));

  return found;
}

static Field
read_field (const char *source, gboolean html, const MmAnkiMedia *media)
{
  g_autofree char *picture = NULL;
  Field field = { .text = html ? mm_html_to_text (source, &picture) : g_strdup (source) };
  char *end = field.text;

  field.picture = find_media (media, picture);
  for (char *start;
       (start = strstr (end, SOUND_START)) != NULL && (end = strchr (start, ']')) != NULL;)
    {
      *end = '\0';
      if (field.sound == NULL)
        field.sound = find_media (media, start + strlen (SOUND_START));
      memset (start, ' ', end + 1 - start);
    }

  return field;
}

/* The length of an opening such as "{{c2::" at P, or 0. */
static gsize
open_cloze (const char *p, guint *number)
{
  gsize n_digits = strncmp (p, "{{c", 3) == 0 ? strspn (p + 3, "0123456789") : 0;

  if (n_digits == 0 || n_digits > 3 || strncmp (p + 3 + n_digits, "::", 2) != 0)
    return 0;

  *number = (guint) g_ascii_strtoull (p + 3, NULL, 10);

  return n_digits + 5;
}

/* Parts TEXT into what is asked and what deletion WANTED hides. Other deletions show, and hints
 * go. */
static void
split_cloze (const char *text, guint wanted, GString *shown, GString *hidden)
{
  guint depth = 0;
  guint hidden_from = 0; /* the depth of the wanted deletion, while within it */
  gboolean hint = FALSE;

  for (const char *p = text; *p != '\0';)
    {
      guint number = 0;
      gsize length = open_cloze (p, &number);

      if (length > 0)
        {
          depth++;
          if (number == wanted && hidden_from == 0)
            {
              hidden_from = depth;
              g_string_append (shown, "…");
              g_string_append (hidden, hidden->len > 0 ? ", " : "");
            }
        }
      else if (depth > 0 && (strncmp (p, "}}", 2) == 0 || strncmp (p, "::", 2) == 0))
        {
          length = 2;
          hint = *p == ':';
          if (!hint && depth-- == hidden_from)
            hidden_from = 0;
        }
      else if (!hint)
        g_string_append_c (hidden_from > 0 ? hidden : shown, *p);

      p += MAX (length, 1);
    }
}

/* A bit for each deletion's number. */
static guint64
list_clozes (const char *text)
{
  guint64 numbers = 0;
  guint number;

  /* Those of an image occlusion are shapes, not words. */
  if (strstr (text, "::image-occlusion:") != NULL)
    return 0;

  for (const char *p = strstr (text, "{{c"); p != NULL; p = strstr (p + 1, "{{c"))
    if (open_cloze (p, &number) > 0 && number < MAX_CLOZES)
      numbers |= G_GUINT64_CONSTANT (1) << number;

  return numbers;
}

static void
set_cell (MmTable *table, guint column, const Field *field)
{
  g_autofree char *text = mm_cell_tidy (field->text);

  mm_table_set_cell (table, column, &(MmCell){ text, field->picture, field->sound });
}

/* The text with its gap and the deletion take the first two columns that are fields. */
static void
set_cloze (MmTable *table, const Field *fields, guint n_fields, const Field *cloze, guint wanted)
{
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (GString) hidden = g_string_new (NULL);
  guint n_set = 0;

  split_cloze (cloze->text, wanted, shown, hidden);
  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    if (table->roles[column] >= MM_COLUMN_DECK)
      {
        if (column < n_fields)
          set_cell (table, column, &fields[column]);
      }
    else if (n_set < 2)
      set_cell (table, column, &(Field){ .text = n_set++ == 0 ? shown->str : hidden->str });
}

void
mm_anki_note_add (MmTable *table,
                  guint number,
                  char *const *fields,
                  guint n_fields,
                  gboolean html,
                  const MmAnkiMedia *media)
{
  Field read[MM_TABLE_COLUMNS] = { 0 };
  const Field *cloze = NULL;
  guint64 numbers = 0;

  n_fields = MIN (n_fields, MM_TABLE_COLUMNS);
  for (guint column = 0; column < n_fields; column++)
    if (fields[column] != NULL)
      {
        read[column] =
            read_field (fields[column], html && table->roles[column] < MM_COLUMN_DECK, media);
        if (numbers == 0 && strlen (read[column].text) <= MAX_CLOZE_BYTES)
          {
            cloze = &read[column];
            numbers = list_clozes (cloze->text);
          }
      }

  for (guint wanted = 0; numbers != 0 && wanted < MAX_CLOZES; wanted++)
    if ((numbers >> wanted & 1) != 0)
      {
        set_cloze (table, read, n_fields, cloze, wanted);
        mm_table_end_row (table, number, 1);
      }

  for (guint column = 0; column < n_fields; column++)
    {
      if (numbers == 0)
        set_cell (table, column, &read[column]);
      g_free (read[column].text);
    }
  mm_table_end_row (table, number, 1);
}
