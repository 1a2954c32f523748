#include "physics/tutor/last-words.h"

#include "physics/pattern.h"

/* A number, and then what may be its unit. */
static KlPattern value_pattern = { "^[-−+]?[\\d.][^\\pL°]*(?:[eE][-+]?\\d+ ?)?[\\pL°]" };
/* Plain words, of which one is too long for a symbol, and none changes the value or offers another. */
static KlPattern remark_pattern = {
  "^(?=.*(?:\\pL{4}|the\\b))(?!.*\\b(?:per|squared?|cubed|times|plus|minus|or|not|than|half|twice|root)\\b)"
  "(?:,?(?: \\pL{2,}| a)+| \\([^()=]*\\))+$"
};

/* After a unit, these are words and not inches, years or the like. */
static KlPattern open_end_pattern = { "\\pL.* (?:in|at|as|a)(?: |$)" };
/* A remark that starts by saying which way. */
static KlPattern way_pattern = { "^,? (?:moving|going|directed|pointing|acting|in (?:the|an?)) (\\pL+)" };

/* "33.7 m/s down", or "(downward)" after it. */
static const char *
take_direction (KlReader *reader, const char *text)
{
  KlAssertion *assertion = reader->assertion;
  KlScope scope = kl_reader_get_scope (reader);
  g_autofree char *bare = g_str_has_suffix (text, ")") && strstr (text, " (") != NULL
                              ? g_strdelimit (g_strdup (text), "()", ' ')
                              : g_strdup (text);
  g_autofree char *size = kl_direction_split (g_strchomp (bare), &scope, &assertion->direction);
  gsize length = strlen (g_strchomp (size));

  if (assertion->direction.sign == 0 || length > strlen (text))
    return text;
  assertion->last_words = kl_pool_adopt (reader->learner->pool, g_strdup (text + length));
  return kl_pool_adopt (reader->learner->pool, g_strndup (text, length));
}

/* The last word of "16,000 tablets" or of "2 kg (hanging)", where that is no unit and no name. */
static const char *
take_noun (KlReader *reader, const char *text)
{
  const char *space = strrchr (text, ' ');
  gboolean is_count =
      reader->assertion->subject == KL_NO_SUBJECT
      || kl_dimension_is_number (reader->assertion->names[reader->assertion->subject].senses[0].dimension);

  if (space == NULL
      || !g_regex_match_simple (is_count ? "^ \\(?\\pL{4,}\\)?$" : "^ \\(\\pL{4,}\\)$", space, 0, 0))
    return text;

  g_autoptr (GArray) formulas = kl_reader_try (reader, text);
  if (formulas != NULL || (space[1] != '(' && !g_ascii_isdigit (space[-1])))
    return text;
  reader->assertion->last_words = space;
  return kl_pool_adopt (reader->learner->pool, g_strndup (text, space - text));
}

static gboolean
is_value (KlReader *reader, const char *text)
{
  g_autofree char *size = kl_direction_split (text, NULL, &(KlDirection){ 0 });
  g_autoptr (GArray) formulas =
      kl_pattern_match (&value_pattern, size, NULL) ? kl_reader_try (reader, size) : NULL;

  return formulas != NULL;
}

/* The "to stop" of "30 s to stop", or any words in brackets after a value; NULL where there are none. */
static const char *
find_remark (KlReader *reader, const char *text)
{
  for (const char *at = text + strlen (text); at-- > text;)
    {
      g_autofree char *value = strchr (" ,", *at) != NULL ? g_strndup (text, at - text) : NULL;

      if (value != NULL && kl_pattern_match (&remark_pattern, at, NULL)
          && !kl_pattern_match (&open_end_pattern, value, NULL) && is_value (reader, value))
        return at;
    }
  return NULL;
}

static KlDirection
find_way (const char *remark)
{
  g_autoptr (GMatchInfo) match = NULL;
  KlDirection direction = { 0 };
  g_autofree char *phrase = kl_pattern_match (&way_pattern, remark, &match)
                                ? g_match_info_expand_references (match, "1 \\1", NULL)
                                : NULL;

  if (phrase != NULL)
    g_free (kl_direction_split (phrase, NULL, &direction));
  return direction;
}

const char *
kl_reader_take_last_words (KlReader *reader, const char *text)
{
  KlAssertion *assertion = reader->assertion;
  gboolean has_subject = assertion->subject != KL_NO_SUBJECT;
  const char *value = has_subject ? take_direction (reader, text) : text;

  if (assertion->last_words == NULL)
    value = take_noun (reader, text);

  const char *remark = kl_pattern_match (&value_pattern, value, NULL) && !is_value (reader, value)
                           ? find_remark (reader, text)
                           : NULL;
  if (remark == NULL)
    return value;

  assertion->direction = (KlDirection){ 0 };
  value = kl_pool_adopt (reader->learner->pool, g_strndup (text, remark - text));
  value = has_subject ? take_direction (reader, value) : value;
  if (has_subject && assertion->direction.sign == 0)
    assertion->direction = find_way (remark);
  assertion->last_words = text + strlen (value);
  return value;
}
