#include "app/deck/exercise-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/deck/slide-editor.h"
#include "app/widgets/widgets.h"
#include "workspace/practise/exercise.h"

typedef struct
{
  KlDeckController *deck_controller;
  KlProblem problem;
  guint solution;
  char *id;
  int askable[KL_MAX_VARIABLES];
  char *plain_text;     /* the wording as it was suggested */
  KlTemplate *template; /* NULL while the choices make none */

  GtkWidget *window, *asked, *varied[KL_MAX_VARIABLES], *hint, *preview, *add;
  GtkTextBuffer *wording;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;

  g_clear_pointer (&dialog->template, kl_template_unref);
  g_free (dialog->id);
  g_free (dialog->plain_text);
  g_free (dialog);
}

static int
get_asked (Dialog *dialog)
{
  return dialog->askable[gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->asked))];
}

/* A number that varies unseen would leave the student no way to the answer. */
static gboolean
check_wording (const KlTemplateRecipe *recipe, char **message)
{
  for (KlMask rest = recipe->varied; rest != 0; rest &= rest - 1)
    {
      const KlQuantity *quantity = &recipe->problem->model->quantities[kl_mask_first (rest)];
      g_autofree char *place = g_strdup_printf ("{%s}", quantity->name);

      if (strstr (recipe->text, place) == NULL)
        {
          *message = g_strdup_printf (_ ("“%s” varies, so the wording must give it. Write %s where it goes."),
                                      _ (quantity->label), place);
          return FALSE;
        }
    }
  return TRUE;
}

static void
refresh (Dialog *dialog)
{
  g_autofree char *text = kl_text_buffer_dup_text (dialog->wording), *message = NULL;
  const char *hint = gtk_editable_get_text (GTK_EDITABLE (dialog->hint));
  KlTemplateRecipe recipe = { dialog->id,         &dialog->problem, dialog->solution,
                              get_asked (dialog), .text = text,     .hint = hint[0] != '\0' ? hint : NULL };
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < dialog->problem.n_givens; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (dialog->varied[i])))
      recipe.varied |= KL_BIT (dialog->problem.givens[i].quantity);
  g_clear_pointer (&dialog->template, kl_template_unref);
  if (check_wording (&recipe, &message))
    dialog->template = kl_template_new_from_problem (&recipe, &error);

  g_autoptr (KlExercise) sample =
      dialog->template != NULL ? kl_exercise_new (dialog->template, 0, &error) : NULL;
  if (sample != NULL)
    /* Translators: an exercise's text, and then its answer. */
    message =
        g_strdup_printf (_ ("%s\n\nAnswer: %s"), sample->text, kl_exercise_get_part (sample, 0)->answer);
  kl_paragraph_set (dialog->preview, error != NULL ? error->message : message);
  kl_widget_set_class (dialog->preview, "trouble", sample == NULL);
  gtk_widget_set_sensitive (dialog->add, sample != NULL);
}

/* The suggested wording follows what is asked, until it is rewritten. */
static void
choose_asked (Dialog *dialog)
{
  g_autofree char *text = kl_text_buffer_dup_text (dialog->wording), *old = dialog->plain_text;

  dialog->plain_text = kl_template_dup_plain_text (&dialog->problem, get_asked (dialog));
  if (old == NULL || g_str_equal (text, old))
    gtk_text_buffer_set_text (dialog->wording, dialog->plain_text, -1);
  refresh (dialog);
}

static void
add (Dialog *dialog)
{
  g_autoptr (GError) error = NULL;

  if (!kl_deck_add_exercise (kl_deck_controller_get_deck (dialog->deck_controller), dialog->template, &error))
    {
      kl_paragraph_set (dialog->preview, error->message);
      kl_widget_set_class (dialog->preview, "trouble", TRUE);
      return;
    }
  kl_deck_controller_update (dialog->deck_controller);
  g_action_group_change_action_state (
      G_ACTION_GROUP (kl_deck_controller_get_window (dialog->deck_controller)), "deck",
      g_variant_new_boolean (TRUE));
  gtk_window_destroy (GTK_WINDOW (dialog->window));
}

/* What was asked for with "?" comes first, then what the panel shows, then the rest. NULL where nothing
 * was found. */
static GtkWidget *
new_asked (Dialog *dialog, const KlProblemForm *form)
{
  const KlSolution *solution = kl_problem_form_get_solution (form);
  KlMask left = solution->values.known & ~solution->assumed & ~form->answer->premises.known
                & ~kl_problem_get_given (&dialog->problem);
  KlMask turns[] = { dialog->problem.wanted, 0, left };
  const char *labels[KL_MAX_VARIABLES + 1] = { NULL };
  int count = 0;

  for (const int *row = form->solvable->rows; *row != KL_NO_QUANTITY; row++)
    turns[1] |= KL_BIT (*row);
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    for (; (left & turns[i]) != 0; count++)
      {
        dialog->askable[count] = kl_mask_first (left & turns[i]);
        labels[count] = _ (dialog->problem.model->quantities[dialog->askable[count]].label);
        left &= ~KL_BIT (dialog->askable[count]);
      }
  return count > 0 ? kl_drop_down_new (labels, _ ("Ask for")) : NULL;
}

