/* SPDX-License-Identifier: MIT */

#include "formats/mm-h5p.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "formats/mm-html.h"
#include "formats/mm-json.h"

static char *
get_text (JsonNode *object, const char *member)
{
  const char *html = mm_json_get_string (object, member);
  g_autofree char *text = html != NULL ? mm_html_decode (html) : NULL;

  return mm_name_tidy (text);
}

/* NULL if FILE has none. */
static const char *
get_path (JsonNode *file)
{
  const char *path = mm_json_get_string (file, "path");

  return path != NULL && *path != '\0' ? path : NULL;
}

static gboolean
is_url (const char *path)
{
  return path != NULL && (g_uri_peek_scheme (path) != NULL || g_str_has_prefix (path, "//"));
}

/* A list offers one sound in several formats; any that is in the archive will do. */
static JsonNode *
choose_audio (JsonNode *list)
{
  JsonNode *chosen = NULL;

  for (guint i = 0; i < mm_json_get_length (list); i++)
    {
      JsonNode *file = mm_json_get_element (list, i);

      if (get_path (file) != NULL && (chosen == NULL || is_url (get_path (chosen))))
        chosen = file;
    }

  return chosen;
}

static gboolean
read_path (JsonNode *file, const char *folder, char **name, GError **error)
{
  const char *path = get_path (file);

  if (is_url (path))
    {
      g_autofree char *url = mm_name_tidy (path);

      return mm_refuse (error, _ ("It uses the web address %s, and the game fetches nothing."),
                        url);
    }
  if (path == NULL)
    return TRUE;

  *name = g_strconcat (folder != NULL ? folder : "", folder != NULL ? "/" : "", "content/",
                       g_str_has_prefix (path, "./") ? path + 2 : path, NULL);
  if (g_str_has_suffix (*name, "#tmp"))
    *strrchr (*name, '#') = '\0';

  return folder == NULL || strstr (*name + strlen (folder), "/../") == NULL ||
         mm_refuse (error, _ ("It names a file outside the game’s folder."));
}

/* Adds such as "A. Painter, CC BY 4.0" to PARTS. */
static void
add_credit (GPtrArray *parts, JsonNode *file)
{
  JsonNode *copyright = mm_json_get_member (file, "copyright");
  g_autofree char *author = get_text (copyright, "author");
  g_autofree char *licence = get_text (copyright, "license");
  g_autofree char *version = get_text (copyright, "version");
  g_autofree char *source = get_text (copyright, "source");

  if (author != NULL)
    g_ptr_array_add (parts, g_steal_pointer (&author));
  /* "U" stands for undisclosed. */
  if (licence != NULL && !g_str_equal (licence, "U"))
    g_ptr_array_add (parts, g_strjoin (" ", licence, version, NULL));
  if (source != NULL)
    g_ptr_array_add (parts, g_steal_pointer (&source));
}

static gboolean
read_media (MmSide *side, JsonNode *image, JsonNode *audio, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  add_credit (parts, image);
  add_credit (parts, audio);
  if (parts->len > 0)
    {
      g_ptr_array_add (parts, NULL);
      side->credit = g_strjoinv (", ", (char **) parts->pdata);
    }

  return read_path (image, folder, &side->picture, error) &&
         read_path (audio, folder, &side->sound, error);
}

/* Empty if the card has none. */
static char *
name_first_side (JsonNode *card)
{
  char *name = get_text (card, "imageAlt");

  if (name == NULL)
    name = get_text (card, "description");

  return name != NULL ? name : g_strdup ("");
}

static gboolean
add_card (MmDeck *deck, JsonNode *card, const char *folder, GError **error)
{
  /* In version 1.0 a card is its image. */
  JsonNode *image = get_path (card) != NULL ? card : mm_json_get_member (card, "image");
  JsonNode *match = mm_json_get_member (card, "match");
  JsonNode *match_audio = choose_audio (mm_json_get_member (card, "matchAudio"));
  gboolean alike = get_path (match) == NULL && match_audio == NULL;
  g_auto (MmSide) first = { 0 };
  g_auto (MmSide) second = { 0 };

  if (!read_media (&first, image, choose_audio (mm_json_get_member (card, "audio")), folder,
                   error) ||
      !read_media (&second, match, match_audio, folder, error))
    return FALSE;
  if (first.picture == NULL && first.sound == NULL)
    return mm_refuse (error, _ ("It has no picture and no sound."));

  first.name = name_first_side (card);
  second.name = alike ? NULL : get_text (card, "matchAlt");
  if (second.name == NULL)
    second.name = g_strdup (first.name);

  mm_deck_add_pair (deck, &first, alike ? NULL : &second);

  return TRUE;
}

static gboolean
check_package (JsonNode *manifest, GBytes *content, GError **error)
{
  g_autofree char *library = get_text (manifest, "mainLibrary");

  if (library == NULL)
    return mm_refuse (error, _ ("This H5P file does not say that it is a Memory Game."));
  if (!g_str_equal (library, "H5P.MemoryGame"))
    return mm_refuse (error, _ ("This H5P file holds %s, not a Memory Game."), library);
  if (content == NULL)
    return mm_refuse (error, _ ("This H5P file has no cards: content/content.json is missing."));

  return TRUE;
}

MmDeck *
mm_h5p_parse (GBytes *manifest,
              GBytes *content,
              const char *folder,
              const char *title,
              MmNotes *notes,
              GError **error)
{
  g_autoptr (JsonNode) package = mm_json_parse (manifest, error);
  g_autofree char *own_title = get_text (package, "title");
  g_autoptr (JsonNode) game = NULL;
  JsonNode *cards;
  MmDeck *deck;

  if (package == NULL || !check_package (package, content, error))
    return NULL;

  game = mm_json_parse (content, error);
  cards = mm_json_get_member (game, "cards");
  if (game == NULL || !mm_limits_check_pairs (mm_json_get_length (cards), error))
    return NULL;

  deck = mm_deck_new ("", title, MM_LETTERING_WORDS);
  if (own_title != NULL && mm_limits_check_text (own_title, NULL))
    mm_deck_set_title (deck, own_title);

  for (guint i = 0; i < mm_json_get_length (cards); i++)
    {
      g_autoptr (GError) cause = NULL;

      if (!add_card (deck, mm_json_get_element (cards, i), folder, &cause))
        mm_notes_pass_over (notes, MM_SUBJECT_CARD, i + 1, cause->message);
    }

  return deck;
}
