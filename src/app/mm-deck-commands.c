/* SPDX-License-Identifier: MIT */

#include "app/mm-deck-commands.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/mm-paths.h"
#include "deck/mm-builtin-decks.h"
#include "formats/mm-word-list.h"
#include "import/mm-import.h"
#include "import/mm-sprite-sheet.h"

/* What the command line calls each option of an import. */
static const char *const option_names[MM_N_IMPORT_OPTIONS] = {
  [MM_IMPORT_ENCODING] = "encoding",   [MM_IMPORT_WORKSHEET] = "worksheet",
  [MM_IMPORT_HIDDEN] = "hidden",       [MM_IMPORT_SEPARATOR] = "separator",
  [MM_IMPORT_HEADING] = "heading",     [MM_IMPORT_FIRST_SIDE] = "columns",
  [MM_IMPORT_SECOND_SIDE] = "columns",
};

static const char *
lookup (GVariantDict *options, const char *name)
{
  const char *value = NULL;

  if (name != NULL)
    g_variant_dict_lookup (options, name, "&s", &value);

  return value;
}

gboolean
mm_deck_commands_refuse_options (GVariantDict *options, GError **error)
{
  for (guint option = 0; option <= MM_N_IMPORT_OPTIONS; option++)
    {
      const char *name = option < MM_N_IMPORT_OPTIONS ? option_names[option] : "sheet";

      if (lookup (options, name) != NULL)
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       _ ("--%s goes with --check-deck"), name);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
refuse_value (const char *name, const char *value, const char *choices)
{
  g_autofree char *text =
      g_strdup_printf (_ ("--%s cannot be “%s”. The choices are: %s"), name, value, choices);

  g_printerr ("memory-match: %s\n", g_strdelimit (text, "\r\n", ' '));

  return FALSE;
}

static gboolean
set_yes_or_no (MmImport *import, MmImportOption option, GVariantDict *options)
{
  const char *value = lookup (options, option_names[option]);
  g_autofree char *lower = value != NULL ? g_ascii_strdown (value, -1) : NULL;

  if (value != NULL && !g_str_equal (lower, "yes") && !g_str_equal (lower, "no"))
    return refuse_value (option_names[option], value, "yes, no");

  mm_import_set_option (import, option, lower);

  return TRUE;
}

static gboolean
set_options (MmImport *import, GVariantDict *options)
{
  const char *separator = lookup (options, "separator");
  const char *columns = lookup (options, "columns");
  g_auto (GStrv) sides = columns != NULL ? g_strsplit (columns, ",", -1) : NULL;

  if (columns != NULL && g_strv_length (sides) != 1 && g_strv_length (sides) != 2)
    return refuse_value ("columns", columns, _ ("one or two numbers or headings, such as 2,3"));
  if (separator != NULL && strlen (separator) > MM_MAX_MARK_BYTES)
    return refuse_value ("separator", separator, _ ("a few characters, or tab"));

  mm_import_set_option (import, MM_IMPORT_ENCODING, lookup (options, "encoding"));
  mm_import_set_option (import, MM_IMPORT_WORKSHEET, lookup (options, "worksheet"));
  if (!set_yes_or_no (import, MM_IMPORT_HIDDEN, options))
    return FALSE;
  mm_import_set_option (import, MM_IMPORT_SEPARATOR,
                        separator != NULL ? mm_word_list_parse_mark (separator) : NULL);
  if (!set_yes_or_no (import, MM_IMPORT_HEADING, options))
    return FALSE;
  for (guint side = 0; sides != NULL && side < 2; side++)
    mm_import_set_option (import, MM_IMPORT_FIRST_SIDE + side,
                          sides[side] != NULL ? sides[side] : sides[0]);

  return TRUE;
}

static void
print_choices (const MmPlan *plan, GVariantDict *options)
{
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    if (plan->guesses[option].doubtful && lookup (options, option_names[option]) == NULL)
      {
        g_autofree char *text = mm_plan_describe_guess (plan, option);

        if (option_names[option] != NULL)
          /* Translators: such as "Separator: Comma", then the name of an option. */
          g_printerr (_ ("%s. --%s changes this.\n"), text, option_names[option]);
        else
          g_printerr ("%s\n", text);
      }
}

static MmDeck *
read_source (MmImport *import, const char *path, GVariantDict *options, GError **error)
{
  const char *sheet = lookup (options, "sheet");
  guint columns;
  guint rows;

  if (sheet != NULL)
    return mm_sprite_sheet_parse_grid (sheet, &columns, &rows, error)
               ? mm_import_cut_sprite_sheet (import, path, columns, rows, NULL, error)
               : NULL;
  if (!mm_import_open (import, (const char *const[]){ path, NULL }, error))
    return NULL;

  print_choices (mm_import_get_plan (import), options);

  return mm_import_finish (import, NULL, error);
}

int
mm_deck_commands_check (const char *path, GVariantDict *options)
{
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  g_autoptr (MmImport) import = mm_import_new (media);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = NULL;
  g_autoptr (GPtrArray) notes = NULL;

  if (!set_options (import, options))
    return MM_EXIT_USAGE;

  deck = read_source (import, path, options, &error);
  notes = mm_import_list_notes (import);
  for (guint i = 0; i < notes->len; i++)
    g_printerr ("%s\n", (const char *) notes->pdata[i]);

  if (deck == NULL)
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_printerr ("%s: %s\n", shown, error->message);
      if (error->domain == G_CONVERT_ERROR && lookup (options, "encoding") == NULL)
        g_printerr ("%s\n",
                    _ ("Give its encoding, as in --encoding=WINDOWS-1252 or --encoding=UTF-16."));
      if (lookup (options, "sheet") == NULL && mm_media_guess_kind (path) == MM_MEDIA_PICTURE &&
          notes->len == 0)
        g_printerr ("%s\n",
                    _ ("For a sprite sheet, give its columns and rows, as in --sheet=10x6."));

      return EXIT_FAILURE;
    }

  /* Not g_print(), which turns the names into guess marks where the locale is not UTF-8. */
  for (guint i = 0; i < mm_deck_get_n_pairs (deck); i++)
    printf ("%s\t%s\n", mm_deck_get_side (deck, i, 0)->name, mm_deck_get_side (deck, i, 1)->name);

  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
mm_deck_commands_list (void)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (MmDeckItem) item = g_list_model_get_item (G_LIST_MODEL (library), i);
      const char *id = mm_deck_item_get_id (item);
      g_autoptr (MmDeck) deck = mm_library_open (library, id, NULL);

      if (deck != NULL)
        printf ("%s\n", mm_builtin_decks_contain (id) ? id : mm_deck_item_get_title (item));
    }

  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
