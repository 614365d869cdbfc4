/* SPDX-License-Identifier: MIT */

#include "deck/mm-names.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"

/* What cameras, phones, recorders and scanners put around the numbers in a file name. */
static const char *const device_words[] = {
  "am",     "at",    "aud",   "audio",     "burst",    "cimg", "copy",     "dcim",       "dji",
  "dsc",    "dscf",  "dscn",  "edited",    "file",     "from", "gopr",     "hdr",        "image",
  "img",    "imgp",  "mp",    "mvimg",     "p",        "pic",  "pict",     "photo",      "picture",
  "pm",     "pxl",   "rec",   "recording", "sam",      "scan", "screen",   "screenshot", "shot",
  "signal", "sound", "track", "unnamed",   "untitled", "wa",   "whatsapp", "wp",         NULL,
};

char *
mm_name_tidy (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *line = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
        {
          gap = line->len > 0;
          continue;
        }

      if (gap)
        g_string_append_c (line, ' ');
      g_string_append_unichar (line, c);
      gap = FALSE;
    }

  return g_string_free (line, line->len == 0);
}

char *
mm_name_from_path (const char *path)
{
  g_autofree char *base = g_filename_display_basename (path);
  g_autofree char *stem = g_strdup (base);
  g_autofree char *name = NULL;
  char *dot = strrchr (stem, '.');

  if (dot != NULL && !g_file_test (path, G_FILE_TEST_IS_DIR))
    *dot = '\0';
  name = mm_name_tidy (g_strdelimit (stem, "_", ' '));

  return g_utf8_substring (name != NULL ? name : base, 0,
                           MIN (g_utf8_strlen (name != NULL ? name : base, -1), MM_MAX_SIDE_CHARS));
}

char *
mm_name_for_picture (guint number)
{
  /* Translators: stands in for the name of a picture until it is given one. */
  return g_strdup_printf (_ ("picture %u"), number);
}

char *
mm_name_for_sound (guint number)
{
  /* Translators: stands in for the name of a sound until it is given one. */
  return g_strdup_printf (_ ("sound %u"), number);
}

static gboolean
is_stand_in (const char *name)
{
  guint number = (guint) g_ascii_strtoull (name + strcspn (name, "0123456789"), NULL, 10);
  g_autofree char *picture = mm_name_for_picture (number);
  g_autofree char *sound = mm_name_for_sound (number);

  return g_str_equal (name, picture) || g_str_equal (name, sound);
}

static gboolean
is_device_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_auto (GStrv) words = g_strsplit_set (lower, "0123456789 -_.()~", -1);
  gboolean has_word = FALSE;

  /* A checksum or a UUID. */
  if (strlen (lower) >= 16 && lower[strspn (lower, "0123456789abcdef- ")] == '\0')
    return TRUE;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      {
        if (!g_strv_contains (device_words, words[i]))
          return FALSE;
        has_word = TRUE;
      }

  /* "Sam" is a name and "7" may be a picture of a seven; "SAM 0042" and "20240131" are neither. */
  if (has_word)
    return strpbrk (lower, "0123456789") != NULL || g_str_equal (lower, "image") ||
           g_str_equal (lower, "untitled");

  return strlen (lower) > 4 || lower[0] == '0';
}

gboolean
mm_side_lacks_name (const MmSide *side)
{
  return side->text == NULL && (is_stand_in (side->name) || is_device_name (side->name));
}

gboolean
mm_pair_lacks_name (const MmDeck *deck, guint pair)
{
  return mm_side_lacks_name (mm_deck_get_side (deck, pair, 0)) ||
         mm_side_lacks_name (mm_deck_get_side (deck, pair, 1));
}

MmPairId
mm_deck_find_unnamed (const MmDeck *deck, guint start)
{
  for (guint pair = start; pair < mm_deck_get_n_pairs (deck); pair++)
    if (mm_pair_lacks_name (deck, pair))
      return mm_deck_get_pair_id (deck, pair);

  return 0;
}
