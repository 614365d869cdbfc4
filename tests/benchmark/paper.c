/* SPDX-License-Identifier: MIT */

/* paper PHOTO N: saves a PDF of N copies of a JPEG, each in a file of its own, and prints its
 * figures.
 */

#include <glib/gstdio.h>
#include <sys/resource.h>

#include "base/mm-files.h"
#include "render/mm-paper.h"

int
main (int argc, char **argv)
{
  guint n_photos = (guint) g_ascii_strtoull (argv[2], NULL, 10);
  g_autoptr (GBytes) jpeg = mm_files_read (argv[1], G_MAXINT, NULL);
  g_autoptr (MmDeck) deck = mm_deck_new ("photos", "Photos", MM_LETTERING_WORDS);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *pdf = g_build_filename (folder, "cards.pdf", NULL);
  MmPaper paper = { deck, mm_palette_resolve (mm_palettes, FALSE, FALSE), MM_PAPER_A4, 60, TRUE };
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  GStatBuf file;
  gint64 start;

  for (guint i = 0; i < n_photos; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.jpg", folder, i);

      mm_files_write (path, jpeg, NULL);
      mm_deck_add_pair (deck, &(MmSide){ .name = path, .picture = path }, NULL);
    }

  start = g_get_monotonic_time ();
  mm_paper_save_pdf (&paper, pdf, NULL, &error);
  g_assert_no_error (error);
  g_print ("seconds\t%f\n", (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);

  getrusage (RUSAGE_SELF, &usage);
  g_stat (pdf, &file);
  g_print ("memory\t%f\n", (double) usage.ru_maxrss / 1024);
  g_print ("pdf\t%f\n", (double) file.st_size / 1e6);
  g_print ("photos\t%f\n", (double) g_bytes_get_size (jpeg) * n_photos / 1e6);
  mm_files_remove (folder);

  return EXIT_SUCCESS;
}
