/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-decks-screen.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "base/mm-text.h"
#include "formats/mm-export.h"
#include "import/mm-media.h"
#include "speech/mm-deck-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/decks/mm-bin-page.h"
#include "ui/decks/mm-cover-page.h"
#include "ui/decks/mm-deck-page.h"
#include "ui/decks/mm-library-page.h"
#include "ui/decks/mm-paste.h"
#include "ui/decks/mm-preview-page.h"
#include "ui/decks/mm-sheet-page.h"
#include "ui/dialogs/mm-print.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-job-bar.h"

/* Is called for the chosen deck, once that can be opened at once. */
typedef void (*DeckFunc) (MmDecksScreen *self);

struct _MmDecksScreen
{
  GtkBox parent_instance; /* its children are the pages, and only the last shows */

  MmSession *session;
  MmPlayer *player;
  MmLibrary *library;
  MmLibraryPage *library_page;

  char *chosen; /* the id of the deck that the latest action was for */
  DeckFunc waiting;
  MmDeck *to_export;
  MmJob *restoring; /* weak */

  MmDeckImport *import;
  MmImportStop import_end;
  GtkWindow *question; /* about the import; weak */
};

G_DEFINE_FINAL_TYPE (MmDecksScreen, mm_decks_screen, GTK_TYPE_BOX)

/* Pages */

static gpointer
get_page (MmDecksScreen *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self));
}

static void
choose (MmDecksScreen *self, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->chosen);
  self->chosen = copy;
}

static void
enable_actions (MmDecksScreen *self, gboolean own, gboolean playable)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "decks.practise", playable);
  gtk_widget_action_set_enabled (widget, "decks.print", playable);
  gtk_widget_action_set_enabled (widget, "decks.export", own && playable);
  gtk_widget_action_set_enabled (widget, "decks.edit", own && playable);
  gtk_widget_action_set_enabled (widget, "decks.delete", own);
}

/* PAGE is a new one to lie over BELOW, or NULL to go back to BELOW. What lay over that goes. */
static void
turn_to (MmDecksScreen *self, gpointer below, gpointer page)
{
  GtkWidget *shown = page != NULL ? page : below;
  GtkWidget *old;

  if (shown == get_page (self))
    return;

  self->waiting = NULL;
  mm_compat_close_menus (GTK_WIDGET (self));
  enable_actions (self, TRUE, TRUE);
  mm_announce_new_page (GTK_WIDGET (self));
  if (mm_deck_edit_find_failed (self->library) == NULL)
    mm_dismiss_message (GTK_WIDGET (self));

  /* The new page has the focus before the old one goes; GTK would send it somewhere else. */
  if (page != NULL)
    gtk_box_insert_child_after (GTK_BOX (self), page, below);
  gtk_widget_set_visible (shown, TRUE);
  mm_focus (shown);
  gtk_widget_set_visible (below, page == NULL);
  while ((old = gtk_widget_get_next_sibling (shown)) != NULL)
    gtk_box_remove (GTK_BOX (self), old);
}

/* An import goes on by itself, unless it waits for an answer. */
static void
leave_import (MmDecksScreen *self)
{
  self->waiting = NULL;
  if (self->question != NULL)
    gtk_window_destroy (self->question);
  g_clear_weak_pointer (&self->question);

  if (self->import != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->import, self);
      mm_deck_import_leave (self->import);
      g_clear_object (&self->import);
    }
}

static void
open_page (MmDecksScreen *self, gpointer page)
{
  leave_import (self);
  turn_to (self, self->library_page, page);
}

static void
show_library (MmDecksScreen *self, const char *id)
{
  mm_library_refresh (self->library);
  if (id != NULL)
    mm_library_page_set_current (self->library_page, id);
  open_page (self, NULL);
}

/* The deck's page that is on show, or under a preview. Or NULL. */
static MmDeckPage *
find_deck_page (MmDecksScreen *self)
{
  GtkWidget *page = gtk_widget_get_next_sibling (GTK_WIDGET (self->library_page));

  return MM_IS_DECK_PAGE (page) ? MM_DECK_PAGE (page) : NULL;
}

