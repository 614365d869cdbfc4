/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-picker.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-label.h"

typedef struct
{
  GVariant *value;
  char *label;
  char *summary;
} Item;

struct _MmPicker
{
  GtkWidget parent_instance;

  GtkWidget *button;
  AdwBin *picture;
  GtkLabel *label;
  GtkPopover *popover;
  GtkBox *menu;

  GArray *items;
  GVariant *value; /* NULL until it is set */
  char *title;
  MmPictureFunc make_picture;
  gpointer picture_data;
};

G_DEFINE_FINAL_TYPE (MmPicker, mm_picker, GTK_TYPE_WIDGET)

static guint picked_signal;

enum
{
  PROP_SUMMARY = 1,
};

static void
item_clear (gpointer data)
{
  Item *item = data;

  g_variant_unref (item->value);
  g_free (item->label);
  g_free (item->summary);
}

static const Item *
find_current (MmPicker *self)
{
  for (guint i = 0; self->value != NULL && i < self->items->len; i++)
    if (g_variant_equal (g_array_index (self->items, Item, i).value, self->value))
      return &g_array_index (self->items, Item, i);

  return NULL;
}

static GtkWidget *
make_picture (MmPicker *self, const Item *item)
{
  if (item == NULL || self->make_picture == NULL)
    return NULL;

  return self->make_picture (item->value, self->picture_data);
}

static void
show_value (MmPicker *self)
{
  const Item *item = find_current (self);
  g_autoptr (GString) name = g_string_new (self->title);

  /* Translators: a setting has a value that its menu does not offer. */
  gtk_label_set_text (self->label, item != NULL ? item->label : _ ("Other"));
  mm_add_item (name, ": ", g_strdup (gtk_label_get_text (self->label)));
  mm_add_sentence (name, item != NULL ? g_strdup (item->summary) : NULL);
  if (!g_str_equal (name->str, mm_get_spoken_name (self->button)))
    mm_set_spoken_name (self->button, name->str);

  adw_bin_set_child (self->picture, make_picture (self, item));
  gtk_widget_set_visible (GTK_WIDGET (self->picture), adw_bin_get_child (self->picture) != NULL);
}

static void
value_changed (MmPicker *self)
{
  show_value (self);
  g_object_notify (G_OBJECT (self), "summary");
}

/* The button has its new name before the focus returns, so it is spoken once. */
static void
pick_cb (GtkWidget *widget, const char *name, GVariant *position)
{
  MmPicker *self = MM_PICKER (widget);

  if (g_variant_get_uint32 (position) < self->items->len)
    {
      g_autoptr (GVariant) value =
          g_variant_ref (g_array_index (self->items, Item, g_variant_get_uint32 (position)).value);

      mm_picker_set_value (self, value);
      g_signal_emit (self, picked_signal, 0, value);
    }
  gtk_popover_popdown (self->popover);
}

static GtkWidget *
menu_item_new (MmPicker *self, const Item *item, guint position, gboolean current)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO,
                    "has-frame", FALSE, "child", box, "action-name", "picker.pick", "action-target",
                    g_variant_new_uint32 (position), NULL);
  g_autoptr (GString) name = g_string_new (item->label);

  gtk_box_append (GTK_BOX (box),
                  mm_labels_new (make_picture (self, item), item->label, item->summary));
  gtk_box_append (GTK_BOX (box), mm_icon_new (current ? "object-select-symbolic" : NULL));

  mm_add_sentence (name, g_strdup (item->summary));
  mm_set_spoken_name (button, name->str);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED, current, -1);

  return button;
}

static void
open_cb (MmPicker *self)
{
  const Item *current = find_current (self);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->menu))) != NULL)
    gtk_box_remove (self->menu, child);

  for (guint i = 0; i < self->items->len; i++)
    {
      const Item *item = &g_array_index (self->items, Item, i);

      gtk_box_append (self->menu, menu_item_new (self, item, i, item == current));
      if (item == current)
        child = gtk_widget_get_last_child (GTK_WIDGET (self->menu));
    }

  /* A popover focuses its first item as it opens, which would be spoken and then cut off. */
  gtk_widget_set_can_focus (GTK_WIDGET (self->popover), child == NULL);
  gtk_popover_popup (self->popover);
  gtk_widget_set_can_focus (GTK_WIDGET (self->popover), TRUE);
  if (child != NULL)
    gtk_widget_grab_focus (child);
}

static gunichar
initial_of (const char *label)
{
  while (*label != '\0' && !g_unichar_isalnum (g_utf8_get_char (label)))
    label = g_utf8_next_char (label);

  return g_unichar_tolower (g_utf8_get_char (label));
}

/* Home and End go to the menu's ends, and a letter to the next item that begins with it. */
static gboolean
key_pressed_cb (MmPicker *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *menu = GTK_WIDGET (self->menu);
  GtkWidget *button = gtk_widget_get_focus_child (menu);
  gunichar letter = g_unichar_tolower (gdk_keyval_to_unicode (keyval));

  if (button == NULL || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Home)
    return gtk_widget_grab_focus (gtk_widget_get_first_child (menu));
  if (keyval == GDK_KEY_End)
    return gtk_widget_grab_focus (gtk_widget_get_last_child (menu));

  for (guint i = 0; g_unichar_isalnum (letter) && i < self->items->len; i++)
    {
      button = gtk_widget_get_next_sibling (button);
      if (button == NULL)
        button = gtk_widget_get_first_child (menu);
      if (initial_of (mm_get_spoken_name (button)) == letter)
        return gtk_widget_grab_focus (button);
    }

  return GDK_EVENT_PROPAGATE;
}

