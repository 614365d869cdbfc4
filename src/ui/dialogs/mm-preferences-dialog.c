/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-preferences-dialog.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-difficulty.h"
#include "round/mm-scan.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-compat.h"
#include "ui/dialogs/mm-key-rows.h"
#include "ui/dialogs/mm-preference-tiles.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

struct _MmPreferencesDialog
{
  MmDialog parent_instance;

  GtkBox *column;
  GtkWidget *pages;
  MmPicker *difficulty;
  AdwPreferencesGroup *palettes;
  MmPicker *rules;
  GtkWidget *miss_row;
  MmPicker *miss_time;
  AdwPreferencesGroup *aids;
  GtkRange *volume;
  GtkBox *switch_rows;
  MmPicker *scanning;
  GtkWidget *scan_row;
  MmPicker *scan_time;
  MmPicker *switch_hold;
  GtkBox *key_rows;

  GSettings *settings;
  MmKeyRows *keys;
};

G_DEFINE_FINAL_TYPE (MmPreferencesDialog, mm_preferences_dialog, MM_TYPE_DIALOG)

/* In the template, each switch has its setting's key for an id. */
static const char *const switches[] = { "show-names", "remove-found",  "show-clock", "read-aloud",
                                        "brief",      "sound-effects", "mono",       "tab-wraps" };

static void
new_game_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))),
                              "win.new-game", NULL);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
update_cb (MmDialog *self, const MmUpdate *update)
{
  MmMessageBar *messages = mm_dialog_get_messages (self);

  if (update->changes & MM_CHANGE_DEFERRED && !mm_message_bar_is_showing (messages))
    mm_message_bar_show (messages, _ ("This applies to the next game"),
                         _ ("This applies to the next game. Press Control+N to start one"),
                         _ ("New Game"), "preferences.new-game");
}

static void
mm_preferences_dialog_dispose (GObject *object)
{
  MmPreferencesDialog *self = MM_PREFERENCES_DIALOG (object);

  g_clear_object (&self->keys);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mm_preferences_dialog_parent_class)->dispose (object);
}

static void
mm_preferences_dialog_class_init (MmPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_preferences_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "preferences.new-game", NULL, new_game_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK,
                                       "preferences.new-game", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, column);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, palettes);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, miss_row);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, miss_time);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, aids);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, volume);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, switch_rows);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, scanning);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, scan_row);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, scan_time);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, switch_hold);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, key_rows);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switches[i], FALSE, 0);
}

static void
mm_preferences_dialog_init (MmPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_compat_speak_slider (self->volume);
}

static void
add_difficulties (MmPicker *picker)
{
  for (const MmOption *option = mm_difficulties; option->nick != NULL; option++)
    {
      g_autofree char *pairs = mm_phrase_pairs ((guint) option->amount);

      mm_picker_add (picker, g_variant_new_string (option->nick), _ (option->title),
                     option->amount > 0 ? pairs : _ ("Set its pairs on the start page"));
    }
}

/* TENTHS of a second end with 0. */
static void
add_times (MmPicker *picker, const guint *tenths)
{
  for (; *tenths != 0; tenths++)
    {
      double seconds = *tenths / 10.0;
      /* Translators: a time with a fraction, such as 1.5. */
      g_autofree char *fraction = g_strdup_printf (_ ("%.1f seconds"), seconds);
      g_autofree char *whole = mm_phrase_duration ((gint64) *tenths * 100);

      mm_picker_add (picker, g_variant_new_double (seconds), *tenths % 10 == 0 ? whole : fraction,
                     NULL);
    }
}

static void
add_choices (MmPreferencesDialog *self)
{
  static const guint waits[] = { 5, 10, 15, 20, 25, 30, 40, 50, 70, 100, 0 };
  static const guint holds[] = { 1, 2, 3, 5, 7, 10, 15, 20, 0 };

  add_difficulties (self->difficulty);
  mm_picker_add_table (self->rules, mm_rule_sets);
  /* Translators: a miss stays up for as long as the rule set says. */
  mm_picker_add (self->miss_time, g_variant_new_double (0), C_ ("time", "Standard"), NULL);
  add_times (self->miss_time, waits);
  mm_picker_add_table (self->scanning, mm_scannings);
  add_times (self->scan_time, waits);
  mm_picker_add (self->switch_hold, g_variant_new_double (0), C_ ("hold time", "Off"),
                 _ ("Filters out accidental presses"));
  add_times (self->switch_hold, holds);
}