/* Goes back to the deck's page that is open, which it returns, or else to the library. */
static MmDeckPage *
return_from_import (MmDecksScreen *self)
{
  MmDeckPage *deck_page = find_deck_page (self);

  leave_import (self);
  turn_to (self, deck_page != NULL ? GTK_WIDGET (deck_page) : GTK_WIDGET (self->library_page),
           NULL);

  return deck_page;
}

/* What is done with a deck */

static MmDeckItem *
find_own_item (MmDecksScreen *self)
{
  return mm_library_lookup (self->library, MM_SHELF_OWN, self->chosen);
}

static void
show_cover (MmDecksScreen *self)
{
  MmDeckItem *own = find_own_item (self);
  MmDeckItem *item =
      own != NULL ? own : mm_library_lookup (self->library, MM_SHELF_BUILT_IN, self->chosen);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmDeck) deck = mm_library_open (self->library, self->chosen, &error);
  g_autofree char *detail = deck != NULL ? mm_describe_deck (deck) : g_strdup (error->message);

  if (item == NULL)
    {
      mm_show_problem (GTK_WIDGET (self), detail);
      return;
    }

  open_page (self, mm_cover_page_new (item, detail, deck != NULL));
  enable_actions (self, own != NULL, deck != NULL);
  if (deck == NULL)
    mm_announce (GTK_WIDGET (self), detail);
}

/* A deck that cannot be edited has only its cover. */
static MmDeckPage *
show_deck (MmDecksScreen *self, MmDeckStart start)
{
  g_autoptr (MmDeckEdit) edit = mm_library_is_own_id (self->chosen)
                                    ? mm_deck_edit_open (self->library, self->chosen, NULL)
                                    : NULL;
  MmDeckPage *page = edit != NULL ? mm_deck_page_new (edit, self->player, start) : NULL;

  if (page == NULL)
    {
      show_cover (self);
      return NULL;
    }

  open_page (self, page);
  if (start != MM_DECK_AT_TITLE)
    mm_deck_page_introduce (page);

  return page;
}

static void
open_deck (MmDecksScreen *self)
{
  show_deck (self, MM_DECK_AT_PAIRS);
}

static gboolean
check_own (MmDecksScreen *self)
{
  if (!mm_library_is_own_id (self->chosen))
    mm_announce (GTK_WIDGET (self), _ ("A built-in deck cannot be changed."));

  return mm_library_is_own_id (self->chosen);
}

static void
rename_deck (MmDecksScreen *self)
{
  if (check_own (self))
    show_deck (self, MM_DECK_AT_TITLE);
}

/* Or else says why it cannot be played. */
static MmDeck *
open_playable (MmDecksScreen *self)
{
  g_autoptr (GError) error = NULL;
  MmDeck *deck = mm_library_open (self->library, self->chosen, &error);

  if (deck == NULL)
    mm_show_problem (GTK_WIDGET (self), error->message);

  return deck;
}

static void
deal (MmDecksScreen *self, MmVerb verb)
{
  g_autoptr (MmDeck) deck = open_playable (self);

  if (deck != NULL)
    mm_session_run (self->session, (MmCommand){ verb, .text = mm_deck_get_id (deck) });
}

static void
play (MmDecksScreen *self)
{
  deal (self, MM_VERB_PLAY_DECK);
}

static void
practise (MmDecksScreen *self)
{
  deal (self, MM_VERB_PRACTISE);
}

static void
print (MmDecksScreen *self)
{
  g_autoptr (MmDeck) deck = open_playable (self);

  if (deck != NULL)
    mm_print_deck (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), deck);
}

typedef struct
{
  MmDeck *deck;
  char *path;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  mm_deck_unref (export->deck);
  g_free (export->path);
  g_free (export);
}

static gboolean
write_export (MmJob *job, gpointer data, GError **error)
{
  const Export *export = data;

  return mm_export_deck (export->deck, export->path, job, error);
}

