/* SPDX-License-Identifier: MIT */

#include "import/mm-languages.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"

/* Each is named in English, in itself, and in the languages that most lists are written in. */
static const struct
{
  const char *tag;
  const char *title;
  const char *names;
} languages[] = {
  { "af", N_ ("Afrikaans"), "afrikaans" },
  { "ar", N_ ("Arabic"), "arabic العربية عربي arabisch arabe arabo" },
  { "bg", N_ ("Bulgarian"), "bulgarian български bulgarisch bulgare bulgaro" },
  { "bn", N_ ("Bengali"), "bengali bangla বাংলা" },
  { "ca", N_ ("Catalan"), "catalan català katalanisch" },
  { "cs", N_ ("Czech"), "czech čeština česky tschechisch tchèque checo ceco" },
  { "cy", N_ ("Welsh"), "welsh cymraeg walisisch gallois" },
  { "da", N_ ("Danish"), "danish dansk dänisch danois danés danese" },
  { "de", N_ ("German"),
    "german deutsch allemand alemán tedesco alemão duits niemiecki tysk tyska němčina немецкий "
    "almanca saksa német ドイツ語 德语" },
  { "el", N_ ("Greek"), "greek ελληνικά griechisch grec griego greco" },
  { "en", N_ ("English"),
    "english eng englisch anglais inglés inglese engels angielski engelsk engelska angličtina "
    "anglicky английский англійська ingilizce ingilizcesi englanti angol inggris engleză saesneg "
    "英語 英语 "
    "英文 영어" },
  { "eo", N_ ("Esperanto"), "esperanto" },
  { "es", N_ ("Spanish"),
    "spanish español castellano spanisch espagnol spagnolo espanhol spaans hiszpański spansk "
    "spanska испанский" },
  { "et", N_ ("Estonian"), "estonian eesti estnisch" },
  { "eu", N_ ("Basque"), "basque euskara euskera" },
  { "fa", N_ ("Persian"), "persian farsi فارسی persisch" },
  { "fi", N_ ("Finnish"), "finnish suomi finnisch finnois finska" },
  { "fr", N_ ("French"),
    "french français französisch francés francese frans francuski fransk franska французский" },
  { "ga", N_ ("Irish"), "irish gaeilge irisch" },
  { "he", N_ ("Hebrew"), "hebrew עברית hebräisch hébreu hebreo" },
  { "hi", N_ ("Hindi"), "hindi हिन्दी हिंदी" },
  { "hr", N_ ("Croatian"), "croatian hrvatski kroatisch croate" },
  { "hu", N_ ("Hungarian"), "hungarian magyar ungarisch hongrois húngaro" },
  { "id", N_ ("Indonesian"), "indonesian indonesisch" },
  { "is", N_ ("Icelandic"), "icelandic íslenska isländisch" },
  { "it", N_ ("Italian"), "italian italiano italienisch italien italiaans włoski итальянский" },
  { "ja", N_ ("Japanese"), "japanese kanji 日本語 japanisch japonais japonés giapponese японский" },
  { "ko", N_ ("Korean"), "korean hangul 한국어 koreanisch coréen coreano" },
  { "la", N_ ("Latin"), "latin latina latein latino latijn" },
  { "lt", N_ ("Lithuanian"), "lithuanian lietuvių litauisch" },
  { "lv", N_ ("Latvian"), "latvian latviešu lettisch" },
  { "nb", N_ ("Norwegian"), "norwegian norsk bokmål norwegisch norvégien noruego" },
  { "nl", N_ ("Dutch"), "dutch nederlands niederländisch néerlandais neerlandés olandese" },
  { "pl", N_ ("Polish"), "polish polski polnisch polonais polaco polacco польский" },
  { "pt", N_ ("Portuguese"), "portuguese português portugiesisch portugais portoghese" },
  { "ro", N_ ("Romanian"), "romanian română rumänisch roumain rumano" },
  { "ru", N_ ("Russian"), "russian русский russisch russe ruso russo rosyjski" },
  { "sk", N_ ("Slovak"), "slovak slovenčina slowakisch" },
  { "sl", N_ ("Slovenian"), "slovenian slovene slovenščina slowenisch" },
  { "sr", N_ ("Serbian"), "serbian srpski српски serbisch" },
  { "sv", N_ ("Swedish"), "swedish svenska schwedisch suédois sueco ruotsi" },
  { "sw", N_ ("Swahili"), "swahili kiswahili" },
  { "ta", N_ ("Tamil"), "tamil தமிழ்" },
  { "th", N_ ("Thai"), "thai ไทย" },
  { "tl", N_ ("Tagalog"), "tagalog filipino" },
  { "tr", N_ ("Turkish"), "turkish türkçe türkçesi türkisch turc turco" },
  { "uk", N_ ("Ukrainian"), "ukrainian українська ukrainisch ukrainien украинский" },
  { "ur", N_ ("Urdu"), "urdu اردو" },
  { "vi", N_ ("Vietnamese"), "vietnamese việt vietnamesisch" },
  { "zh", N_ ("Chinese"),
    "chinese mandarin hanzi simplified 中文 汉语 汉字 chinesisch chinois chino cinese китайский" },
};

char *
mm_languages_fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *parted = g_utf8_normalize (lower, -1, G_NORMALIZE_NFD);
  GString *folded = g_string_new (NULL);

  for (const char *p = parted; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      g_string_append_unichar (folded, g_utf8_get_char (p));

  return g_string_free (folded, FALSE);
}

gboolean
mm_languages_same_name (const char *name, const char *wanted)
{
  g_autofree char *tidy = mm_name_tidy (wanted);
  g_autofree char *a = name != NULL ? mm_languages_fold (name) : NULL;
  g_autofree char *b = tidy != NULL ? mm_languages_fold (tidy) : NULL;

  return a != NULL && g_strcmp0 (a, b) == 0;
}

const char *
mm_languages_find_name (const char *word)
{
  static GHashTable *tags;

  if (g_once_init_enter (&tags))
    {
      GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
        {
          g_auto (GStrv) names = g_strsplit (languages[i].names, " ", -1);

          g_hash_table_insert (table, mm_languages_fold (_ (languages[i].title)),
                               (char *) languages[i].tag);
          for (guint k = 0; names[k] != NULL; k++)
            g_hash_table_insert (table, mm_languages_fold (names[k]), (char *) languages[i].tag);
        }
      g_once_init_leave (&tags, table);
    }

  return g_hash_table_lookup (tags, word);
}

const char *
mm_languages_find_tag (const char *word)
{
  static const char *const codes[][2] = {
    { "chn", "zh" }, { "cz", "cs" },  { "deu", "de" }, { "esp", "es" }, { "fra", "fr" },
    { "fre", "fr" }, { "ger", "de" }, { "ita", "it" }, { "jp", "ja" },  { "jpn", "ja" },
    { "kor", "ko" }, { "kr", "ko" },  { "pol", "pl" }, { "rus", "ru" }, { "spa", "es" },
    { "swe", "sv" }, { "ua", "uk" },  { "vn", "vi" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    if (g_str_equal (codes[i][0], word))
      return codes[i][1];
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_equal (languages[i].tag, word))
      return languages[i].tag;

  return NULL;
}

const char *
mm_languages_get_tag (guint position)
{
  return position < G_N_ELEMENTS (languages) ? languages[position].tag : NULL;
}

const char *
mm_languages_get_title (const char *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_equal (languages[i].tag, tag))
      return _ (languages[i].title);

  return tag;
}
