/* SPDX-License-Identifier: MIT */

#include "ui/progress/mm-progress-page.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "base/mm-text.h"
#include "store/mm-csv.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/pages/mm-page.h"
#include "ui/progress/mm-progress-views.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-columns.h"
#include "ui/widgets/mm-job-bar.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-page-header.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-text-row.h"

#define WIDTH 936

/* A shorter wait passes in silence, as its words would only be cut off. */
#define PATIENCE_MS 500

typedef struct
{
  const char *title;
  MmProfileId who; /* or MM_ALL_PROFILES */
  MmJob *job;      /* that measures, or has measured, what it shows */
  GtkWidget *scroller;
  AdwBin *content;
  GtkWidget *last_focus; /* in the view underneath; weak */
} View;

struct _MmProgressPage
{
  AdwBin parent_instance;

  GtkWidget *header;
  MmPicker *who;
  GtkMenuButton *menu;
  GtkBox *boxes;

  MmProfiles *profiles;
  GQueue views; /* the one on show is the head */
  guint patience_id;
  GtkWindow *alert; /* weak */
};

G_DEFINE_FINAL_TYPE (MmProgressPage, mm_progress_page, ADW_TYPE_BIN)

static View *
get_view (MmProgressPage *self)
{
  return g_queue_peek_head (&self->views);
}

static const MmProgress *
get_progress (MmProgressPage *self)
{
  return mm_progress_get_result (get_view (self)->job)->pdata[0];
}

static const char *
get_name (MmProgressPage *self)
{
  const MmProfile *profile = mm_profiles_lookup (self->profiles, get_view (self)->who);

  return profile != NULL ? profile->name : _ ("Everyone");
}

static gboolean
can_practise (MmProgressPage *self)
{
  return get_view (self)->who == mm_profiles_get_current (self->profiles)->id;
}

static void
drop_focus (MmProgressPage *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static void
show_view (MmProgressPage *self)
{
  View *view = get_view (self);

  gtk_widget_set_visible (view->scroller, TRUE);
  g_object_set (self->header, "title", view->title, NULL);
  mm_picker_set_value (self->who, g_variant_new_uint32 (view->who));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "progress.clear", view->who != MM_ALL_PROFILES);
}

/* Covers the view on show with an empty one. */
static void
push_view (MmProgressPage *self, const char *title, MmProfileId who, MmJob *job)
{
  View *view = g_new0 (View, 1);
  GtkWidget *clamp;

  *view = (View){ title, who, g_object_ref (job), .content = ADW_BIN (adw_bin_new ()) };
  clamp = g_object_new (ADW_TYPE_CLAMP, "child", view->content, "maximum-size", WIDTH,
                        "tightening-threshold", WIDTH, NULL);
  view->scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE,
      "hexpand", TRUE, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL), NULL);
  gtk_widget_add_css_class (view->scroller, "mm-progress");

  g_set_weak_pointer (&view->last_focus,
                      gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  drop_focus (self);
  if (get_view (self) != NULL)
    gtk_widget_set_visible (get_view (self)->scroller, FALSE);

  g_queue_push_head (&self->views, view);
  gtk_box_append (self->boxes, view->scroller);
  show_view (self);
}

static void
pop_view (MmProgressPage *self)
{
  View *view = g_queue_pop_head (&self->views);

  if (!mm_job_is_done (view->job))
    {
      mm_job_cancel (view->job);
      g_signal_handlers_disconnect_by_data (view->job, self);
      g_clear_handle_id (&self->patience_id, g_source_remove);
    }

  gtk_box_remove (self->boxes, view->scroller);
  g_clear_weak_pointer (&view->last_focus);
  g_object_unref (view->job);
  g_free (view);
}

/* A listener hears the view's title, and whose it is, as the focus enters it. */
static void
fill_view (MmProgressPage *self, GtkWidget *content)
{
  View *view = get_view (self);
  g_autoptr (GString) name = g_string_new (view->title);
  GtkWidget *group = mm_columns_new ();

  if (mm_profiles_get_n (self->profiles) > 1)
    mm_add_item (name, ", ", g_strdup (get_name (self)));
  mm_set_spoken_name (group, name->str);
  mm_columns_append (group, content);

  drop_focus (self);
  adw_bin_set_child (view->content, group);
  mm_focus_first (group);
}