static void
export_to (gpointer data, const char *const *paths)
{
  MmDecksScreen *self = data;
  Export export = { g_steal_pointer (&self->to_export), g_strdup (paths[0]) };
  g_autoptr (MmJob) job =
      mm_job_start (write_export, g_memdup2 (&export, sizeof export), export_free);
  g_autofree char *base = g_filename_display_basename (paths[0]);
  g_autofree char *name = mm_isolate (base);
  g_autofree char *done = g_strdup_printf (_ ("Exported as “%s”."), name);

  mm_job_bar_show (GTK_WIDGET (self), job, _ ("Exporting"), done,
                   _ ("The deck could not be exported."));
}

static void
export_deck (MmDecksScreen *self)
{
  g_autoptr (MmDeck) deck = open_playable (self);
  g_autofree char *name =
      deck != NULL ? mm_files_name_for (mm_deck_get_title (deck), MM_DECK_EXTENSION) : NULL;

  if (deck == NULL)
    return;

  g_clear_pointer (&self->to_export, mm_deck_unref);
  self->to_export = g_steal_pointer (&deck);
  mm_choose_files (GTK_WIDGET (self), MM_CHOOSE_EXPORT, name, export_to);
}

static void
delete_deck (MmDecksScreen *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

  if (!check_own (self))
    return;

  show_library (self, self->chosen);
  mm_deck_edit_abandon (self->library, self->chosen);
  if (find_own_item (self) == NULL)
    return;

  title = mm_isolate (mm_deck_item_get_title (find_own_item (self)));
  if (mm_library_delete (self->library, self->chosen, &error))
    {
      text = g_strdup_printf (_ ("Deleted the deck “%s”."), title);
      mm_offer_undo (GTK_WIDGET (self), text, "decks.undo");
    }
  else
    {
      /* Translators: %s is a sentence that says why. */
      text = g_strdup_printf (_ ("The deck could not be deleted. %s"), error->message);
      mm_show_problem (GTK_WIDGET (self), text);
    }
}

/* A large deck is read first, by a job. */
static void
go_on (MmDecksScreen *self)
{
  g_autoptr (MmDecksScreen) held = g_object_ref (self);
  DeckFunc func = self->waiting;

  if (func != NULL && (func == delete_deck || mm_library_prepare (self->library, self->chosen)))
    {
      self->waiting = NULL;
      func (held);
    }
}

static void
use_deck (MmDecksScreen *self, const char *id, DeckFunc func)
{
  choose (self, id);
  self->waiting = func;
  go_on (self);
}

/* The bin */

static void
restored_cb (MmDecksScreen *self, const GError *error)
{
  if (error != NULL || !(get_page (self) == self->library_page || MM_IS_BIN_PAGE (get_page (self))))
    return;

  mm_withdraw_undo (GTK_WIDGET (self));
  show_library (self, self->chosen);
  mm_focus (GTK_WIDGET (self->library_page));
  mm_announce (GTK_WIDGET (self), _ ("The deck is back."));
}

static void
restore (MmDecksScreen *self, MmDeckItem *binned)
{
  g_autofree char *id = NULL;
  g_autoptr (MmJob) job = NULL;

  if (self->restoring != NULL)
    return;

  job = mm_library_restore (self->library, binned, &id);
  g_set_weak_pointer (&self->restoring, job);
  self->waiting = NULL;
  choose (self, id);
  g_signal_connect_object (job, "done", G_CALLBACK (restored_cb), self, G_CONNECT_SWAPPED);
}

static void
undo (MmDecksScreen *self)
{
  g_autoptr (MmDeckItem) latest =
      g_list_model_get_item (mm_library_get_shelf (self->library, MM_SHELF_BIN), 0);

  if (latest != NULL)
    restore (self, latest);
  else
    mm_announce (GTK_WIDGET (self), _ ("There is nothing to undo."));
}

