/* SPDX-License-Identifier: MIT */

#include <adwaita.h>

#include "base/mm-files.h"
#include "deck/mm-builtin-decks.h"
#include "pixels.h"
#include "ui/dialogs/mm-print-job.h"

/* tests/render holds the saved PDF to the ruler; this holds the printer's pages to that PDF. */
static void
test_a_printer_gets_the_pages_of_the_pdf (void)
{
  g_autoptr (MmDeck) deck = mm_builtin_decks_open ("letters");
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *printed = g_build_filename (folder, "printed.pdf", NULL);
  g_autofree char *saved = g_build_filename (folder, "saved.pdf", NULL);

  for (int letter = 0; letter < 2; letter++)
    {
      MmPaper paper = { deck, mm_palette_resolve (mm_palettes, FALSE, FALSE),
                        letter ? MM_PAPER_LETTER : MM_PAPER_A4, 42, TRUE };
      g_autoptr (GtkPrintOperation) operation = mm_print_operation_new (&paper);
      guint n_pages = mm_paper_count_pages (&paper);

      gtk_print_operation_set_export_filename (operation, printed);
      g_assert_cmpint (
          gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
          GTK_PRINT_OPERATION_RESULT_APPLY);
      g_assert_true (mm_paper_save_pdf (&paper, saved, NULL, NULL));

      g_assert_null (render_pdf (printed, n_pages));
      for (guint page = n_pages - 2; page < n_pages; page++)
        {
          g_autoptr (Picture) a = render_pdf (printed, page);
          g_autoptr (Picture) b = render_pdf (saved, page);

          g_assert_cmpfloat (difference (a, b, 3), <, 0.001);
        }
    }

  mm_files_remove (folder);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);

  g_test_add_func ("/print/a-printer-gets-the-pages-of-the-pdf",
                   test_a_printer_gets_the_pages_of_the_pdf);

  return g_test_run ();
}
