/* SPDX-License-Identifier: MIT */

#include "formats/mm-unsupported.h"

#include <glib/gi18n.h>

#include "deck/mm-limits.h"

static const struct
{
  const char *extensions; /* each between spaces */
  const char *start;      /* a regular expression for the first bytes */
  const char *entry;      /* of its archive */
  const char *sentence;
} formats[] = {
  { " pdf ", "%PDF-", NULL,
    N_ ("This is a PDF document, which the game does not read. Copy the list from it, and paste "
        "that into the Decks page.") },
  { " doc docx ", NULL, "word/document.xml",
    N_ ("This is a Word document, which the game does not read. Copy the list from it, and paste "
        "that into the Decks page.") },
  { " rtf ", "\\{\\\\rtf", NULL,
    N_ ("This is a rich text document, which the game does not read. Save it as plain text, or "
        "copy the list and paste it into the Decks page.") },
  { " ppt pptx odp key ", NULL, "ppt/presentation.xml",
    N_ ("This is a presentation, which the game does not read. Export its slides as pictures, or "
        "copy a list from it and paste that into the Decks page.") },
  { " xls xlsb ", "\\xD0\\xCF\\x11\\xE0", "xl/workbook.bin",
    N_ ("This is a binary Office file, such as .xls or one with a password, which the game does "
        "not read. Save it as .xlsx or CSV, with no password.") },
  { " numbers pages ", NULL, "Index/Document.iwa",
    N_ ("This is a Numbers or Pages document, which the game does not read. Export it as Excel or "
        "CSV.") },
  { " odt ", NULL, "content.xml",
    N_ ("This is an OpenDocument file but not a spreadsheet, so the game does not read it. Copy "
        "the list from it, and paste that into the Decks page.") },
  { " gsheet gdoc ", NULL, NULL,
    N_ ("This is only a link to a Google document. Download the document as Excel or CSV.") },
  { " html htm ", "(?i)\\s*<(!doctype html|html)", NULL,
    N_ ("This is a web page, which the game does not read. Copy the list from it, and paste that "
        "into the Decks page.") },
  { " xml kvtml fods ", "<\\?xml", NULL,
    N_ ("This is an XML file, which the game does not read. Export the list as CSV from the "
        "program that made it.") },
  { " json jsonl yaml yml ", "\\s*(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:", NULL,
    N_ ("This is a JSON or YAML file, which the game does not read. Export the list as CSV from "
        "the program that made it.") },
  { " anki2 anki21 db sqlite ", "SQLite format", NULL,
    N_ ("This is a database, which the game does not read. From Anki, export the deck as an .apkg "
        "package.") },
  { " 7z rar tar gz tgz bz2 xz ", "7z\\xBC\\xAF|Rar!|\\x1F\\x8B", NULL,
    N_ ("This is a packed archive. Unpack it, and import the file or the folder.") },
  { " mp4 mov mkv avi wma 3gp amr aiff ", NULL, NULL,
    N_ ("This is a video, or a kind of sound that the game does not play. Convert it to Ogg, MP3, "
        "FLAC or WAV.") },
};

gboolean
mm_unsupported_check_file (const char *start, const char *extension, GError **error)
{
  g_autofree char *word = g_strdup_printf (" %s ", extension);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (strstr (formats[i].extensions, word) != NULL)
      return mm_refuse (error, "%s", _ (formats[i].sentence));

  if (g_str_has_prefix (start, "\xEF\xBB\xBF"))
    start += 3;
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].start != NULL &&
        g_regex_match_simple (formats[i].start, start, G_REGEX_RAW | G_REGEX_ANCHORED, 0))
      return mm_refuse (error, "%s", _ (formats[i].sentence));

  return TRUE;
}

gboolean
mm_unsupported_check_archive (GHashTable *entries, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].entry != NULL && g_hash_table_contains (entries, formats[i].entry))
      return mm_refuse (error, "%s", _ (formats[i].sentence));

  return TRUE;
}