static void
open_bin (MmDecksScreen *self)
{
  GtkWidget *page;

  if (g_list_model_get_n_items (mm_library_get_shelf (self->library, MM_SHELF_BIN)) == 0)
    return;

  page = mm_bin_page_new (self->library);
  g_signal_connect_swapped (page, "chosen", G_CALLBACK (restore), self);
  open_page (self, page);
  mm_announce (page, mm_bin_page_get_hint (MM_BIN_PAGE (page)));
}

/* New decks */

static void
show_imported (MmDecksScreen *self)
{
  g_autoptr (MmDeckImport) import = g_object_ref (self->import);
  const MmImported *imported = mm_deck_import_get_result (import);
  MmDeckPage *page = NULL;

  if (imported->exported)
    show_cover (self);
  else
    page = show_deck (self, MM_DECK_AT_PLAY);

  if (page != NULL)
    mm_deck_page_show_import (page, imported);
  if (self->import_end == MM_IMPORT_REPLACED)
    mm_announce (GTK_WIDGET (self), _ ("The deck is replaced, and the old one is in the bin."));
  if (self->import_end == MM_IMPORT_KNOWN)
    mm_announce (GTK_WIDGET (self), _ ("You already have this deck."));
}

static void
keep_both (MmDecksScreen *self)
{
  mm_deck_import_resolve (self->import, FALSE);
}

static void
replace (MmDecksScreen *self)
{
  mm_deck_import_resolve (self->import, TRUE);
}

static void
ask_about_version (MmDecksScreen *self, const char *id)
{
  g_autofree char *title =
      mm_isolate (mm_deck_item_get_title (mm_library_lookup (self->library, MM_SHELF_OWN, id)));
  g_autofree char *text = g_strdup_printf (_ ("You have another version of the deck “%s”."), title);
  const MmAlertButton buttons[] = {
    { _ ("_Keep Both"), G_CALLBACK (keep_both) },
    { _ ("_Replace"), G_CALLBACK (replace) },
    { _ ("_Cancel") },
    { NULL },
  };

  g_set_weak_pointer (&self->question, mm_alert_present (self, _ ("Replace Deck?"), text, buttons));
}

static void
show_plan (MmDecksScreen *self, const MmPlan *plan)
{
  if (MM_IS_PREVIEW_PAGE (get_page (self)))
    mm_preview_page_show (get_page (self), plan);
  else
    turn_to (self, get_page (self), mm_preview_page_new (self->import, plan));
  mm_preview_page_introduce (get_page (self));
}

static void
import_stopped_cb (MmDecksScreen *self, MmImportStop why)
{
  const MmImported *imported = mm_deck_import_get_result (self->import);

  self->import_end = why;
  if (why == MM_IMPORT_HAS_PLAN)
    {
      show_plan (self, mm_deck_import_get_plan (self->import));
    }
  else if (why == MM_IMPORT_HAS_VERSION)
    {
      ask_about_version (self, imported->deck_id);
    }
  else if (find_deck_page (self) != NULL && why == MM_IMPORT_ADDED)
    {
      mm_deck_page_show_import (return_from_import (self), imported);
    }
  else if (why != MM_IMPORT_FAILED)
    {
      use_deck (self, imported->deck_id, show_imported);
    }
  else if (MM_IS_PREVIEW_PAGE (get_page (self)))
    {
      return_from_import (self);
    }
  else
    {
      leave_import (self);
    }
}

/* On a deck's page, the pairs join that deck. */
static MmDeckImport *
begin_import (MmDecksScreen *self)
{
  MmDeckPage *deck_page = find_deck_page (self);

  leave_import (self);
  self->import = mm_deck_import_new (self->library,
                                     deck_page != NULL ? mm_deck_page_get_edit (deck_page) : NULL);
  g_signal_connect_swapped (self->import, "stopped", G_CALLBACK (import_stopped_cb), self);

  return self->import;
}

static void
cut_cb (MmDecksScreen *self, const char *path, guint columns, guint rows)
{
  if (self->import == NULL)
    mm_deck_import_cut_sheet (begin_import (self), path, columns, rows);
}

