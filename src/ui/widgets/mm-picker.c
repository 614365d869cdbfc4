/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-picker.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "ui/a11y/mm-spoken-name.h"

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
  GtkLabel *label;
  GtkPopover *popover;
  GtkBox *menu;

  GArray *items;
  GAction *action;
  char *title;
};

G_DEFINE_FINAL_TYPE (MmPicker, mm_picker, GTK_TYPE_WIDGET)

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
  g_autoptr (GVariant) state = self->action != NULL ? g_action_get_state (self->action) : NULL;

  for (guint i = 0; state != NULL && i < self->items->len; i++)
    if (g_variant_equal (g_array_index (self->items, Item, i).value, state))
      return &g_array_index (self->items, Item, i);

  return NULL;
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
  mm_set_spoken_name (self->button, name->str);
}

static void
state_changed_cb (MmPicker *self)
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
    g_action_change_state (
        self->action, g_array_index (self->items, Item, g_variant_get_uint32 (position)).value);
  gtk_popover_popdown (self->popover);
}

static GtkWidget *
menu_item_new (const Item *item, guint position, gboolean current)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO,
                    "has-frame", FALSE, "child", box, "action-name", "picker.pick", "action-target",
                    g_variant_new_uint32 (position), NULL);
  g_autoptr (GString) name = g_string_new (item->label);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                "icon-name", current ? "object-select-symbolic" : NULL, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", item->label, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 34, NULL));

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

      gtk_box_append (self->menu, menu_item_new (item, i, item == current));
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
  g_clear_object (&self->action);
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

  gtk_widget_class_install_action (widget_class, "picker.pick", "u", pick_cb);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/widgets/mm-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPicker, button);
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
mm_picker_add (MmPicker *self, GVariant *value, const char *label, const char *summary)
{
  Item item = { g_variant_ref_sink (value), g_strdup (label), g_strdup (summary) };

  g_array_append_val (self->items, item);
  if (find_current (self) == &g_array_index (self->items, Item, self->items->len - 1))
    state_changed_cb (self);
}

void
mm_picker_add_table (MmPicker *self, const MmOption *table)
{
  for (const MmOption *option = table; option->nick != NULL; option++)
    mm_picker_add (self, g_variant_new_string (option->nick), _ (option->title),
                   option->summary != NULL ? _ (option->summary) : NULL);
}

void
mm_picker_clear (MmPicker *self)
{
  g_array_set_size (self->items, 0);
}

void
mm_picker_set_action (MmPicker *self, GAction *action)
{
  self->action = g_object_ref (action);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (state_changed_cb), self,
                           G_CONNECT_SWAPPED);
  state_changed_cb (self);
}

void
mm_picker_bind (MmPicker *self, GSettings *settings, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (settings, key);

  mm_picker_set_action (self, action);
}
