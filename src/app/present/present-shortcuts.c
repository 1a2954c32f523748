#include "app/present/present-shortcuts.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

static const struct
{
  const char *action;
  KlFocusUse up_to;
  guint keys[7];
  GdkModifierType modifiers;
} bindings[] = {
  { "present-next",
    KL_FOCUS_TYPING,
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, GDK_KEY_Forward, GDK_KEY_AudioNext } },
  { "present-back",
    KL_FOCUS_TYPING,
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_KEY_Back, GDK_KEY_AudioPrev } },
  { "present-next", KL_FOCUS_IDLE, { GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Return, GDK_KEY_KP_Enter } },
  { "present-back", KL_FOCUS_IDLE, { GDK_KEY_Left, GDK_KEY_Up, GDK_KEY_BackSpace } },
  { "present-next-slide", KL_FOCUS_TYPING, { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down }, GDK_CONTROL_MASK },
  { "present-previous-slide", KL_FOCUS_TYPING, { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up }, GDK_CONTROL_MASK },
  { "present-escape", KL_FOCUS_TYPING, { GDK_KEY_Escape } },
  { "present-blank", KL_FOCUS_STEERING, { GDK_KEY_b, GDK_KEY_period } },
  { "present-parameters", KL_FOCUS_STEERING, { GDK_KEY_e } },
  { "present-pointer", KL_FOCUS_STEERING, { GDK_KEY_l } },
  { "present-draw", KL_FOCUS_STEERING, { GDK_KEY_d } },
  { "present-clear", KL_FOCUS_STEERING, { GDK_KEY_c } },
  { "present-legend", KL_FOCUS_STEERING, { GDK_KEY_question } },
  { "present-next-monitor", KL_FOCUS_STEERING, { GDK_KEY_m } },
  { "present-hide-notes", KL_FOCUS_STEERING, { GDK_KEY_n } },
  { "predict", KL_FOCUS_STEERING, { GDK_KEY_p } },
  { "step", KL_FOCUS_STEERING, { GDK_KEY_greater } },
  { "step-back", KL_FOCUS_STEERING, { GDK_KEY_less } },
};

const char *
kl_present_find_action (guint key, GdkModifierType modifiers, KlFocusUse use)
{
  key = gdk_keyval_to_lower (key);
  modifiers &= gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK;
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    for (const guint *own = bindings[i].keys; *own != 0; own++)
      if (*own == key && bindings[i].modifiers == modifiers && use <= bindings[i].up_to)
        return bindings[i].action;
  return NULL;
}

static GtkWidget *
new_caption (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

GtkWidget *
kl_present_legend_new (void)
{
  static const struct
  {
    const char *label, *action;
    guint key;
    gboolean is_toggle;
  } buttons[] = {
    { N_ ("Back"), "win.present-back", GDK_KEY_Page_Up },
    { N_ ("Next"), "win.present-next", GDK_KEY_Page_Down },
    { N_ ("Play"), "win.play", GDK_KEY_space },
    { N_ ("Parameters"), "win.present-parameters", GDK_KEY_e, TRUE },
    { N_ ("Pointer"), "win.present-pointer", GDK_KEY_l, TRUE },
    { N_ ("Draw"), "win.present-draw", GDK_KEY_d, TRUE },
    { N_ ("Clear"), "win.present-clear", GDK_KEY_c },
    { N_ ("Blank"), "win.present-blank", GDK_KEY_b },
    { N_ ("Leave"), "win.present-leave", GDK_KEY_Escape },
  };
  GtkWidget *legend =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-focus", FALSE,
                    "css-classes", (const char *[]){ "legend", NULL }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_autofree char *key = gtk_accelerator_get_label (buttons[i].key, 0);
      GtkWidget *face = kl_column_new (0);
      GtkWidget *button =
          g_object_new (buttons[i].is_toggle ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child", face,
                        "action-name", buttons[i].action, "has-frame", FALSE, NULL);

      gtk_box_append (GTK_BOX (face), new_caption (_ (buttons[i].label), NULL));
      gtk_box_append (GTK_BOX (face), new_caption (key, "key"));
      kl_widget_set_name (button, _ (buttons[i].label));
      gtk_box_append (GTK_BOX (legend), button);
    }
  return legend;
}
