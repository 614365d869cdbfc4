/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-choose-files.h"

#include <glib/gi18n.h>

#include "formats/mm-export.h"
#include "import/mm-media.h"
#include "ui/widgets/mm-message-bar.h"

#define KEY "mm-file-chooser"

/* Belongs to its owner. */
typedef struct
{
  GtkFileChooserNative *native;
  MmChosenFunc chosen;
} Chooser;

static const struct
{
  const char *title;
  const char *filter;
  GtkFileChooserAction action;
} kinds[] = {
  [MM_CHOOSE_CARDS] = { N_ ("Import Files"), N_ ("Pictures, Sounds, Word Lists and Decks"),
                        GTK_FILE_CHOOSER_ACTION_OPEN },
  [MM_CHOOSE_FOLDER] = { N_ ("Import Folder"), NULL, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
  [MM_CHOOSE_SHEET] = { N_ ("Choose a Sprite Sheet"), N_ ("Pictures"),
                        GTK_FILE_CHOOSER_ACTION_OPEN },
  [MM_CHOOSE_PICTURE] = { N_ ("Choose a Picture"), N_ ("Pictures"), GTK_FILE_CHOOSER_ACTION_OPEN },
  [MM_CHOOSE_SOUND] = { N_ ("Choose a Sound"), N_ ("Sounds"), GTK_FILE_CHOOSER_ACTION_OPEN },
  [MM_CHOOSE_PDF] = { N_ ("Save as PDF"), NULL, GTK_FILE_CHOOSER_ACTION_SAVE },
  [MM_CHOOSE_TABLE] = { N_ ("Export Table"), NULL, GTK_FILE_CHOOSER_ACTION_SAVE },
  [MM_CHOOSE_EXPORT] = { N_ ("Export Deck"), NULL, GTK_FILE_CHOOSER_ACTION_SAVE },
};

static void
chooser_free (gpointer data)
{
  Chooser *chooser = data;

  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (chooser->native));
  g_object_unref (chooser->native);
  g_free (chooser);
}

GStrv
mm_get_paths (GtkWidget *owner, GListModel *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) == NULL)
        {
          mm_show_problem (owner,
                           _ ("Only files on this computer can be used. Download the file first."));
          return NULL;
        }
      g_strv_builder_add (paths, g_file_peek_path (file));
    }

  return g_list_model_get_n_items (files) > 0 ? g_strv_builder_end (paths) : NULL;
}

static void
response_cb (GtkWidget *owner, int response)
{
  Chooser *chooser = g_object_steal_data (G_OBJECT (owner), KEY);

  if (response == GTK_RESPONSE_ACCEPT)
    {
      g_autoptr (GListModel) files =
          gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser->native));
      g_auto (GStrv) paths = mm_get_paths (owner, files);

      if (paths != NULL)
        chooser->chosen (owner, (const char *const *) paths);
    }
  chooser_free (chooser);
}

static void
add_suffixes (GtkFileFilter *filter, const char *const *suffixes)
{
  for (guint i = 0; suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
}

/* KDE's portal does not know the type "image/" with a wildcard, so pictures go by suffix too. */
static void
add_filters (GtkFileChooser *files, MmChoose what)
{
  static const char *const pictures[] = { "avif", "bmp",  "gif",  "heic", "heif",
                                          "jfif", "jpeg", "jpg",  "jxl",  "png",
                                          "svg",  "tif",  "tiff", "webp", NULL };
  static const char *const documents[] = {
    "apkg", "colpkg", "csv", "h5p", "markdown", "md",   MM_DECK_EXTENSION,
    "ods",  "tab",    "tsv", "txt", "xlsm",     "xlsx", NULL
  };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (kinds[what].filter));
  if (what != MM_CHOOSE_SOUND)
    {
      gtk_file_filter_add_mime_type (filter, "image/*");
      add_suffixes (filter, pictures);
    }
  if (what == MM_CHOOSE_SOUND || what == MM_CHOOSE_CARDS)
    add_suffixes (filter, mm_media_get_sound_extensions ());
  if (what == MM_CHOOSE_CARDS)
    add_suffixes (filter, documents);
  gtk_file_chooser_add_filter (files, filter);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (files, all);
}

void
mm_choose_files (GtkWidget *owner, MmChoose what, const char *name, MmChosenFunc chosen)
{
  Chooser *chooser = g_new (Chooser, 1);
  GtkFileChooser *files;

  chooser->chosen = chosen;
  chooser->native =
      gtk_file_chooser_native_new (_ (kinds[what].title), GTK_WINDOW (gtk_widget_get_root (owner)),
                                   kinds[what].action, NULL, NULL);
  g_object_set_data_full (G_OBJECT (owner), KEY, chooser, chooser_free);
  g_signal_connect_object (chooser->native, "response", G_CALLBACK (response_cb), owner,
                           G_CONNECT_SWAPPED);

  files = GTK_FILE_CHOOSER (chooser->native);
  gtk_file_chooser_set_select_multiple (files, what == MM_CHOOSE_CARDS);
  if (kinds[what].filter != NULL)
    add_filters (files, what);
  if (name != NULL)
    gtk_file_chooser_set_current_name (files, name);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser->native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser->native));
}
