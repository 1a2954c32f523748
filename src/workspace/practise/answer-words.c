#include "workspace/practise/answer-words.h"

#define END "(?![\\pL\\d])"
#define OPENING "^[\\s,;(]*"
#define BEFORE_WAY                                                                                           \
  "(?:(?:directed|acting|pointing|going|moving|vertically|straight|further|farther|of|the|an?|in|to|"        \
  "towards?|"                                                                                                \
  "on|along)\\s+)*"
#define MOTION "(?:the |its )?(?:direction of )?(?:motion|travel)"
#define DESCRIPTION                                                                                          \
  "long|wide|thick|across|apart|away|far|out|along|beyond|past|later|longer|short|clear|over "               \
  "the|total|each|"                                                                                          \
  "overall|altogether|approx|approximately|roughly|exactly|rounded|horizontally|vertically|perpendicular|"   \
  "parallel|normal|distance|displacement|height|depth|speed|velocity|acceleration|force|tension|friction|"   \
  "stretch|extension|speeding up"
#define CONNECTIVE                                                                                           \
  "at|@|when|while|using|with|taking|assuming|ignoring|because|since|after|before|if|for|from|where|given|"  \
  "on|not|as the|towards?|into|to(?= \\pL{3})|of(?= \\pL)|(?:in|over)(?= the| all| total| each| size|"       \
  " magnitude| [\\d.]+ ?\\pL)|bei|mit|weil|con|cuando|porque"
#define FIGURES "(?:to )?\\d ?(?:s\\.?f|d\\.?p|sig\\.? ?figs?|significant figures|decimal places?)"
/* The start of an equation or of a phrase, but not a unit. */
#define CLAUSE "\\pL\\w*(?:\\s*[=≈]| \\pL{2}| \\pL\\w*\\s*[=≈])"
#define REMARK                                                                                               \
  "^[\\s,;(]+(?:(?:" DESCRIPTION "|" FIGURES ")" END "|(?:" CONNECTIVE ")\\s+\\S)|"                          \
  "^\\s*(?:[,;]\\s*|\\.\\s+|[-–—]\\s+(?=\\pL{4}))" CLAUSE "|^\\s*[(\\[]" CLAUSE                              \
  ".*[)\\]]$|^ and \\pL\\w*\\s*[=≈]"
#define BEFORE_NUMBER                                                                                        \
  "about|approx\\.?|approximately|roughly|around|is|it['’]s|are|in|at|by|got|get|takes|goes|travels|"      \
  "rises|falls|(?:\\pL*celeration|speed|velocity|force|tension|depth|height|distance)(?: of)?|up|down|"      \
  "\\pL+wards?"
/* Such words change a value or offer another, so they cannot be passed over. */
#define HEDGE                                                                                                \
  "\\b(?:or|oder|no(?= \\d)|not(?= about| approx| roughly| around| in| at| by)|than|maybe|"                  \
  "half(?= of| in| at)|twice|root|squared|times|plus)\\b"

static const struct
{
  KlDirection direction;
  KlWayKind kind;
  const char *pattern;
} ways[] = {
  { { KL_REFERENCE_SIDEWAYS, 1 },
    KL_WAY_FIRM,
    "(?:up|down) the (?:road|street|track|line|runway|strip|platform|canal|path)|forwards?|ahead|"
    "(?:in|with) " MOTION },
  { { KL_REFERENCE_SIDEWAYS, -1 }, KL_WAY_FIRM, "backwards?|(?:against|opposing|opposite(?: to)?) " MOTION },
  { { KL_REFERENCE_SIDEWAYS, -1 }, KL_WAY_SLOWING, "decel\\pL*|retardation|slowing(?: down)?|braking" },
  { { KL_REFERENCE_SLOPE, 1 }, KL_WAY_FIRM, "up the|uphill|up ?slope|towards? the pulley" },
  { { KL_REFERENCE_SLOPE, -1 }, KL_WAY_FIRM, "down the|downhill|down ?slope|away from the pulley" },
  { { KL_REFERENCE_VERTICAL, 1 }, KL_WAY_FIRM, "up|upwards?|rising|↑" },
  { { KL_REFERENCE_VERTICAL, -1 },
    KL_WAY_FIRM,
    "down|downwards?|falling|↓|(?:towards?|into) the (?:ground|floor|earth|water|sea|bottom)" },
  { { KL_REFERENCE_VERTICAL, 1 }, KL_WAY_LOOSE, "above|high|higher|tall" },
  { { KL_REFERENCE_VERTICAL, -1 }, KL_WAY_LOOSE, "below|beneath|under|underground|deep|lower" },
  { { KL_REFERENCE_SIDEWAYS, 1 },
    KL_WAY_LOOSE,
    "right(?! angle| after| before)|rightwards?|east|eastwards?|→$" },
  { { KL_REFERENCE_SIDEWAYS, -1 }, KL_WAY_LOOSE, "left|leftwards?|west|westwards?|back|behind|←" },
  { { KL_REFERENCE_NONE, 1 }, KL_WAY_FIRM, "positive|\\+[xy] direction" },
  { { KL_REFERENCE_NONE, -1 }, KL_WAY_FIRM, "negative|[-−][xy] direction" },
};

