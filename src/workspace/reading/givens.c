#include "workspace/reading/givens.h"

const KlProposed *
kl_givens_find (const KlGivens *givens, const char *name)
{
  for (int i = 0; i < givens->count; i++)
    if (g_str_equal (givens->of[i].name, name))
      return &givens->of[i];
  return NULL;
}

gboolean
kl_givens_add (KlGivens *givens, KlProposed given)
{
  const KlProposed *earlier = kl_givens_find (givens, given.name);

  if (earlier != NULL && !kl_proposed_is_open (earlier))
    return kl_proposed_is_open (&given) || g_str_equal (earlier->value, given.value);
  if (earlier == NULL && givens->count == KL_MAX_PROPOSED)
    return FALSE;
  givens->of[earlier != NULL ? earlier - givens->of : givens->count++] = given;
  return TRUE;
}

gboolean
kl_givens_add_all (KlGivens *givens, const KlGivens *others)
{
  for (int i = 0; i < others->count; i++)
    if (!kl_givens_add (givens, others->of[i]))
      return FALSE;
  return TRUE;
}

void
kl_givens_fill_in (KlGivens *givens, const KlGivens *others)
{
  for (int i = 0; i < others->count; i++)
    kl_givens_add (givens, others->of[i]);
}

void
kl_givens_remove (KlGivens *givens, const char *name)
{
  int count = 0;

  for (int i = 0; i < givens->count; i++)
    if (!g_str_equal (givens->of[i].name, name))
      givens->of[count++] = givens->of[i];
  givens->count = count;
}

void
kl_givens_replace (KlGivens *givens, const KlGivens *others)
{
  for (const KlProposed *other = others->of; other < others->of + others->count; other++)
    {
      kl_givens_remove (givens, other->name);
      if (other->value[0] != '\0')
        kl_givens_add (givens, *other);
    }
}

gboolean
kl_givens_has_mention (const KlGivens *givens)
{
  for (int i = 0; i < givens->count; i++)
    if (givens->of[i].mention != NULL && !kl_proposed_is_open (&givens->of[i]))
      return TRUE;
  return FALSE;
}

void
kl_givens_write (const KlGivens *givens, GString *text)
{
  for (int i = 0; i < givens->count; i++)
    if (!kl_proposed_is_open (&givens->of[i]))
      g_string_append_printf (text, "%s = %s; ", givens->of[i].name, givens->of[i].value);
}