static int
find_state (GAction *action, const MmOption *table)
{
  g_autoptr (GVariant) nick = g_action_get_state (action);

  return mm_option_find (table, g_variant_get_string (nick, NULL));
}

/* A row that does not apply is dimmed and stays in its place, so that nothing jumps. */
static void
dim_miss_row (GtkWidget *row, GParamSpec *pspec, GAction *rules)
{
  gtk_widget_set_sensitive (row, find_state (rules, mm_rule_sets) != MM_RULES_HOLD);
}

static void
dim_scan_row (GtkWidget *row, GParamSpec *pspec, GAction *scanning)
{
  gtk_widget_set_sensitive (row, find_state (scanning, mm_scannings) == MM_SCANNING_ONE);
}

/* Difficulty and rules show what is in force, which the command line may have set. */
static void
bind_settings (MmPreferencesDialog *self, MmPlayer *player)
{
  g_autoptr (GAction) difficulty = mm_player_create_action (player, "difficulty");
  g_autoptr (GAction) rules = mm_player_create_action (player, "rules");
  g_autoptr (GAction) scanning = g_settings_create_action (self->settings, "scanning");

  mm_picker_set_action (self->difficulty, difficulty);
  mm_picker_set_action (self->rules, rules);
  mm_picker_set_action (self->scanning, scanning);
  mm_picker_bind (self->miss_time, self->settings, "miss-time");
  mm_picker_bind (self->scan_time, self->settings, "scan-time");
  mm_picker_bind (self->switch_hold, self->settings, "switch-hold");
  g_settings_bind (self->settings, "volume", gtk_range_get_adjustment (self->volume), "value",
                   G_SETTINGS_BIND_DEFAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (
        self->settings, switches[i],
        gtk_widget_get_template_child (GTK_WIDGET (self), MM_TYPE_PREFERENCES_DIALOG, switches[i]),
        "active", G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_object (rules, "notify::state", G_CALLBACK (dim_miss_row), self->miss_row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (scanning, "notify::state", G_CALLBACK (dim_scan_row), self->scan_row,
                           G_CONNECT_SWAPPED);
  dim_miss_row (self->miss_row, NULL, rules);
  dim_scan_row (self->scan_row, NULL, scanning);
}

static void
add_keys (MmPreferencesDialog *self)
{
  GtkWidget *link = mm_link_row_new (mm_label_new (_ ("Board Keys"), NULL), _ ("Board Keys"));

  self->keys = mm_key_rows_new (MM_DIALOG (self), self->settings);
  mm_key_rows_add_switches (self->keys, self->switch_rows);
  g_signal_connect_object (link, "clicked", G_CALLBACK (mm_key_rows_push_page), self->keys,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->key_rows, link);
}

void
mm_preferences_dialog_present (GtkWindow *parent, MmSession *session, MmProfiles *profiles)
{
  MmPreferencesDialog *self = g_object_new (MM_TYPE_PREFERENCES_DIALOG, NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);
  g_autofree char *name = mm_isolate (mm_profiles_get_current (profiles)->name);
  /* Translators: %s is a player's name. */
  g_autofree char *title = g_strdup_printf (_ ("Preferences for %s"), name);

  if (mm_profiles_get_n (profiles) > 1)
    gtk_window_set_title (GTK_WINDOW (self), title);

  self->settings = g_object_ref (mm_player_get_settings (player));
  gtk_box_prepend (self->column, mm_page_tiles_new (self->pages));
  adw_preferences_group_add (self->palettes, mm_palette_tiles_new (self->settings));
  adw_preferences_group_add (self->aids, mm_aid_tiles_new (self->settings));
  add_choices (self);
  add_keys (self);
  bind_settings (self, player);

  g_signal_connect_object (session, "update", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (self), parent, GTK_WIDGET (self->difficulty));
}