typedef struct
{
  GRegex *start, *leading_way, *any_way, *axis, *remark, *hedge;
} Patterns;

static GRegex *
compile (const char *before, const char *middle, const char *after)
{
  g_autofree char *pattern = g_strconcat (before, middle, after, NULL);

  return g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
}

static gpointer
new_patterns (gpointer data)
{
  g_autoptr (GString) any = g_string_new (NULL);
  Patterns *patterns = g_new (Patterns, 1);

  /* Each way is the group of its number. */
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    g_string_append_printf (any, "%s(%s)", i > 0 ? "|" : "", ways[i].pattern);
  *patterns = (Patterns){
    compile ("^\\s*((?:[\\pL'’]+ )*(?:" BEFORE_NUMBER ") )?", "((?:minus|negative|menos) )?",
             "(?=[-−–+]? ?(?:sqrt|√)?\\(*[.,]?\\d)"),
    compile (OPENING BEFORE_WAY "?(?:", any->str, ")" END),
    compile ("(?<!\\pL)(?:", any->str, ")" END),
    compile ("(?<!\\pL)(?:", any->str, ")(?: \\pL+)? (?:is|as|being|=) (?:positive|\\+)"),
    compile (REMARK, "", ""),
    compile (HEDGE, "", ""),
  };
  return patterns;
}

static const Patterns *
get_patterns (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, new_patterns, NULL);
}

static gboolean
take_way (KlAnswerWords *self, const GRegex *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (pattern, text, 0, &match))
    return FALSE;

  /* The count ends with the one group that matched. */
  int way = g_match_info_get_match_count (match) - 2;
  self->direction = ways[way].direction;
  self->kind = ways[way].kind;
  return TRUE;
}

static gboolean
take_ending (KlAnswerWords *self, const char *ending)
{
  const Patterns *patterns = get_patterns ();
  KlAnswerWords way = { NULL };
  gboolean has_way = take_way (&way, patterns->leading_way, ending);

  if (!has_way && !g_regex_match (patterns->remark, ending, 0, NULL))
    return FALSE;
  /* In "17 m/s down, with up as positive", the first word settles it. */
  if ((!has_way || strchr (",;(", ending[strspn (ending, " ")]) != NULL)
      && take_way (self, patterns->axis, ending))
    self->kind = KL_WAY_AXIS;
  else if (has_way)
    take_way (self, patterns->leading_way, ending);
  else
    self->mentions_way = g_regex_match (patterns->any_way, ending, 0, NULL)
                         || strstr (ending, "toward") != NULL || strstr (ending, "into") != NULL;
  return TRUE;
}

/* A bracket straight after a unit may, but not that of "sqrt(". */
static gboolean
may_end_value (const char *text, const char *at)
{
  if (*at == '(')
    return at > text && g_ascii_isalpha (at[-1]) && at[-1] != 't';
  return strchr (" ,;", *at) != NULL || g_str_has_prefix (at, ". ") || g_str_has_prefix (at, "↑")
         || g_str_has_prefix (at, "↓");
}

static const char *
find_ending (KlAnswerWords *self, const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (may_end_value (text, at) && take_ending (self, at))
      return at;

  /* The words of the user's own language. */
  KlDirection direction;
  g_autofree char *size = kl_direction_split (text, NULL, &direction);
  if (direction.sign != 0)
    self->direction = direction;
  return text + strlen (size);
}

gboolean
kl_answer_words_read (KlAnswerWords *self, const char *text)
{
  const Patterns *patterns = get_patterns ();
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  *self = (KlAnswerWords){ NULL };
  if (!g_regex_match (patterns->start, text, 0, &match))
    return FALSE;
  g_match_info_fetch_pos (match, 0, NULL, &start);

  g_autofree char *opening = g_match_info_fetch (match, 1), *minus = g_match_info_fetch (match, 2);
  if (opening != NULL)
    take_way (self, patterns->any_way, opening);

  const char *number = text + start, *ending = find_ending (self, number);
  self->value = g_strdup_printf ("%s%.*s", minus != NULL && minus[0] != '\0' ? "-" : "",
                                 (int) (ending - number), number);
  self->words =
      g_strstrip (g_strconcat (opening != NULL ? opening : "", ending + strspn (ending, " ,;"), NULL));
  return !g_regex_match (patterns->hedge, self->words, 0, NULL);
}

void
kl_answer_words_clear (KlAnswerWords *self)
{
  g_clear_pointer (&self->value, g_free);
  g_clear_pointer (&self->words, g_free);
}
