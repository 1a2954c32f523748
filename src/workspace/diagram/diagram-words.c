#include "workspace/diagram/diagram-words.h"

#include <glib/gi18n-lib.h>

const char *
kl_diagram_editor_get_body_name (const KlDiagramEditor *editor, int body)
{
  static const char *const names[] = { "m", "m₁", "m₂", "m₃" };
  char number = editor->key.bodies[body].mass[1];

  return names[number != '\0' ? number - '0' : 0];
}

char *
kl_diagram_editor_dup_title (const KlDiagramEditor *editor)
{
  static const char *const titles[KL_N_BODY_FIGURES] = {
    [KL_BODY_CAR] = N_ ("Draw the forces on the car"),
    [KL_BODY_TRAIN] = N_ ("Draw the forces on the train"),
    [KL_BODY_BOAT] = N_ ("Draw the forces on the boat"),
    [KL_BODY_AIRCRAFT] = N_ ("Draw the forces on the aircraft"),
    [KL_BODY_CYCLIST] = N_ ("Draw the forces on the cyclist"),
    [KL_BODY_RUNNER] = N_ ("Draw the forces on the runner"),
    [KL_BODY_BALL] = N_ ("Draw the forces on the ball"),
    [KL_BODY_CRATE] = N_ ("Draw the forces on the crate"),
    [KL_BODY_LIFT] = N_ ("Draw the forces on the lift"),
    [KL_BODY_PERSON] = N_ ("Draw the forces on the person"),
    [KL_BODY_LAMP] = N_ ("Draw the forces on the lamp"),
  };

  if (editor->key.n_bodies > 1)
    /* Translators: %s is the symbol of a body's mass, such as m₂. */
    return g_strdup_printf (_ ("Draw the forces on %s"),
                            kl_diagram_editor_get_body_name (editor, editor->body));
  if (titles[editor->figure] != NULL)
    return g_strdup (_ (titles[editor->figure]));
  return g_strdup (kl_diagram_editor_get_body (editor)->forces.lies_on_surface
                       ? _ ("Draw the forces on the block")
                       : _ ("Draw the forces on the body"));
}

/* The chosen arrow's comes first. */
static KlDiagramFault
find_fault (const KlDiagramEditor *editor, const KlDiagramVerdict *verdict)
{
  KlDiagramFault fault = verdict->faults[editor->chosen];

  for (int i = 0; i < kl_diagram_editor_get_arrows (editor)->count && fault == KL_FAULT_NONE; i++)
    fault = verdict->faults[i];
  return fault != KL_FAULT_NONE ? fault : verdict->size_fault;
}

const char *
kl_diagram_editor_get_remark (const KlDiagramEditor *editor, KlDiagramRemarkKind *kind)
{
  const KlArrows *arrows = kl_diagram_editor_get_arrows (editor);
  KlDiagramVerdict verdict = kl_diagram_editor_judge (editor);
  KlDiagramFault fault = find_fault (editor, &verdict);
  gboolean has_unplaced = FALSE, has_sized = FALSE;

  for (const KlArrow *arrow = arrows->of; arrow < arrows->of + arrows->count; arrow++)
    {
      has_unplaced |= !arrow->is_placed;
      has_sized |= kl_arrow_is_sized (arrow);
    }
  *kind = KL_REMARK_GUIDE;
  if (editor->shows_key)
    return _ ("These are the forces that act on it.");
  if (has_unplaced && (fault == KL_FAULT_NONE || !arrows->of[editor->chosen].is_placed))
    return _ ("Drag the dashed arrow to point it, or turn it with ← and → and press Enter.");
  if (fault != KL_FAULT_NONE)
    {
      *kind = KL_REMARK_FAULT;
      return kl_diagram_fault_get_message (fault);
    }
  if (verdict.lacks_sizes)
    return _ ("These are the forces. Now show which is larger: drag an arrow in or out, or press ↑ or ↓.");
  if (!verdict.is_right)
    return arrows->count == 0 ? _ ("Add each force that acts on it, and point its arrow.")
                              : _ ("Right so far. What else touches it, or pulls on it?");
  *kind = KL_REMARK_SUCCESS;
  return has_sized || arrows->count == 1
             ? _ ("Your diagram is right.")
             : _ ("Your diagram is right. To show sizes too, drag an arrow in or out.");
}

