/* SPDX-License-Identifier: MIT */

#include "formats/mm-anki-note.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "formats/mm-html.h"

#define SOUND_START "[sound:"
#define SPEECH_START "[anki:tts"
#define SPEECH_END "[/anki:tts]"
#define MAX_READING_BYTES 100
#define MAX_CLOZES 64
#define MAX_CLOZE_BYTES 16384

/* A field is a cell that owns its text. */
static void
field_clear (MmCell *field)
{
  g_free ((char *) field->text);
}

/* The package's own copy of NAME, which a field may hold as in a web address. */
static const char *
find_media (const MmAnkiContext *context, const char *name)
{
  g_autofree char *unescaped = NULL;

  if (name == NULL)
    return NULL;

  if (context->media == NULL)
    {
      mm_notes_add (context->notes,
                    _ ("The list names pictures or sounds, but a text does not hold them. From "
                       "Anki, export an .apkg package with media."));
      return NULL;
    }

  unescaped = g_uri_unescape_string (name, NULL);
  for (guint i = 0; i < (unescaped != NULL ? 2 : 1); i++)
    {
      g_autofree char *valid = g_utf8_make_valid (i == 0 ? name : unescaped, -1);
      g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
      const char *found = g_hash_table_lookup (context->media, composed);

      if (found != NULL)
        return found;
    }

  if (g_str_has_prefix (name, "data:"))
    mm_notes_add (context->notes, _ ("Pictures that are written into a field as data are not read. "
                                     "In Anki, Check Media turns them into files."));
  else if (strstr (name, "//") != NULL)
    mm_notes_pass_over_file (
        context->notes, name,
        _ ("The deck has only a web address for this media, and the game fetches nothing."));
  else
    mm_notes_pass_over_file (context->notes, name, _ ("The deck was exported without this media."));

  return NULL;
}

static GUnicodeScript
get_script_before (const GString *text, gsize at)
{
  const char *last = g_utf8_find_prev_char (text->str, text->str + at);

  return g_unichar_get_script (last != NULL ? g_utf8_get_char_validated (last, -1) : ' ');
}

/* The length of a reading such as "[てがみ]" at P, which follows TEXT, or 0. It is kana, or after
 * a Chinese character also pinyin with its tones, bopomofo or hangul. "[noun]" is none. */
static gsize
measure_reading (const GString *text, const char *p)
{
  const char *end = memchr (p, ']', strnlen (p, MAX_READING_BYTES));
  GUnicodeScript script = g_unichar_get_script (g_utf8_get_char_validated (p + 1, -1));
  gboolean after_han = get_script_before (text, text->len) == G_UNICODE_SCRIPT_HAN;
  gboolean toned = FALSE;

  if (end == NULL || text->len == 0 || text->str[text->len - 1] == ' ' ||
      memchr (p, ':', end - p) != NULL)
    return 0;

  for (const char *each = p; each < end; each++)
    toned |= (guchar) *each >= 0x80 || g_ascii_isdigit (*each);

  if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA ||
      (after_han && (script == G_UNICODE_SCRIPT_BOPOMOFO || script == G_UNICODE_SCRIPT_HANGUL ||
                     (script == G_UNICODE_SCRIPT_LATIN && toned))))
    return end + 1 - p;

  return 0;
}

/* "飲[の]み 物[もの]" is "飲み物", or AS_READ "のみもの". The space only tells where a reading
 * starts. */
static char *
resolve_furigana (const char *source, gboolean as_read)
{
  GString *text = g_string_new (NULL);
  gsize word = 0;

  for (const char *p = source; *p != '\0'; p++)
    {
      gsize length = *p == '[' ? measure_reading (text, p) : 0;

      if (length == 0)
        {
          g_string_append_c (text, *p);
          word = *p == ' ' || (*p == '>' && p[1] != '[') ? text->len : word;
          continue;
        }

      if (word > 0 && text->str[word - 1] == ' ' &&
          get_script_before (text, word - 1) != G_UNICODE_SCRIPT_LATIN)
        g_string_erase (text, (gssize) --word, 1);
      if (as_read)
        g_string_append_len (g_string_truncate (text, word), p + 1, (gssize) length - 2);
      word = text->len;
      p += length - 1;
    }

  return g_string_free (text, FALSE);
}

static gboolean
has_latex (const char *source)
{
  static const char *const marks[][2] = { { "\\(", "\\)" },
                                          { "\\[", "\\]" },
                                          { "[$]", "[/$]" },
                                          { "[$$]", "[/$$]" },
                                          { "[latex]", "[/latex]" } };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (strstr (source, marks[i][0]) != NULL && strstr (source, marks[i][1]) != NULL)
      return TRUE;

  return FALSE;
}