static void
closed_cb (MmPicker *self)
{
  gtk_widget_grab_focus (self->button);
}

static void
mm_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Item *item = find_current (MM_PICKER (object));

  g_assert (id == PROP_SUMMARY);

  g_value_set_string (value, item != NULL ? item->summary : NULL);
}

static gboolean
mm_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MM_PICKER (widget)->button);
}

static gboolean
mm_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MmPicker *self = MM_PICKER (widget);
  GtkWidget *popover = GTK_WIDGET (self->popover);

  return gtk_widget_child_focus (gtk_widget_get_visible (popover) ? popover : self->button,
                                 direction);
}

static void
mm_picker_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_PICKER);

  G_OBJECT_CLASS (mm_picker_parent_class)->dispose (object);
}

static void
mm_picker_finalize (GObject *object)
{
  MmPicker *self = MM_PICKER (object);

  g_array_unref (self->items);
  g_clear_pointer (&self->value, g_variant_unref);
  g_free (self->title);

  G_OBJECT_CLASS (mm_picker_parent_class)->finalize (object);
}

static void
mm_picker_class_init (MmPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mm_picker_get_property;
  object_class->dispose = mm_picker_dispose;
  object_class->finalize = mm_picker_finalize;
  widget_class->focus = mm_picker_focus;
  widget_class->grab_focus = mm_picker_grab_focus;
  g_object_class_install_property (
      object_class, PROP_SUMMARY,
      g_param_spec_string ("summary", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  picked_signal = g_signal_new ("picked", MM_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_VARIANT);

  gtk_widget_class_install_action (widget_class, "picker.pick", "u", pick_cb);
  gtk_widget_class_set_css_name (widget_class, "picker");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/widgets/mm-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPicker, button);
  gtk_widget_class_bind_template_child (widget_class, MmPicker, picture);
  gtk_widget_class_bind_template_child (widget_class, MmPicker, label);
  gtk_widget_class_bind_template_child (widget_class, MmPicker, popover);
  gtk_widget_class_bind_template_child (widget_class, MmPicker, menu);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_picker_init (MmPicker *self)
{
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, item_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_picker_set_title (MmPicker *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  mm_set_spoken_name (GTK_WIDGET (self->popover), title);
  show_value (self);
}

void
mm_picker_set_pictures (MmPicker *self, MmPictureFunc make, gpointer data)
{
  self->make_picture = make;
  self->picture_data = data;
  show_value (self);
}

void
mm_picker_add (MmPicker *self, GVariant *value, const char *label, const char *summary)
{
  Item item = { g_variant_ref_sink (value), g_strdup (label), g_strdup (summary) };

  g_array_append_val (self->items, item);
  if (find_current (self) == &g_array_index (self->items, Item, self->items->len - 1))
    value_changed (self);
}

void
mm_picker_add_table (MmPicker *self, const MmOption *table)
{
  for (const MmOption *option = table; option->nick != NULL; option++)
    mm_picker_add (self, g_variant_new_string (option->nick), _ (option->title),
                   option->summary != NULL ? _ (option->summary) : NULL);
}

static GtkWidget *
make_avatar (GVariant *id, gpointer profiles)
{
  const MmProfile *profile = mm_profiles_lookup (profiles, g_variant_get_uint32 (id));

  return profile != NULL ? mm_avatar_new (profile->face) : NULL;
}

void
mm_picker_add_profiles (MmPicker *self, MmProfiles *profiles)
{
  mm_picker_set_pictures (self, make_avatar, profiles);
  for (guint i = 0; i < mm_profiles_get_n (profiles); i++)
    mm_picker_add (self, g_variant_new_uint32 (mm_profiles_get (profiles, i)->id),
                   mm_profiles_get (profiles, i)->name, NULL);
}

void
mm_picker_clear (MmPicker *self)
{
  g_array_set_size (self->items, 0);
}

void
mm_picker_set_value (MmPicker *self, GVariant *value)
{
  g_autoptr (GVariant) before = self->value;

  self->value = g_variant_ref_sink (value);
  if (before == NULL || !g_variant_equal (before, value))
    value_changed (self);
}

GVariant *
mm_picker_get_value (MmPicker *self)
{
  return self->value;
}

static void
show_state (MmPicker *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  mm_picker_set_value (self, state);
}

void
mm_picker_set_action (MmPicker *self, GAction *action)
{
  g_object_set_data_full (G_OBJECT (self), "mm-action", g_object_ref (action), g_object_unref);
  g_signal_connect_swapped (self, "picked", G_CALLBACK (g_action_change_state), action);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED);
  show_state (self, NULL, action);
}

void
mm_picker_bind (MmPicker *self, GSettings *settings, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (settings, key);

  mm_picker_set_action (self, action);
}