static GtkWidget *
new_choices (Dialog *dialog, const KlProblemForm *form)
{
  GtkWidget *column = kl_column_new (0);

  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("Ask for"), "field-caption"));
  gtk_box_append (GTK_BOX (column), dialog->asked);
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("Numbers that vary"), "field-caption"));
  for (int i = 0; i < dialog->problem.n_givens; i++)
    {
      const KlGiven *given = &dialog->problem.givens[i];
      const KlQuantity *quantity = &dialog->problem.model->quantities[given->quantity];
      g_autofree char *label =
          /* Translators: a quantity's label, and its value. */
          g_strdup_printf (_ ("%s: %s"), _ (quantity->label), form->texts[given->quantity]);

      dialog->varied[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", kl_paragraph_new (label, NULL),
                                        "active", given->value != 0 && !g_str_equal (quantity->name, "g"),
                                        "sensitive", given->value != 0, NULL);
      kl_widget_set_name (dialog->varied[i], label);
      g_signal_connect_swapped (dialog->varied[i], "toggled", G_CALLBACK (refresh), dialog);
      gtk_box_append (GTK_BOX (column), dialog->varied[i]);
    }
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("As a student may see it"), "field-caption"));
  gtk_box_append (GTK_BOX (column), dialog->preview = kl_paragraph_new (NULL, "message"));
  return column;
}

static GtkWidget *
new_words (Dialog *dialog)
{
  GtkWidget *column = kl_column_new (0);

  dialog->wording = kl_box_add_text_area (column, _ ("Wording"), 200);
  gtk_box_append (
      GTK_BOX (column),
      kl_paragraph_new (_ ("A name in braces stands for that number, with its unit."), "row-detail"));
  gtk_box_append (GTK_BOX (column), kl_paragraph_new (_ ("Hint (optional)"), "field-caption"));
  gtk_box_append (GTK_BOX (column), dialog->hint = gtk_entry_new ());
  kl_widget_set_name (dialog->hint, _ ("Hint (optional)"));
  return column;
}

static GtkWidget *
new_header (Dialog *dialog)
{
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                    "show-end-title-buttons", FALSE, NULL);

  dialog->add = gtk_button_new_with_label (_ ("Add to Deck"));
  gtk_widget_add_css_class (dialog->add, "suggested-action");
  g_signal_connect_swapped (dialog->add, "clicked", G_CALLBACK (add), dialog);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), g_object_new (GTK_TYPE_BUTTON, "label", _ ("Cancel"),
                                                                    "action-name", "window.close", NULL));
  adw_header_bar_pack_end (ADW_HEADER_BAR (header), dialog->add);
  return header;
}

static void
build (Dialog *dialog, const KlProblemForm *form)
{
  GtkWidget *content = kl_column_new (0);
  GtkWidget *halves = g_object_new (GTK_TYPE_BOX, "spacing", 18, "homogeneous", TRUE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_box_append (GTK_BOX (halves), new_choices (dialog, form));
  gtk_box_append (GTK_BOX (halves), new_words (dialog));
  gtk_box_append (GTK_BOX (content), new_header (dialog));
  gtk_box_append (GTK_BOX (content), kl_scroller_new (halves));
  dialog->window =
      g_object_new (ADW_TYPE_WINDOW, "title", _ ("New Exercise"), "modal", TRUE, "transient-for",
                    kl_deck_controller_get_window (dialog->deck_controller), "destroy-with-parent", TRUE,
                    "default-width", 680, "default-height", 520, "content", content, NULL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog->window, keys);
  choose_asked (dialog);
  g_signal_connect_swapped (dialog->asked, "notify::selected", G_CALLBACK (choose_asked), dialog);
  g_signal_connect_swapped (dialog->wording, "changed", G_CALLBACK (refresh), dialog);
  g_signal_connect_swapped (dialog->hint, "changed", G_CALLBACK (refresh), dialog);
}

void
kl_exercise_dialog_show (KlDeckController *deck_controller)
{
  KlWindow *window = kl_deck_controller_get_window (deck_controller);
  const KlProblemForm *form = kl_lesson_page_get_form (kl_window_get_page (window));
  Dialog *dialog = g_new0 (Dialog, 1);

  if (form != NULL && kl_problem_form_get_solution (form) != NULL)
    {
      dialog->problem = form->answer->problem;
      dialog->asked = new_asked (dialog, form);
    }
  if (dialog->asked == NULL)
    {
      kl_widget_toast (GTK_WIDGET (window),
                       _ ("An exercise is made from a solved problem. Fill one in under Solve."));
      free_dialog (dialog);
      return;
    }
  dialog->deck_controller = deck_controller;
  dialog->solution = form->solution;
  dialog->id = kl_deck_dup_new_exercise_id (kl_deck_controller_get_deck (deck_controller));
  build (dialog, form);
  g_object_set_data_full (G_OBJECT (dialog->window), "dialog", dialog, free_dialog);
  gtk_widget_grab_focus (dialog->asked);
  gtk_window_present (GTK_WINDOW (dialog->window));
}
