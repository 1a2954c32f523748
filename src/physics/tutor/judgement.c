#include "physics/tutor/judgement.h"

void
kl_judgement_clear (KlJudgement *judgement)
{
  g_free (judgement->title);
  g_free (judgement->message);
  *judgement = (KlJudgement){ .side = -1 };
}
