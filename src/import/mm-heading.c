/* SPDX-License-Identifier: MIT */

#include "import/mm-heading.h"

#include "import/mm-languages.h"

#define MAX_WORDS 5

static const char *const vocabulary[] = {
  [MM_HEADING_PLAIN] = "column col field side text value name item entry language sprache langue "
                       "idioma card country capital "
                       "symbol element state singular plural infinitive past participle present "
                       "verb noun adjective synonym "
                       "antonym opposite abbreviation letter character traditional foreign native "
                       "source target spalte base form simple land hauptstadt pays capitale país "
                       "präsens präteritum perfekt infinitiv year event einzahl mehrzahl begriffe",
  [MM_HEADING_TERM] = "word term front question expression phrase vocab vocabulary headword lemma "
                      "prompt keyword concept wort "
                      "wörter begriff vokabel vorderseite frage mot terme recto palabra término "
                      "pregunta anverso parola termine "
                      "domanda palavra termo pergunta woord vraag słowo słówko slovo ord kelime "
                      "слово термин вопрос 単語 英単語 单词 單字 單詞 词语 生词 단어 vocabulario "
                      "vocabulaire vocabulário vokabeln wortschatz fråga soru pytanie otázka từ "
                      "vựng kata szó sana คำศัพท์ كلمة الكلمة",
  [MM_HEADING_MEANING] =
      "meaning definition translation back answer gloss response bedeutung übersetzung rückseite "
      "antwort "
      "traduction verso réponse sens significado traducción definición respuesta reverso "
      "traduzione "
      "significato risposta definizione tradução resposta definição vertaling betekenis antwoord "
      "tłumaczenie "
      "překlad översättning anlam перевод значение ответ определение 意味 释义 意思 翻译 뜻 和訳 "
      "訳 翻譯 解釋 의미 nghĩa arti svar cevap odpowiedź odpověď znaczenie význam переклад anlamı "
      "erklärung lösung explanation description jelentés käännös ความหมาย คำแปล معنى المعنى",
  [MM_HEADING_READING] = "reading pronunciation pinyin romaji romanization romanisation "
                         "transliteration transcription ipa phonetic "
                         "kana hiragana katakana furigana onyomi kunyomi jyutping zhuyin "
                         "aussprache lautschrift prononciation "
                         "pronunciación транскрипция 読み 拼音 音标",
  [MM_HEADING_NUMBER] = "id no nr num number index idx rank order key guid uuid row frequency freq "
                        "count serial sr sl nummer numéro 番号 序号",
  [MM_HEADING_GROUP] = "lesson unit chapter tag category topic theme level deck group week section "
                       "set module subject hsk jlpt cefr "
                       "lektion kapitel kategorie thema einheit leçon chapitre catégorie niveau "
                       "lección tema categoría nivel "
                       "unidad lezione урок тема",
  [MM_HEADING_ASIDE] = "note comment remark example sentence hint extra pos part speech type class "
                       "gender genus article artikel audio "
                       "sound image picture url link date page difficulty status context usage "
                       "mnemonic reverse notiz notizen "
                       "anmerkung beispiel beispielsatz hinweis wortart seite exemple remarque "
                       "genre ejemplo nota esempio пример",
};

static const char *const fillers[] = { "a",  "b",   "s",   "of",     "in",    "the",
                                       "to", "auf", "add", "bahasa", "tieng", "us",
                                       "gb", "br",  "cn",  "язык",   NULL };

static MmHeadingKind
look_up (const char *word)
{
  static GHashTable *kinds;
  g_autofree char *singular = NULL;

  if (g_once_init_enter (&kinds))
    {
      GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint kind = 0; kind < G_N_ELEMENTS (vocabulary); kind++)
        {
          g_auto (GStrv) words =
              g_strsplit (vocabulary[kind] != NULL ? vocabulary[kind] : "", " ", -1);

          for (guint i = 0; words[i] != NULL; i++)
            g_hash_table_insert (table, mm_languages_fold (words[i]), GUINT_TO_POINTER (kind));
        }
      g_once_init_leave (&kinds, table);
    }

  if (g_str_has_suffix (word, "s") && !g_hash_table_contains (kinds, word))
    singular = g_strndup (word, strlen (word) - 1);

  return GPOINTER_TO_UINT (g_hash_table_lookup (kinds, singular != NULL ? singular : word));
}

/* The runs of letters in TEXT, folded. "wordType" has two. */
static GStrv
split_words (const char *text)
{
  g_autoptr (GString) spaced = g_string_new (NULL);
  g_autofree char *folded = NULL;
  gunichar last = ' ';

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_isalpha (c) && !g_unichar_ismark (c))
        c = ' ';
      if (g_unichar_islower (last) && g_unichar_isupper (c))
        g_string_append_c (spaced, ' ');
      if (c != ' ' || last != ' ')
        g_string_append_unichar (spaced, c);
      last = c;
    }
  folded = mm_languages_fold (g_strchomp (spaced->str));

  return g_strsplit (folded, " ", MAX_WORDS + 1);
}

MmHeading
mm_heading_parse (const char *text)
{
  g_auto (GStrv) words = split_words (text != NULL ? text : "");
  MmHeading heading = { .sure = TRUE, .terse = TRUE };

  if (g_strcmp0 (text, "#") == 0 || g_strcmp0 (text, "№") == 0)
    return (MmHeading){ MM_HEADING_NUMBER, .sure = TRUE };
  if (g_strv_length (words) > MAX_WORDS)
    return (MmHeading){ 0 };

  for (guint i = 0; words[i] != NULL; i++)
    {
      const char *language = mm_languages_find_name (words[i]);
      MmHeadingKind kind = look_up (words[i]);

      if (g_strv_contains (fillers, words[i]))
        continue;

      if (language == NULL && kind == MM_HEADING_UNKNOWN)
        language = mm_languages_find_tag (words[i]);
      if (language != NULL)
        {
          kind = MM_HEADING_LANGUAGE;
          heading.language = heading.language != NULL ? heading.language : language;
        }
      heading.kind = MAX (heading.kind, kind);
      heading.sure &= kind != MM_HEADING_UNKNOWN;
      heading.terse &= strlen (words[i]) <= 2 || mm_languages_find_tag (words[i]) != NULL;
    }

  /* The "la" of "la maison" is not Latin. */
  if (!heading.sure && heading.language != NULL &&
      g_strv_contains ((const char *const *) words, heading.language))
    return (MmHeading){ 0 };
  heading.sure &= heading.kind != MM_HEADING_UNKNOWN;

  return heading;
}
