/* SPDX-License-Identifier: MIT */

/* Prints the import figures in docs/performance.md. Each time is the median of its runs. Lists are
 * timed by the processor's clock, which other work disturbs less. */

#include "fixtures.h"

#include <sys/resource.h>
#include <time.h>

#include "formats/mm-pixbuf.h"

#define N_PHOTOS 200

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_seconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static double
measure (void (*job) (const char *argument), const char *argument, clockid_t clock, guint n_runs)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < n_runs; i++)
    {
      double start = get_seconds (clock);
      double seconds;

      job (argument);
      seconds = get_seconds (clock) - start;
      g_array_append_val (times, seconds);
    }
  g_array_sort (times, compare_times);

  return g_array_index (times, double, n_runs / 2);
}

static void
run_import (const char *path)
{
  g_auto (Outcome) outcome = import_path (path);

  g_assert_no_error (outcome.error);
  g_assert_cmpstr (outcome.notes, ==, "");
}

static void
load_scaled (const char *folder)
{
  for (guint i = 0; i < N_PHOTOS; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.jpg", folder, i);
      g_autoptr (GdkPixbuf) pixbuf =
          gdk_pixbuf_new_from_file_at_size (path, MM_PICTURE_SIZE, MM_PICTURE_SIZE, NULL);

      g_assert_nonnull (pixbuf);
    }
}

/* Enlarged noise, which gives a JPEG about as large as a camera's. */
static void
write_photos (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GdkPixbuf) noise = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1000, 750);
  g_autoptr (GdkPixbuf) photo = NULL;
  guint8 *pixels = gdk_pixbuf_get_pixels (noise);

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (noise); i++)
    pixels[i] = g_rand_int (rand);
  photo = gdk_pixbuf_scale_simple (noise, 4000, 3000, GDK_INTERP_BILINEAR);

  for (guint i = 0; i < N_PHOTOS; i++)
    {
      g_autofree char *path = g_strdup_printf ("photos/%u.jpg", i);
      g_autoptr (GdkPixbuf) mark = gdk_pixbuf_new_subpixbuf (photo, (int) i * 16, 0, 16, 64);

      gdk_pixbuf_fill (mark, 0xffffffff);
      write_pixbuf (path, photo);
    }
}

static double
get_processor_time (struct rusage *usage)
{
  getrusage (RUSAGE_SELF, usage);

  return (double) (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
         (double) (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

static void
test_photos (void)
{
  struct rusage usage;
  double work[3];
  double loading;
  double importing;

  write_photos ();
  work[0] = get_processor_time (&usage);
  loading = measure (load_scaled, "photos", CLOCK_MONOTONIC, 1);
  work[1] = get_processor_time (&usage);
  importing = measure (run_import, "photos", CLOCK_MONOTONIC, 1);
  work[2] = get_processor_time (&usage);

  g_test_message ("200 photos: import %.1f s, gdk-pixbuf alone %.1f s, ratio %.2f", importing,
                  loading, importing / loading);
  g_test_message ("In processor time the ratio is %.2f; peak memory %ld MiB",
                  (work[2] - work[1]) / (work[1] - work[0]), usage.ru_maxrss / 1024);
}

static double
measure_words (guint n_pairs)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_pairs; i++)
    g_string_append_printf (text, "word %05u,Wort %05u\n", i, i);
  write_text ("words.csv", text->str);

  return measure (run_import, "words.csv", CLOCK_PROCESS_CPUTIME_ID, 21);
}

static void
test_words (void)
{
  double few = measure_words (2000);
  double many = measure_words (20000);

  g_test_message ("20,000 word pairs: %.2f ms, 2,000: %.2f ms, ratio %.1f", many * 1000, few * 1000,
                  many / few);
}

static void
run_import_with_notes (const char *path)
{
  g_auto (Outcome) outcome = import_path (path);

  assert_holds (outcome.notes, "2000 lines are passed over");
}

static void
test_notes (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 4001; i++)
    g_string_append_printf (text, i % 2 == 0 ? "word %u\tWort %u\n" : "word %u %u\n", i, i);
  write_text ("gaps.txt", text->str);

  g_test_message ("2,001 pairs and 2,000 lines to note: %.1f ms",
                  measure (run_import_with_notes, "gaps.txt", CLOCK_PROCESS_CPUTIME_ID, 21) * 1000);
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);
  fixtures_add ("/benchmark/photos", test_photos);
  fixtures_add ("/benchmark/words", test_words);
  fixtures_add ("/benchmark/notes", test_notes);

  return fixtures_run ();
}