/* Blanks out each "[sound:…]" in TEXT, and returns the first that the package has. */
static const char *
take_sounds (char *text, const MmAnkiContext *context)
{
  const char *sound = NULL;

  for (char *start, *end = text;
       (start = strstr (end, SOUND_START)) != NULL && (end = strchr (start, ']')) != NULL;)
    {
      *end = '\0';
      if (sound == NULL)
        sound = find_media (context, start + strlen (SOUND_START));
      memset (start, ' ', end + 1 - start);
    }

  return sound;
}

/* TEXT, tidy. What Anki speaks is not printed, so it counts only where there is nothing else. */
static char *
drop_speech (char *text)
{
  g_autofree char *spoken = NULL;
  char *printed;

  for (char *start, *end = text;
       (start = strstr (end, SPEECH_START)) != NULL && (end = strstr (start, SPEECH_END)) != NULL;)
    {
      *end = '\0';
      if (spoken == NULL && strchr (start, ']') != NULL)
        spoken = mm_cell_tidy (strchr (start, ']') + 1);
      memset (start, ' ', end + strlen (SPEECH_END) - start);
    }
  printed = mm_cell_tidy (text);

  return printed != NULL ? printed : g_steal_pointer (&spoken);
}

static MmCell
read_field (const char *source, const MmAnkiContext *context)
{
  g_auto (MmHtml) html = context->html ? mm_html_read (source) : (MmHtml){ g_strdup (source) };
  MmCell field = { .picture = find_media (context, html.picture) };

  field.sound = take_sounds (html.text, context);
  if (field.sound == NULL)
    field.sound = find_media (context, html.sound);
  field.text = drop_speech (html.text);

  if (html.has_formula || (context->from_anki && has_latex (source)))
    field.fault = mm_cell_get_formula_fault ();
  else if (html.n_pictures > 0 && context->media == NULL && field.text == NULL)
    field.fault = _ ("A side is only a picture, which the text does not hold.");
  if (html.n_pictures > 1 && field.picture != NULL)
    mm_notes_add (context->notes,
                  _ ("Where a field has several pictures, only the first is read."));

  return field;
}

/* The length of an opening such as "{{c2::" or "{{c1,2::" at P, or 0. */
static gsize
measure_opening (const char *p)
{
  gsize length =
      strncmp (p, "{{c", 3) == 0 && g_ascii_isdigit (p[3]) ? 3 + strspn (p + 3, "0123456789,") : 0;

  return length > 0 && strncmp (p + length, "::", 2) == 0 ? length + 2 : 0;
}

/* The least of the numbers in the OPENING that is at least FROM. G_MAXUINT if there is none. */
static guint
find_number (const char *opening, guint from)
{
  guint64 least = G_MAXUINT;

  for (const char *p = opening + 2; *p != ':'; p += 1 + strspn (p + 1, "0123456789"))
    if (g_ascii_isdigit (p[1]) && g_ascii_strtoull (p + 1, NULL, 10) >= from)
      least = MIN (least, g_ascii_strtoull (p + 1, NULL, 10));

  return least;
}

/* The same for all the deletions in SOURCE. */
static guint
find_deletion (const char *source, guint from)
{
  guint least = G_MAXUINT;

  for (const char *p = strstr (source, "{{c"); p != NULL; p = strstr (p + 1, "{{c"))
    if (measure_opening (p) > 0)
      least = MIN (least, find_number (p, from));

  return least;
}

/* Parts SOURCE into what is SHOWN, with a gap or a hint for deletion WANTED, and what is HIDDEN
 * there. Other deletions show, without their hints. */
static void
split_cloze (const char *source, guint wanted, GString *shown, GString *hidden)
{
  guint depth = 0;
  guint hidden_from = 0; /* the depth of the wanted deletion, while within it */
  const char *hint = NULL;

  for (const char *p = source; *p != '\0';)
    {
      gsize length = measure_opening (p);

      if (length > 0)
        {
          depth++;
          if (hidden_from == 0 && find_number (p, wanted) == wanted)
            {
              hidden_from = depth;
              g_string_append (hidden, hidden->len > 0 ? ", " : "");
            }
        }
      else if (depth > 0 && strncmp (p, "}}", 2) == 0)
        {
          if (depth == hidden_from && hint != NULL && hint < p)
            g_string_append_printf (shown, "[%.*s]", (int) (p - hint), hint);
          else if (depth == hidden_from)
            g_string_append (shown, "…");
          hidden_from = depth-- == hidden_from ? 0 : hidden_from;
          hint = NULL;
          length = 2;
        }
      else if (depth > 0 && hint == NULL && strncmp (p, "::", 2) == 0)
        {
          length = 2;
          hint = p + 2;
        }
      else if (hint == NULL)
        g_string_append_c (hidden_from > 0 ? hidden : shown, *p);
      p += MAX (length, 1);
    }
}

