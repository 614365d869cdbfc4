/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-preferences-dialog.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "round/mm-scan.h"
#include "speech/mm-phrases.h"
#include "ui/dialogs/mm-keys-dialog.h"
#include "ui/dialogs/mm-next-game.h"
#include "ui/dialogs/mm-palette-row.h"
#include "ui/widgets/mm-picker.h"

struct _MmPreferencesDialog
{
  MmDialog parent_instance;

  GSettings *settings;
  MmPicker *difficulty;
  AdwBin *palettes;
  MmPicker *rules;
  GtkWidget *miss_row;
  MmPicker *miss_time;
  MmPicker *aid;
  MmPicker *volume;
  MmPicker *scanning;
  GtkWidget *scan_row;
  MmPicker *scan_time;
};

G_DEFINE_FINAL_TYPE (MmPreferencesDialog, mm_preferences_dialog, MM_TYPE_DIALOG)

/* In the template, each switch has its setting's key for an id. */
static const char *const switches[] = { "show-names", "remove-found",  "show-clock", "read-aloud",
                                        "brief",      "sound-effects", "mono",       "tab-wraps" };

static void
change_keys_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_dialog_present (mm_keys_dialog_new (MM_PREFERENCES_DIALOG (widget)->settings),
                     GTK_WINDOW (widget), NULL);
}

static void
mm_preferences_dialog_finalize (GObject *object)
{
  g_object_unref (MM_PREFERENCES_DIALOG (object)->settings);

  G_OBJECT_CLASS (mm_preferences_dialog_parent_class)->finalize (object);
}

static void
mm_preferences_dialog_class_init (MmPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_preferences_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "preferences.keys", NULL, change_keys_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, palettes);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, miss_row);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, miss_time);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, aid);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, volume);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, scanning);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, scan_row);
  gtk_widget_class_bind_template_child (widget_class, MmPreferencesDialog, scan_time);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switches[i], FALSE, 0);
}

static void
mm_preferences_dialog_init (MmPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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

static void
add_times (MmPicker *picker)
{
  static const guint tenths[] = { 5, 10, 15, 20, 25, 30, 40, 50, 70, 100 };

  for (gsize i = 0; i < G_N_ELEMENTS (tenths); i++)
    {
      double seconds = tenths[i] / 10.0;
      /* Translators: a time with a fraction, such as 1.5. */
      g_autofree char *fraction = g_strdup_printf (_ ("%.1f seconds"), seconds);
      g_autofree char *whole = mm_phrase_duration ((gint64) tenths[i] * 100);

      mm_picker_add (picker, g_variant_new_double (seconds), tenths[i] % 10 == 0 ? whole : fraction,
                     NULL);
    }
}

static void
add_volumes (MmPicker *picker)
{
  for (int percent = 10; percent <= 100; percent += 15)
    {
      /* Translators: a volume. */
      g_autofree char *label = g_strdup_printf (_ ("%d%%"), percent);

      mm_picker_add (picker, g_variant_new_int32 (percent), label, NULL);
    }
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
  mm_picker_bind (self->aid, self->settings, "aid");
  mm_picker_bind (self->volume, self->settings, "volume");
  mm_picker_bind (self->scan_time, self->settings, "scan-time");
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

MmDialog *
mm_preferences_dialog_new (MmSession *session, MmPlayer *player)
{
  MmPreferencesDialog *self = g_object_new (MM_TYPE_PREFERENCES_DIALOG, NULL);

  self->settings = g_object_ref (mm_player_get_settings (player));

  add_difficulties (self->difficulty);
  adw_bin_set_child (self->palettes, mm_palette_row_new (self->settings));
  mm_picker_add_table (self->rules, mm_rule_sets);
  /* Translators: a miss stays up for as long as the rule set says. */
  mm_picker_add (self->miss_time, g_variant_new_double (0), _ ("Standard"), NULL);
  add_times (self->miss_time);
  mm_picker_add_table (self->aid, mm_aids);
  add_volumes (self->volume);
  mm_picker_add_table (self->scanning, mm_scannings);
  add_times (self->scan_time);

  bind_settings (self, player);
  mm_dialog_offer_next_game (MM_DIALOG (self), session);

  return MM_DIALOG (self);
}
