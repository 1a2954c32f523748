/* The working as LaTeX. */
#include "physics/expr/latex.h"
#include "physics/solve/working.h"

char *
kl_working_to_latex (const GPtrArray *working)
{
  /* Each formula is a paragraph, since TeX would never break a displayed one. */
  GString *latex = g_string_new (
      "\\begin{enumerate}\n\\raggedright\\setlength{\\lineskip}{6pt}\\setlength{\\lineskiplimit}{3pt}\n");

  for (guint i = 0; i < working->len; i++)
    {
      const KlWorkingStep *step = working->pdata[i];

      g_string_append (latex, "\\item ");
      kl_latex_append_text (latex, step->why);
      for (guint j = 0; j < step->lines->len; j++)
        {
          g_string_append (latex, "\n\n$\\displaystyle ");
          kl_latex_append_math (latex, step->lines->pdata[j]);
          g_string_append_c (latex, '$');
        }
      for (guint j = 0; j < step->remarks->len; j++)
        {
          g_string_append (latex, j == 0 ? "\n\n" : "\n");
          kl_latex_append_text (latex, step->remarks->pdata[j]);
        }
      g_string_append_c (latex, '\n');
    }
  g_string_append (latex, "\\end{enumerate}\n");
  return g_string_free (latex, FALSE);
}