static void
show_wait_cb (gpointer data)
{
  MmProgressPage *self = data;
  const char *text = _ ("Reading the history…");
  GtkWidget *spinner = g_object_new (GTK_TYPE_SPINNER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "spinning", TRUE, NULL);
  GtkWidget *row = mm_text_row_new_with (mm_labels_new (spinner, text, NULL), NULL, text);

  self->patience_id = 0;
  g_object_set (row, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  fill_view (self, row);
}

static void
measured_cb (MmProgressPage *self)
{
  const GPtrArray *players = mm_progress_get_result (get_view (self)->job);

  g_clear_handle_id (&self->patience_id, g_source_remove);
  if (get_view (self)->who == MM_ALL_PROFILES)
    fill_view (self, mm_everyone_view_new (players, self->profiles));
  else
    fill_view (self, mm_overview_new (get_progress (self), can_practise (self)));
}

static void
push_player (MmProgressPage *self, MmProfileId who)
{
  g_autoptr (MmJob) job = mm_progress_measure (mm_profiles_copy_histories (self->profiles, who));

  push_view (self, _ ("Progress"), who, job);
  g_signal_connect_swapped (job, "done", G_CALLBACK (measured_cb), self);
  self->patience_id = g_timeout_add_once (PATIENCE_MS, show_wait_cb, self);
}

/* In place of all views. A player who has gone gives way to the one who plays. */
static void
show_player (MmProgressPage *self, MmProfileId who)
{
  if (who != MM_ALL_PROFILES && mm_profiles_lookup (self->profiles, who) == NULL)
    who = mm_profiles_get_current (self->profiles)->id;

  drop_focus (self);
  while (get_view (self) != NULL)
    pop_view (self);
  push_player (self, who);
}

static void
who_picked_cb (MmProgressPage *self, GVariant *id)
{
  show_player (self, g_variant_get_uint32 (id));
}

static void
list_players (MmProgressPage *self)
{
  mm_picker_clear (self->who);
  mm_picker_add (self->who, g_variant_new_uint32 (MM_ALL_PROFILES), _ ("Everyone"), NULL);
  mm_picker_add_profiles (self->who, self->profiles);
  gtk_widget_set_visible (GTK_WIDGET (self->who), mm_profiles_get_n (self->profiles) > 1);

  if (get_view (self) != NULL)
    show_player (self, mm_profiles_get_current (self->profiles)->id);
}

static void
player_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  push_player (MM_PROGRESS_PAGE (widget), g_variant_get_uint32 (id));
}

static void
games_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmProgressPage *self = MM_PROGRESS_PAGE (widget);

  push_view (self, _ ("Latest Games"), get_view (self)->who, get_view (self)->job);
  fill_view (self, mm_games_view_new (get_progress (self)));
}

static void
decks_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmProgressPage *self = MM_PROGRESS_PAGE (widget);

  push_view (self, _ ("Decks and Bests"), get_view (self)->who, get_view (self)->job);
  fill_view (self, mm_decks_view_new (get_progress (self), can_practise (self)));
}

