/* SPDX-License-Identifier: MIT */

#include "base/mm-text.h"

#include <glib/gi18n.h>

#define RIGHT_TO_LEFT_MARK "\342\200\217"

/* NOLINTNEXTLINE(misc-misleading-bidirectional): it is escaped, so it reorders no source. */
static const char first_strong_isolate[] = "\342\201\250";
static const char pop_isolate[] = "\342\201\251";

/* The blocks that Unicode keeps for such scripts. */
static gboolean
is_right_to_left (gunichar c)
{
  return (c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFDFF) ||
         (c >= 0xFE70 && c <= 0xFEFC) || (c >= 0x10800 && c <= 0x10FFF) ||
         (c >= 0x1E800 && c <= 0x1EFFF);
}

static gboolean
has_right_to_left (const char *text)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (is_right_to_left (g_utf8_get_char (c)))
      return TRUE;

  return FALSE;
}

char *
mm_isolate (const char *text)
{
  /* The second stands for the language of the sentence, in which "7 × 8" would read "8 × 7". */
  if (has_right_to_left (text) || has_right_to_left (_ ("Play")))
    return g_strconcat (first_strong_isolate, text, pop_isolate, NULL);

  return g_strdup (text);
}

char *
mm_strip_isolates (const char *text)
{
  GString *plain = g_string_new (text);

  g_string_replace (plain, first_strong_isolate, "", 0);
  g_string_replace (plain, pop_isolate, "", 0);

  return g_string_free (plain, FALSE);
}

char *
mm_mark_right_to_left (const char *sentences)
{
  GString *marked = g_string_new (sentences);

  g_string_replace (marked, ". ", ". " RIGHT_TO_LEFT_MARK, 0);
  g_string_prepend (marked, RIGHT_TO_LEFT_MARK);

  return g_string_free (marked, FALSE);
}

void
mm_add_item (GString *text, const char *separator, char *part)
{
  if (part != NULL && text->len > 0)
    /* Translators: the comma, with its space, between the items of a list. */
    g_string_append (text, g_str_equal (separator, ", ") ? C_ ("list", ", ") : separator);
  if (part != NULL)
    g_string_append (text, part);

  g_free (part);
}

void
mm_add_sentence (GString *text, char *part)
{
  gboolean ended = text->len > 0 && strchr (".!?", text->str[text->len - 1]) != NULL;

  mm_add_item (text, ended ? " " : ". ", part);
}