static void
take_sheet (gpointer self, const char *const *paths)
{
  GtkWidget *page = mm_sheet_page_new (paths[0]);

  g_signal_connect_swapped (page, "cut", G_CALLBACK (cut_cb), self);
  open_page (self, page);
}

/* One picture alone makes a deck only as a sheet. */
static void
take_files (gpointer self, const char *const *paths)
{
  MmDeckPage *deck_page = return_from_import (self);

  if (mm_paths_are_one_medium (paths) && deck_page != NULL)
    mm_deck_page_add_file (deck_page, paths[0]);
  else if (mm_paths_are_one_medium (paths) && mm_media_guess_kind (paths[0]) == MM_MEDIA_PICTURE)
    take_sheet (self, paths);
  else
    mm_deck_import_open_files (begin_import (self), paths);
}

static void
take_list (gpointer self, const char *text)
{
  return_from_import (self);
  mm_deck_import_open_text (begin_import (self), text);
}

static void
begin_deck (MmDecksScreen *self)
{
  g_autoptr (MmDeckEdit) edit = mm_deck_edit_new_deck (self->library);

  choose (self, mm_deck_get_id (mm_deck_edit_get_deck (edit)));
  open_page (self, mm_deck_page_new (edit, self->player, MM_DECK_AT_TITLE));
}

static void
take_picture (gpointer self, GBytes *png)
{
  if (return_from_import (self) == NULL)
    begin_deck (self);
  mm_deck_page_add_png (find_deck_page (self), png);
}

static void
choose_files (MmDecksScreen *self)
{
  mm_choose_files (GTK_WIDGET (self), MM_CHOOSE_CARDS, NULL, take_files);
}

static void
choose_folder (MmDecksScreen *self)
{
  mm_choose_files (GTK_WIDGET (self), MM_CHOOSE_FOLDER, NULL, take_files);
}

static void
choose_sheet (MmDecksScreen *self)
{
  mm_choose_files (GTK_WIDGET (self), MM_CHOOSE_SHEET, NULL, take_sheet);
}

/* The widget */

static const struct
{
  const char *name;
  void (*func) (MmDecksScreen *self);
  gboolean is_for_deck;
  guint key; /* with Ctrl */
} actions[] = {
  { "decks.open", open_deck, TRUE },
  { "decks.edit", open_deck, TRUE },
  { "decks.rename", rename_deck, TRUE },
  { "decks.play", play, TRUE },
  { "decks.practise", practise, TRUE },
  { "decks.print", print, TRUE },
  { "decks.export", export_deck, TRUE },
  { "decks.delete", delete_deck, TRUE },
  { "decks.new", begin_deck, .key = GDK_KEY_n },
  { "decks.files", choose_files, .key = GDK_KEY_o },
  { "decks.folder", choose_folder },
  { "decks.sheet", choose_sheet },
  { "decks.bin", open_bin },
  { "decks.undo", undo },
};

static void
action_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MmDecksScreen *self = MM_DECKS_SCREEN (widget);
  const char *id = get_page (self) == self->library_page
                       ? mm_library_page_get_current (self->library_page)
                       : self->chosen;
  guint i = 0;

  while (!g_str_equal (actions[i].name, name))
    i++;

  if (!actions[i].is_for_deck)
    actions[i].func (self);
  else if (id != NULL)
    use_deck (self, id, actions[i].func);
}

static void
take_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree const char **paths = g_variant_get_bytestring_array (parameter, NULL);

  take_files (widget, paths);
}

/* Ctrl+Z would otherwise bring back a game. */
static gboolean
no_undo_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  mm_announce (widget, _ ("There is nothing to undo."));

  return GDK_EVENT_STOP;
}

/* Jobs may go on when the screen has gone. */
static void
mm_decks_screen_unroot (GtkWidget *widget)
{
  MmDecksScreen *self = MM_DECKS_SCREEN (widget);

  leave_import (self);
  g_signal_handlers_disconnect_by_data (self->library, self);
  if (self->restoring != NULL)
    g_signal_handlers_disconnect_by_data (self->restoring, self);
  g_clear_weak_pointer (&self->restoring);

  GTK_WIDGET_CLASS (mm_decks_screen_parent_class)->unroot (widget);
}

