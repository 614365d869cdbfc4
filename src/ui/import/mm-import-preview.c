/* SPDX-License-Identifier: MIT */

#include "ui/import/mm-import-preview.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-announcer.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-text-row.h"

#define N_SHOWN_PAIRS 4

struct _MmImportPreview
{
  MmDialog parent_instance;

  GtkLabel *summary;
  GtkBox *pairs;
  GtkBox *questions;
  GtkWidget *groups_section;
  GtkBox *groups;

  GtkWidget *rows[MM_N_IMPORT_OPTIONS];
  MmPicker *pickers[MM_N_IMPORT_OPTIONS];
  GSimpleAction *actions[MM_N_IMPORT_OPTIONS]; /* each picker's own */
  GPtrArray *checks;                           /* one for each group */
  GtkCheckButton *all;
  gboolean checking_all;

  MmImport *import;
};

G_DEFINE_FINAL_TYPE (MmImportPreview, mm_import_preview, MM_TYPE_DIALOG)

static guint accepted_signal;

static void
announce (MmImportPreview *self)
{
  g_autofree char *text = mm_plan_describe_aloud (mm_import_get_plan (self->import));

  mm_announce (GTK_WIDGET (self), text);
}

static void
show_pairs (MmImportPreview *self)
{
  const MmPlan *plan = mm_import_get_plan (self->import);
  g_autofree char *summary = mm_plan_describe (plan);
  guint n_pairs = plan->deck != NULL ? mm_deck_get_n_pairs (plan->deck) : 0;

  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->pairs), n_pairs > 0);
  mm_rows_empty (self->pairs);
  for (guint i = 0; i < MIN (n_pairs, N_SHOWN_PAIRS); i++)
    {
      g_autofree char *pair = mm_plan_describe_pair (plan, i);

      gtk_box_append (self->pairs, mm_text_row_new (pair, NULL));
    }
}

static void
group_toggled_cb (MmImportPreview *self, GtkCheckButton *check)
{
  gboolean all = TRUE;

  mm_import_set_group_taken (self->import, g_object_get_data (G_OBJECT (check), "group"),
                             gtk_check_button_get_active (check));
  if (self->checking_all)
    return;

  for (guint i = 0; i < self->checks->len; i++)
    all &= gtk_check_button_get_active (self->checks->pdata[i]);
  self->checking_all = TRUE;
  gtk_check_button_set_active (self->all, all);
  self->checking_all = FALSE;

  show_pairs (self);
  announce (self);
}

static void
all_toggled_cb (MmImportPreview *self, GtkCheckButton *all)
{
  if (self->checking_all)
    return;

  self->checking_all = TRUE;
  for (guint i = 0; i < self->checks->len; i++)
    gtk_check_button_set_active (self->checks->pdata[i], gtk_check_button_get_active (all));
  self->checking_all = FALSE;

  show_pairs (self);
  announce (self);
}

static GtkWidget *
add_check (MmImportPreview *self, const char *title, const char *subtitle, GCallback toggled)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);

  g_signal_connect_swapped (check, "toggled", toggled, self);
  gtk_box_append (self->groups, mm_row_new (title, subtitle, check));

  return check;
}

static void
show_groups (MmImportPreview *self, const GArray *groups)
{
  gtk_widget_set_visible (self->groups_section, groups->len > 0);
  g_ptr_array_set_size (self->checks, 0);
  mm_rows_empty (self->groups);
  self->all =
      GTK_CHECK_BUTTON (add_check (self, _ ("All groups"), NULL, G_CALLBACK (all_toggled_cb)));

  for (guint i = 0; i < groups->len; i++)
    {
      const MmGroup *group = &g_array_index (groups, MmGroup, i);
      g_autofree char *size =
          g_strdup_printf (ngettext ("%u pair", "%u pairs", group->n_rows), group->n_rows);
      GtkWidget *check = add_check (self, *group->name != '\0' ? group->name : _ ("In no group"),
                                    size, G_CALLBACK (group_toggled_cb));

      g_object_set_data_full (G_OBJECT (check), "group", g_strdup (group->name), g_free);
      g_ptr_array_add (self->checks, check);
    }
}

static void
show_plan (MmImportPreview *self)
{
  const MmPlan *plan = mm_import_get_plan (self->import);

  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    {
      const MmGuess *guess = &plan->guesses[option];

      gtk_widget_set_visible (self->rows[option], guess->title != NULL);
      if (guess->title == NULL)
        continue;

      mm_picker_clear (self->pickers[option]);
      for (guint i = 0; i < guess->alternatives->len; i++)
        {
          const MmAlternative *alternative = &g_array_index (guess->alternatives, MmAlternative, i);

          mm_picker_add (self->pickers[option], g_variant_new_string (alternative->value),
                         alternative->label, alternative->example);
        }
      g_simple_action_set_state (self->actions[option], g_variant_new_string (guess->value));
      /* The same value may have new words. */
      g_object_notify (G_OBJECT (self->actions[option]), "state");
      g_object_set (self->rows[option], "title", guess->title, NULL);
    }

  show_groups (self, plan->groups);
  show_pairs (self);
}

static void
option_cb (MmImportPreview *self, GVariant *value, GSimpleAction *action)
{
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    if (self->actions[option] == action)
      mm_import_set_option (self->import, option, g_variant_get_string (value, NULL));

  show_plan (self);
  announce (self);
}

static void
accept_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmImportPreview) self = g_object_ref (MM_IMPORT_PREVIEW (widget));

  if (mm_import_get_plan (self->import)->deck == NULL)
    {
      announce (self);
      gtk_widget_error_bell (widget);
      return;
    }

  g_signal_emit (self, accepted_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
mm_import_preview_finalize (GObject *object)
{
  g_ptr_array_unref (MM_IMPORT_PREVIEW (object)->checks);

  G_OBJECT_CLASS (mm_import_preview_parent_class)->finalize (object);
}

static void
mm_import_preview_class_init (MmImportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_import_preview_finalize;
  accepted_signal = g_signal_new ("accepted", MM_TYPE_IMPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "preview.accept", NULL, accept_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/import/mm-import-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, MmImportPreview, summary);
  gtk_widget_class_bind_template_child (widget_class, MmImportPreview, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmImportPreview, questions);
  gtk_widget_class_bind_template_child (widget_class, MmImportPreview, groups_section);
  gtk_widget_class_bind_template_child (widget_class, MmImportPreview, groups);
}

static void
mm_import_preview_init (MmImportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->checks = g_ptr_array_new ();
  mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Import"), "preview.accept");

  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful ("option", G_VARIANT_TYPE_STRING, g_variant_new_string (""));

      self->actions[option] = action;
      self->pickers[option] = g_object_new (MM_TYPE_PICKER, NULL);
      self->rows[option] = mm_row_new ("", NULL, GTK_WIDGET (self->pickers[option]));
      g_signal_connect_swapped (action, "change-state", G_CALLBACK (option_cb), self);
      mm_picker_set_action (self->pickers[option], G_ACTION (action));
      gtk_box_append (self->questions, self->rows[option]);
    }
}

MmImportPreview *
mm_import_preview_present (GtkWindow *parent, MmImport *import)
{
  MmImportPreview *self = g_object_new (MM_TYPE_IMPORT_PREVIEW, NULL);
  gboolean ready = mm_import_get_plan (import)->deck != NULL;

  self->import = import;
  show_plan (self);
  mm_dialog_present (MM_DIALOG (self), parent,
                     ready ? gtk_window_get_default_widget (GTK_WINDOW (self)) : NULL);
  announce (self);

  return self;
}