char *
kl_diagram_editor_dup_count (const KlDiagramEditor *editor)
{
  const KlArrows *arrows = kl_diagram_editor_get_arrows (editor);
  int n_missing = kl_diagram_editor_judge (editor).n_missing, n_placed = 0;

  for (int i = 0; i < arrows->count; i++)
    n_placed += arrows->of[i].is_placed;
  if (editor->shows_key || n_missing == 0 || n_placed == 0 || n_placed < arrows->count)
    return NULL;
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "One force is still missing.", "%d forces are still missing.", n_missing),
      n_missing);
}

static char *
dup_direction (const KlDiagramBody *body, double direction)
{
  /* Translators: these eight end a phrase such as "Weight, straight down". */
  static const char *const ways[] = { N_ ("to the right"),
                                      N_ ("straight up"),
                                      N_ ("to the left"),
                                      N_ ("straight down"),
                                      N_ ("along the slope, to the right"),
                                      N_ ("at right angles out of the slope"),
                                      N_ ("along the slope, to the left"),
                                      N_ ("at right angles into the slope") };

  for (int i = 0; i < (int) G_N_ELEMENTS (ways); i++)
    if (kl_angle_between (direction, i * G_PI_2 + (i < 4 ? 0 : kl_diagram_body_get_line (body))) < 1e-3)
      return g_strdup (_ (ways[i]));
  return g_strdup_printf (_ ("at %d° anticlockwise from the right"),
                          (int) lround (remainder (direction, 2 * G_PI) / KL_DEGREE + 360) % 360);
}

static void
describe_force (GString *text, const KlDiagramBody *body, const KlArrow *arrow)
{
  g_autofree char *direction = dup_direction (body, arrow->direction);

  g_string_append_printf (text, "%s, %s.", kl_arrow_kind_get_title (arrow->kind), direction);
  if (kl_arrow_is_sized (arrow))
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Its length is %d%%."), (int) lround (100 * arrow->length));
    }
}

static void
describe_arrow (GString *text, const KlDiagramEditor *editor, const KlDiagramVerdict *verdict, int index)
{
  const KlArrow *arrow = &kl_diagram_editor_get_arrows (editor)->of[index];

  describe_force (text, kl_diagram_editor_get_body (editor), arrow);
  g_string_append_printf (text, " %s\n",
                          !arrow->is_placed                         ? _ ("This arrow is not yet put down.")
                          : verdict->faults[index] == KL_FAULT_NONE ? _ ("This arrow is right.")
                                                                    : _ ("This arrow is wrong."));
}

char *
kl_diagram_editor_dup_description (const KlDiagramEditor *editor)
{
  const KlDiagramBody *body = kl_diagram_editor_get_body (editor);
  KlDiagramVerdict verdict = kl_diagram_editor_judge (editor);
  g_autofree char *count = kl_diagram_editor_dup_count (editor);
  GString *text = g_string_new (NULL);
  KlDiagramRemarkKind kind;

  if (kl_diagram_editor_get_chosen (editor) != NULL)
    describe_arrow (text, editor, &verdict, editor->chosen);
  g_string_append_printf (text, "%s\n", kl_diagram_editor_get_remark (editor, &kind));
  if (count != NULL)
    g_string_append_printf (text, "%s\n", count);
  for (int i = 0; i < kl_diagram_editor_get_arrows (editor)->count && !editor->shows_key; i++)
    if (i != editor->chosen)
      describe_arrow (text, editor, &verdict, i);
  for (int i = 0; i < body->forces.n_forces && editor->shows_key; i++)
    if (body->forces.forces[i].size > 0)
      {
        describe_force (text, body, &(KlArrow){ body->rules[i].kind, body->forces.forces[i].direction, 1 });
        g_string_append_c (text, '\n');
      }
  return g_strchomp (g_string_free (text, FALSE));
}