static void
mm_decks_screen_finalize (GObject *object)
{
  MmDecksScreen *self = MM_DECKS_SCREEN (object);

  g_free (self->chosen);
  g_clear_pointer (&self->to_export, mm_deck_unref);
  g_object_unref (self->player);

  G_OBJECT_CLASS (mm_decks_screen_parent_class)->finalize (object);
}

static void
mm_decks_screen_class_init (MmDecksScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_decks_screen_finalize;
  widget_class->unroot = mm_decks_screen_unroot;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, action_cb);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, GDK_CONTROL_MASK,
                                             actions[i].name, NULL);
    }

  /* For files that were dropped on a part of a page that cannot use them. */
  gtk_widget_class_install_action (widget_class, "decks.take", "aay", take_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "win.start-page",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, no_undo_cb, NULL);
}

static void
mm_decks_screen_init (MmDecksScreen *self)
{
  static const MmPasteFuncs paste = { take_files, take_picture, take_list };

  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "mm-decks");
  mm_paste_install (GTK_WIDGET (self), &paste);
}

GtkWidget *
mm_decks_screen_new (MmSession *session, MmProfiles *profiles)
{
  MmDecksScreen *self = g_object_new (MM_TYPE_DECKS_SCREEN, NULL);

  self->session = session;
  self->player = g_object_ref (mm_profiles_get_player (profiles));
  self->library = mm_player_get_library (self->player);

  /* Before the covers, so that a deck that is waited for is read before theirs. */
  g_signal_connect_swapped (self->library, "prepared", G_CALLBACK (go_on), self);
  mm_library_refresh (self->library);
  g_object_unref (mm_library_tidy (self->library, g_get_real_time ()));

  self->library_page = mm_library_page_new (self->library);
  mm_library_page_set_current (self->library_page, mm_player_get_preferences (self->player)->deck);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->library_page));

  return GTK_WIDGET (self);
}

void
mm_decks_screen_apply (GtkWidget *screen, const MmUpdate *update)
{
  if (update->changes & MM_CHANGE_PAGE)
    mm_focus (get_page (MM_DECKS_SCREEN (screen)));
}

gboolean
mm_decks_screen_go_back (GtkWidget *screen)
{
  MmDecksScreen *self = MM_DECKS_SCREEN (screen);
  GtkWidget *page = get_page (self);
  gboolean is_library = MM_IS_LIBRARY_PAGE (page);
  gboolean cancelled;

  if ((MM_IS_DECK_PAGE (page) && mm_deck_page_go_back (MM_DECK_PAGE (page))) ||
      (MM_IS_PREVIEW_PAGE (page) && mm_preview_page_go_back (MM_PREVIEW_PAGE (page))))
    return TRUE;

  cancelled = self->import != NULL && mm_deck_import_cancel (self->import);
  if (cancelled || MM_IS_PREVIEW_PAGE (page))
    return_from_import (self);
  else if (!is_library)
    show_library (self, self->chosen);

  if (cancelled)
    mm_announce (screen, _ ("The import was cancelled."));

  return cancelled || !is_library;
}

void
mm_decks_screen_finish (GtkWidget *screen)
{
  MmDecksScreen *self = MM_DECKS_SCREEN (screen);

  if (find_deck_page (self) != NULL)
    mm_deck_page_finish (find_deck_page (self));
  if (self->import != NULL)
    mm_deck_import_leave (self->import);
}

void
mm_decks_screen_import (MmDecksScreen *self, GFile **files, guint n_files)
{
  g_autoptr (GListStore) store = g_list_store_new (G_TYPE_FILE);
  g_auto (GStrv) paths = NULL;

  show_library (self, NULL);
  g_list_store_splice (store, 0, 0, (gpointer *) files, n_files);
  paths = mm_get_paths (GTK_WIDGET (self), G_LIST_MODEL (store));
  if (paths != NULL)
    take_files (self, (const char *const *) paths);
}
