#include "physics/units/names.h"

static gboolean
is_subscript_digit (gunichar c)
{
  return c >= 0x2080 && c <= 0x2089;
}

const char *
kl_name_skip (const char *at)
{
  const char *end = at;

  while (g_unichar_isalpha (g_utf8_get_char (end)) || *end == '_'
         || (end > at
             && (g_ascii_isdigit (*end) || is_subscript_digit (g_utf8_get_char (end))
                 || (*end == '.' && g_unichar_isalpha (g_utf8_get_char (end + 1))))))
    end = g_utf8_next_char (end);
  return end;
}

char *
kl_name_fold (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  GString *folded = g_string_new (plain != NULL ? plain : name);

  g_string_replace (folded, "_", "", 0);
  g_string_replace (folded, "∆", "Δ", 0);
  return g_string_free (folded, FALSE);
}

char *
kl_name_dup_symbol (const char *name)
{
  static const char *const spellings[][2] = { { "theta", "θ" }, { "mu", "μ" },  { "rho", "ρ" },
                                              { "omega", "ω" }, { "dt", "Δt" }, { "dx", "Δx" },
                                              { "dy", "Δy" },   { "dv", "Δv" }, { "dL", "ΔL" },
                                              { "dT", "ΔT" } };
  gsize length = strcspn (name, "_" G_CSET_DIGITS);

  /* The stage of "fall.t" is its subscript. */
  if (strchr (name, '.') != NULL)
    {
      g_autofree char *own = kl_name_dup_symbol (strchr (name, '.') + 1);

      return g_strdup_printf ("%s%s%.*s", own, strchr (own, '_') != NULL ? "," : "_",
                              (int) strcspn (name, "."), name);
    }

  g_autofree char *head = g_strndup (name, length);
  const char *letter = head, *subscript = name + length + (name[length] == '_');

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_str_equal (head, spellings[i][0]))
      letter = spellings[i][1];
  return subscript[0] != '\0' ? g_strjoin ("_", letter, subscript, NULL) : g_strdup (letter);
}
