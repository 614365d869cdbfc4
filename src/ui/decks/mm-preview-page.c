/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-preview-page.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-deck-phrases.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-pair-list.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

struct _MmPreviewPage
{
  GtkBox parent_instance;

  GObject *header;
  GtkWidget *accept;
  AdwLeaflet *panes;
  GtkWidget *list_pane;
  GtkLabel *fit;
  MmPairList *pairs;
  GtkWidget *change;
  GtkWidget *options_pane;
  GtkBox *questions;
  GtkBox *groups;

  GtkWidget *rows[MM_N_IMPORT_OPTIONS];
  MmPicker *pickers[MM_N_IMPORT_OPTIONS];
  GPtrArray *checks; /* one for each group; empty when they are to be made anew */
  GtkCheckButton *all;
  gboolean checking_all;

  MmDeckImport *import;
  gboolean has_deck;
  GString *spoken;
};

G_DEFINE_FINAL_TYPE (MmPreviewPage, mm_preview_page, GTK_TYPE_BOX)

static void
group_toggled_cb (MmPreviewPage *self, GtkCheckButton *check)
{
  gboolean all = TRUE;

  mm_deck_import_take_group (self->import, g_object_get_data (G_OBJECT (check), "group"),
                             gtk_check_button_get_active (check));
  if (self->checking_all)
    return;

  for (guint i = 0; i < self->checks->len; i++)
    all &= gtk_check_button_get_active (self->checks->pdata[i]);
  self->checking_all = TRUE;
  gtk_check_button_set_active (self->all, all);
  self->checking_all = FALSE;
}

static void
all_toggled_cb (MmPreviewPage *self, GtkCheckButton *all)
{
  if (self->checking_all)
    return;

  self->checking_all = TRUE;
  for (guint i = 0; i < self->checks->len; i++)
    gtk_check_button_set_active (self->checks->pdata[i], gtk_check_button_get_active (all));
  self->checking_all = FALSE;
}

static GtkWidget *
add_check (MmPreviewPage *self, const char *title, const char *subtitle, GCallback toggled)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);

  g_signal_connect_swapped (check, "toggled", toggled, self);
  gtk_box_append (self->groups, mm_row_new (title, subtitle, check));

  return check;
}

static void
show_groups (MmPreviewPage *self, const GArray *groups)
{
  gtk_widget_set_visible (GTK_WIDGET (self->groups), groups->len > 0);
  mm_rows_empty (self->groups);
  self->all =
      GTK_CHECK_BUTTON (add_check (self, _ ("All groups"), NULL, G_CALLBACK (all_toggled_cb)));

  for (guint i = 0; i < groups->len; i++)
    {
      const MmGroup *group = &g_array_index (groups, MmGroup, i);
      g_autofree char *size = mm_phrase_pairs (group->n_rows);
      GtkWidget *check = add_check (self, *group->name != '\0' ? group->name : _ ("In no group"),
                                    size, G_CALLBACK (group_toggled_cb));

      g_object_set_data_full (G_OBJECT (check), "group", g_strdup (group->name), g_free);
      g_ptr_array_add (self->checks, check);
    }
}

static void
show_guess (MmPreviewPage *self, MmImportOption option, const MmGuess *guess)
{
  gtk_widget_set_visible (self->rows[option], guess->title != NULL);
  if (guess->title == NULL)
    return;

  mm_picker_clear (self->pickers[option]);
  for (guint i = 0; i < guess->alternatives->len; i++)
    {
      const MmAlternative *alternative = &g_array_index (guess->alternatives, MmAlternative, i);
      g_autofree char *example =
          alternative->example != NULL ? mm_isolate (alternative->example) : NULL;

      mm_picker_add (self->pickers[option], g_variant_new_string (alternative->value),
                     alternative->label, example);
    }
  mm_picker_set_value (self->pickers[option], g_variant_new_string (guess->value));
  g_object_set (self->rows[option], "title", guess->title, NULL);
}