static void export(MmProgressPage *self, MmCsvTable table, const char *path)
{
  g_autoptr (MmJob) job = mm_csv_export (
      mm_profiles_copy_histories (self->profiles, get_view (self)->who), table, path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *done = g_strdup_printf (_ ("Exported as “%s”."), name);

  mm_job_bar_show (GTK_WIDGET (self), job, _ ("Exporting the table"), done,
                   _ ("The table could not be exported."));
}

static void
games_file_cb (gpointer self, const char *const *paths)
{
  export(self, MM_CSV_GAMES, paths[0]);
}

static void
pairs_file_cb (gpointer self, const char *const *paths)
{
  export(self, MM_CSV_HARD_PAIRS, paths[0]);
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gboolean games = g_str_equal (action, "progress.export-games");
  /* Translators: the names of files; %s is a player's name. */
  g_autofree char *title = g_strdup_printf (games ? _ ("%s, games") : _ ("%s, hard pairs"),
                                            get_name (MM_PROGRESS_PAGE (widget)));
  g_autofree char *name = mm_files_name_for (title, "csv");

  mm_choose_files (widget, MM_CHOOSE_TABLE, name, games ? games_file_cb : pairs_file_cb);
}

static void
clear_confirmed_cb (MmProgressPage *self)
{
  MmProfileId who = get_view (self)->who;

  mm_store_clear_history (mm_player_get_store (mm_profiles_get_player_of (self->profiles, who)));
  show_player (self, who);
}

static void
focus_view (MmProgressPage *self)
{
  drop_focus (self);
  gtk_widget_child_focus (GTK_WIDGET (get_view (self)->content), GTK_DIR_TAB_FORWARD);
}

static void
clear_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmProgressPage *self = MM_PROGRESS_PAGE (widget);
  g_autofree char *name = mm_isolate (get_name (self));
  /* Translators: %s is a player's name. */
  g_autofree char *title = g_strdup_printf (_ ("Clear the History of %s?"), name);
  const MmAlertButton buttons[] = {
    { _ ("_Cancel"), G_CALLBACK (focus_view) },
    { _ ("C_lear"), G_CALLBACK (clear_confirmed_cb), TRUE },
    { NULL },
  };

  g_set_weak_pointer (
      &self->alert,
      mm_alert_present (self, mm_profiles_get_n (self->profiles) > 1 ? title : _ ("Clear History?"),
                        _ ("Every finished game, best time, star and hard pair will be "
                           "forgotten. This cannot be undone."),
                        buttons));
}

static void
mm_progress_page_dispose (GObject *object)
{
  MmProgressPage *self = MM_PROGRESS_PAGE (object);

  if (self->alert != NULL)
    gtk_window_destroy (self->alert);
  g_clear_weak_pointer (&self->alert);
  while (get_view (self) != NULL)
    pop_view (self);

  G_OBJECT_CLASS (mm_progress_page_parent_class)->dispose (object);

  g_clear_object (&self->profiles);
}

static void
mm_progress_page_class_init (MmProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_progress_page_dispose;

  gtk_widget_class_install_action (widget_class, "progress.player", "u", player_cb);
  gtk_widget_class_install_action (widget_class, "progress.games", NULL, games_cb);
  gtk_widget_class_install_action (widget_class, "progress.decks", NULL, decks_cb);
  gtk_widget_class_install_action (widget_class, "progress.export-games", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "progress.export-pairs", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "progress.clear", NULL, clear_cb);

  g_type_ensure (MM_TYPE_PAGE);
  g_type_ensure (MM_TYPE_PAGE_HEADER);
  g_type_ensure (MM_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/progress/mm-progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProgressPage, header);
  gtk_widget_class_bind_template_child (widget_class, MmProgressPage, who);
  gtk_widget_class_bind_template_child (widget_class, MmProgressPage, menu);
  gtk_widget_class_bind_template_child (widget_class, MmProgressPage, boxes);
  gtk_widget_class_bind_template_callback (widget_class, who_picked_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_progress_page_init (MmProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  mm_picker_set_title (self->who, _ ("Show"));
  mm_name_icon_button (GTK_WIDGET (self->menu), _ ("Export or Clear"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->menu)));
}

GtkWidget *
mm_progress_page_new (MmSession *session, MmProfiles *profiles)
{
  MmProgressPage *self = g_object_new (MM_TYPE_PROGRESS_PAGE, NULL);

  self->profiles = g_object_ref (profiles);
  g_signal_connect_object (profiles, "changed", G_CALLBACK (list_players), self, G_CONNECT_SWAPPED);
  list_players (self);

  return GTK_WIDGET (self);
}

void
mm_progress_page_apply (GtkWidget *page, const MmUpdate *update)
{
  MmProgressPage *self = MM_PROGRESS_PAGE (page);

  if (get_view (self) == NULL)
    show_player (self, mm_profiles_get_current (self->profiles)->id);
}

gboolean
mm_progress_page_go_back (GtkWidget *page)
{
  MmProgressPage *self = MM_PROGRESS_PAGE (page);
  GtkWidget *focus;

  if (self->views.length < 2)
    return FALSE;

  focus = get_view (self)->last_focus;
  drop_focus (self);
  pop_view (self);
  show_view (self);
  if (focus == NULL || !gtk_widget_grab_focus (focus))
    focus_view (self);

  return TRUE;
}
