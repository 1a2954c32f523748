/* What is worth saying of a right line. Private to tutor/. */
#pragma once

#include "physics/tutor/judgement.h"

/* Why a value of what is asked is not yet the answer. */
typedef enum
{
  KL_SHORTFALL_NONE,
  KL_SHORTFALL_UNIT,
  KL_SHORTFALL_SIGN,
  KL_SHORTFALL_ORIGIN,
  KL_SHORTFALL_ROOT,
  KL_SHORTFALL_BODY,
  KL_SHORTFALL_WAY,
} KlShortfall;

/* Sets the judgement's message, if there is one. @conventions are those that the lines above allowed. */
void kl_judge_remark (const KlJudge *judge, const KlBinding *binding, const KlClaim *claim,
                      KlShortfall shortfall, guint conventions);
const char *kl_shortfall_get_remark (KlShortfall shortfall);