void
mm_preview_page_show (MmPreviewPage *self, const MmPlan *plan)
{
  g_autofree char *summary = mm_plan_describe (plan);
  g_autofree char *fit =
      plan->deck != NULL && mm_deck_is_playable (plan->deck) ? mm_describe_fit (plan->deck) : NULL;
  const char *warning = plan->deck != NULL ? fit : summary;

  self->has_deck = plan->deck != NULL;
  g_object_set (self->header, "subtitle", self->has_deck ? summary : "", NULL);
  gtk_label_set_text (self->fit, warning != NULL ? warning : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->fit)), warning != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->pairs), self->has_deck);
  if (self->has_deck)
    mm_pair_list_show (self->pairs, plan->deck, NULL, 0, FALSE);

  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    show_guess (self, option, &plan->guesses[option]);
  if (self->checks->len == 0)
    show_groups (self, plan->groups);

  g_string_truncate (self->spoken, 0);
  mm_add_sentence (self->spoken, mm_plan_describe_aloud (plan));
  mm_add_sentence (self->spoken, g_steal_pointer (&fit));
}

void
mm_preview_page_introduce (MmPreviewPage *self)
{
  mm_announce (GTK_WIDGET (self), self->spoken->str);
}

/* Another option takes every group again, and they may be others. */
static void
option_cb (MmPreviewPage *self, GVariant *value, MmPicker *picker)
{
  g_ptr_array_set_size (self->checks, 0);
  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    if (self->pickers[option] == picker)
      mm_deck_import_set_option (self->import, option, g_variant_get_string (value, NULL));
}

static void
accept_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_deck_import_accept (MM_PREVIEW_PAGE (widget)->import);
}

static void
options_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmPreviewPage *self = MM_PREVIEW_PAGE (widget);

  adw_leaflet_set_visible_child (self->panes, self->options_pane);
  gtk_widget_child_focus (GTK_WIDGET (self->questions), GTK_DIR_TAB_FORWARD);
}

gboolean
mm_preview_page_go_back (MmPreviewPage *self)
{
  if (!adw_leaflet_get_folded (self->panes) ||
      adw_leaflet_get_visible_child (self->panes) == self->list_pane)
    return FALSE;

  adw_leaflet_set_visible_child (self->panes, self->list_pane);
  gtk_widget_grab_focus (self->change);

  return TRUE;
}

static gboolean
mm_preview_page_grab_focus (GtkWidget *widget)
{
  MmPreviewPage *self = MM_PREVIEW_PAGE (widget);

  return self->has_deck ? gtk_widget_grab_focus (self->accept)
                        : gtk_widget_child_focus (GTK_WIDGET (self->panes), GTK_DIR_TAB_FORWARD);
}

static void
mm_preview_page_finalize (GObject *object)
{
  MmPreviewPage *self = MM_PREVIEW_PAGE (object);

  g_ptr_array_unref (self->checks);
  g_string_free (self->spoken, TRUE);
  g_object_unref (self->import);

  G_OBJECT_CLASS (mm_preview_page_parent_class)->finalize (object);
}

static void
mm_preview_page_class_init (MmPreviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_preview_page_finalize;
  widget_class->grab_focus = mm_preview_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "preview.accept", NULL, accept_cb);
  gtk_widget_class_install_action (widget_class, "preview.options", NULL, options_cb);

  g_type_ensure (MM_TYPE_PAIR_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-preview-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, header);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, accept);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, panes);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, list_pane);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, fit);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, change);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, options_pane);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, questions);
  gtk_widget_class_bind_template_child (widget_class, MmPreviewPage, groups);
}

static void
mm_preview_page_init (MmPreviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->checks = g_ptr_array_new ();
  self->spoken = g_string_new (NULL);
  mm_name_mnemonic_buttons (self->accept);
  mm_set_spoken_name (self->change, _ ("Change How It Is Read"));

  for (guint option = 0; option < MM_N_IMPORT_OPTIONS; option++)
    {
      self->pickers[option] = g_object_new (MM_TYPE_PICKER, NULL);
      self->rows[option] = mm_row_new ("", NULL, GTK_WIDGET (self->pickers[option]));
      g_signal_connect_swapped (self->pickers[option], "picked", G_CALLBACK (option_cb), self);
      gtk_box_append (self->questions, self->rows[option]);
    }
}

MmPreviewPage *
mm_preview_page_new (MmDeckImport *import, const MmPlan *plan)
{
  MmPreviewPage *self = g_object_new (MM_TYPE_PREVIEW_PAGE, NULL);

  self->import = g_object_ref (import);
  mm_preview_page_show (self, plan);

  return self;
}