static gboolean
is_field (const MmTable *table, guint column)
{
  return table->roles[column] < MM_COLUMN_DECK;
}

/* The two sides take the first two columns that are fields. */
static void
add_cloze_row (MmTable *table, guint number, const MmCell *cells, const MmCell *sides)
{
  guint n_set = 0;

  for (guint column = 0; column < MM_TABLE_COLUMNS; column++)
    if (!is_field (table, column))
      mm_table_set_cell (table, column, &cells[column]);
    else if (n_set < 2)
      mm_table_set_cell (table, column, &sides[n_set++]);
  mm_table_end_row (table, number, 1);
}

/* CELLS are the note's other fields. Anki plays their sound with the deletion. */
static void
add_clozes (MmTable *table,
            guint number,
            const char *source,
            const MmCell *cells,
            const MmAnkiContext *context)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint wanted = find_deletion (source, 0);

  for (guint n = 0; wanted != G_MAXUINT && n < MAX_CLOZES && !table->overflows; n++)
    {
      g_autoptr (GString) shown = g_string_new (NULL);
      g_autoptr (GString) hidden = g_string_new (NULL);
      MmCell sides[2];

      split_cloze (source, wanted, shown, hidden);
      wanted = find_deletion (source, wanted + 1);
      /* "c1,2" can make the same card twice. */
      if (!g_hash_table_add (seen, g_strdup (shown->str)))
        continue;

      sides[0] = read_field (shown->str, context);
      sides[1] = read_field (hidden->str, context);
      for (guint column = 0; column < MM_TABLE_COLUMNS && sides[1].sound == NULL; column++)
        sides[1].sound = cells[column].sound;
      add_cloze_row (table, number, cells, sides);
      /* A text that is longer than two sides is too long for every deletion. */
      if (sides[0].text != NULL && sides[0].picture == NULL &&
          g_utf8_strlen (sides[0].text, -1) > 2 * MM_MAX_SIDE_CHARS)
        wanted = G_MAXUINT;
      field_clear (&sides[0]);
      field_clear (&sides[1]);
    }
}

/* Anki's own has shapes for its deletions, and the add-on a mask for each card. */
static gboolean
is_image_occlusion (char *const *fields, guint n_fields)
{
  for (guint i = 0; i < n_fields; i++)
    if (fields[i] != NULL && (strstr (fields[i], "::image-occlusion:") != NULL ||
                              strstr (fields[i], "-Q.svg\"") != NULL))
      return TRUE;

  return FALSE;
}

/* A field that only adds furigana to an earlier one is that one's reading. */
static MmCell
read_column (const char *source,
             const char *plain,
             const MmCell *cells,
             guint column,
             const MmAnkiContext *context)
{
  MmCell field = read_field (plain, context);

  for (guint i = 0; i < column && field.text != NULL && strlen (plain) < strlen (source); i++)
    if (g_strcmp0 (cells[i].text, field.text) == 0)
      {
        g_autofree char *kana = resolve_furigana (source, TRUE);

        field_clear (&field);
        return read_field (kana, context);
      }

  return field;
}

void
mm_anki_note_add (MmTable *table,
                  guint number,
                  char *const *fields,
                  guint n_fields,
                  const MmAnkiContext *context)
{
  MmCell cells[MM_TABLE_COLUMNS] = { 0 };
  g_autofree char *cloze = NULL;

  n_fields = MIN (n_fields, MM_TABLE_COLUMNS);
  if (is_image_occlusion (fields, n_fields))
    {
      mm_notes_pass_over (context->notes, table->subject, number,
                          _ ("Image occlusion cannot be shown on a card."));
      return;
    }

  for (guint column = 0; column < n_fields; column++)
    {
      const char *source = fields[column];
      g_autofree char *plain = NULL;

      if (source != NULL && context->from_anki && strchr (source, '[') != NULL)
        {
          plain = resolve_furigana (source, FALSE);
          source = plain;
        }

      if (source == NULL || !is_field (table, column))
        cells[column].text = mm_cell_tidy (fields[column]);
      else if (cloze == NULL && find_deletion (source, 0) != G_MAXUINT)
        cloze = g_strdup (source);
      else
        cells[column] = read_column (fields[column], source, cells, column, context);
    }

  if (cloze == NULL)
    {
      for (guint column = 0; column < n_fields; column++)
        mm_table_set_cell (table, column, &cells[column]);
      mm_table_end_row (table, number, 1);
    }
  else if (strlen (cloze) <= MAX_CLOZE_BYTES)
    add_clozes (table, number, cloze, cells, context);
  else
    mm_notes_pass_over (context->notes, table->subject, number,
                        _ ("A side holds at most 200 characters."));

  for (guint column = 0; column < n_fields; column++)
    field_clear (&cells[column]);
}
