/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-picker.h"

#include <glib/gi18n.h>

#include "narration/mm-phrases.h"
#include "ui/widgets/mm-announcer.h"

struct _MmPicker
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkLabel *label;
  GMenu *menu;
  GAction *action;
  char *title;
  char *summary;
};

G_DEFINE_FINAL_TYPE (MmPicker, mm_picker, ADW_TYPE_BIN)

enum
{
  PROP_SUMMARY = 1,
};

static void
show_value (MmPicker *self)
{
  GMenuModel *menu = G_MENU_MODEL (self->menu);
  g_autoptr (GVariant) state = self->action != NULL ? g_action_get_state (self->action) : NULL;
  g_autoptr (GString) name = g_string_new (self->title);
  g_autofree char *label = NULL;

  if (state == NULL)
    return;

  g_clear_pointer (&self->summary, g_free);
  for (int i = 0; label == NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GVariant) value =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);

      if (g_variant_equal (value, state))
        {
          g_menu_model_get_item_attribute (menu, i, "plain-label", "s", &label);
          g_menu_model_get_item_attribute (menu, i, "summary", "s", &self->summary);
        }
    }

  /* Translators: a setting has a value that its menu does not offer. */
  gtk_label_set_text (self->label, label != NULL ? label : _("Other"));
  mm_add_item (name, ": ", g_strdup (gtk_label_get_text (self->label)));
  mm_add_sentence (name, g_strdup (self->summary));
  mm_set_spoken_name (self->button, name->str);
}

static void
state_changed_cb (MmPicker *self)
{
  show_value (self);
  g_object_notify (G_OBJECT (self), "summary");
}

static void
mm_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_SUMMARY);

  g_value_set_string (value, MM_PICKER (object)->summary);
}

static void
mm_picker_finalize (GObject *object)
{
  MmPicker *self = MM_PICKER (object);

  g_object_unref (self->menu);
  g_clear_object (&self->action);
  g_free (self->title);
  g_free (self->summary);

  G_OBJECT_CLASS (mm_picker_parent_class)->finalize (object);
}

static void
mm_picker_class_init (MmPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mm_picker_get_property;
  object_class->finalize = mm_picker_finalize;
  g_object_class_install_property (
      object_class, PROP_SUMMARY,
      g_param_spec_string ("summary", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/widgets/mm-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPicker, button);
  gtk_widget_class_bind_template_child (widget_class, MmPicker, label);
}

static void
mm_picker_init (MmPicker *self)
{
  self->menu = g_menu_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_picker_set_title (MmPicker *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  show_value (self);
}

void
mm_picker_add (MmPicker *self, GVariant *value, const char *label, const char *summary)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);
  g_autoptr (GString) escaped = g_string_new (label);

  /* In a menu, a single underscore marks a mnemonic. */
  g_string_replace (escaped, "_", "__", 0);
  g_menu_item_set_label (item, escaped->str);
  g_menu_item_set_attribute (item, "plain-label", "s", label);
  if (summary != NULL)
    g_menu_item_set_attribute (item, "summary", "s", summary);
  g_menu_item_set_action_and_target_value (item, "picker.pick", value);
  g_menu_append_item (self->menu, item);
}

void
mm_picker_add_table (MmPicker *self, const MmOption *table)
{
  for (const MmOption *option = table; option->nick != NULL; option++)
    mm_picker_add (self, g_variant_new_string (option->nick),
                   _(option->title), option->summary != NULL ? _(option->summary) : NULL);
}

static void
pick_cb (MmPicker *self, GVariant *value)
{
  g_action_change_state (self->action, value);
}

void
mm_picker_set_action (MmPicker *self, GAction *action)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GVariant) state = g_action_get_state (action);
  g_autoptr (GSimpleAction) pick =
      g_simple_action_new_stateful ("pick", g_variant_get_type (state), state);

  self->action = g_object_ref (action);
  g_object_bind_property (action, "state", pick, "state", G_BINDING_DEFAULT);
  g_signal_connect_object (pick, "activate", G_CALLBACK (pick_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (state_changed_cb), self,
                           G_CONNECT_SWAPPED);

  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (pick));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picker", G_ACTION_GROUP (group));
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->button), G_MENU_MODEL (self->menu));
  state_changed_cb (self);
}

void
mm_picker_bind (MmPicker *self, GSettings *settings, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (settings, key);

  mm_picker_set_action (self, action);
}
