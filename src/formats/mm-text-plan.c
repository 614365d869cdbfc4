/* SPDX-License-Identifier: MIT */

#include "formats/mm-text-plan.h"

#include <glib/gi18n.h>

#include "formats/mm-pairs.h"
#include "formats/mm-separator.h"
#include "formats/mm-word-list.h"

static const char *const encodings[][2] = {
  { "UTF-8", N_ ("Unicode (UTF-8)") },
  { "WINDOWS-1252", N_ ("Western European (Windows-1252)") },
  { "UTF-16", N_ ("Unicode (UTF-16)") },
  { "WINDOWS-1250", N_ ("Central European (Windows-1250)") },
  { "WINDOWS-1251", N_ ("Cyrillic (Windows-1251)") },
  { "WINDOWS-1253", N_ ("Greek (Windows-1253)") },
  { "WINDOWS-1254", N_ ("Turkish (Windows-1254)") },
  { "WINDOWS-1255", N_ ("Hebrew (Windows-1255)") },
  { "WINDOWS-1256", N_ ("Arabic (Windows-1256)") },
  { "WINDOWS-1257", N_ ("Baltic (Windows-1257)") },
  { "WINDOWS-1258", N_ ("Vietnamese (Windows-1258)") },
  { "WINDOWS-874", N_ ("Thai (Windows-874)") },
  { "CP932", N_ ("Japanese (Shift JIS)") },
  { "GB18030", N_ ("Simplified Chinese (GB18030)") },
  { "BIG5", N_ ("Traditional Chinese (Big5)") },
  { "CP949", N_ ("Korean (EUC-KR)") },
  { "MACINTOSH", N_ ("Western European (Mac OS Roman)") },
};

static const char *const separators[][2] = {
  { "\t", N_ ("Tab") },
  { ",", N_ ("Comma") },
  { ";", N_ ("Semicolon") },
  { MM_DASH, N_ ("Dash") },
  { "-", N_ ("Any hyphen") },
  { "=", N_ ("Equals sign") },
  { ":", N_ ("Colon") },
  { "|", N_ ("Vertical bar") },
  { " / ", N_ ("Slash") },
  { " ", N_ ("Space") },
  { "  ", N_ ("Several spaces") },
  { "\n", N_ ("Line break") },
  { "", N_ ("None: two cards alike") },
};

void
mm_text_plan (GBytes *bytes, const char *title, const MmAnswers *answers, MmPlan *plan)
{
  const char *encoding = answers->values[MM_ASK_ENCODING];
  g_autofree char *text = mm_word_list_decode (bytes, encoding, &plan->error);
  g_autoptr (GPtrArray) book = mm_book_new ();
  g_autofree char *mark = NULL;
  g_autofree char *quoted = NULL;
  gboolean doubtful;

  if (text == NULL || encoding != NULL)
    {
      mm_plan_ask (plan, MM_ASK_ENCODING, _ ("Encoding"), encoding != NULL ? encoding : "UTF-8",
                   FALSE);
      for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
        mm_plan_offer (plan, MM_ASK_ENCODING, encodings[i][0], _ (encodings[i][1]), NULL);
    }
  if (text == NULL)
    return;

  mark = mm_word_list_read (text, answers->values[MM_ASK_SEPARATOR], book, plan->notes, &doubtful);
  g_clear_pointer (&text, g_free);

  mm_plan_ask (plan, MM_ASK_SEPARATOR, _ ("Separator"), mark, doubtful);
  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    mm_plan_offer (plan, MM_ASK_SEPARATOR, separators[i][0], _ (separators[i][1]), NULL);
  /* Translators: a mark that separates the sides of a list. */
  quoted = g_strdup_printf (_ ("“%s”"), mark);
  mm_plan_offer (plan, MM_ASK_SEPARATOR, mark, quoted, NULL);

  mm_pairs_plan (book, title, answers, plan);
}

GBytes *
mm_text_plan_join (GPtrArray *book)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean doubtful = FALSE;
  MmSeparator separator;

  for (guint i = 0; i < book->len; i++)
    {
      const MmTable *table = book->pdata[i];

      if (table->n_columns > 1 || table->overflows || table->has_headings ||
          (text->len > 0 && table->n_columns > 0))
        return NULL;
      for (guint row = 0; row < table->rows->len; row++)
        g_string_append_printf (text, "%s\n", mm_table_get_row (table, row)->cells[0].text);
    }

  /* A comma within a cell is only a comma. */
  separator = mm_separator_guess (text->str, NULL, &doubtful);

  return strchr ("\t,", *separator.mark) == NULL ? g_string_free_to_bytes (g_steal_pointer (&text))
                                                 : NULL;
}
