/* The fuzzer's seeds and kept inputs, through the fuzzer's entry points, with any compiler. */
#include "parsers.h"

#define N_DAMAGED 60

static gboolean
replay (const KlParser *parser, GBytes *input)
{
  gsize length;
  const char *bytes = g_bytes_get_data (input, &length);

  return parser->read (bytes != NULL ? bytes : "", length);
}

/* Seeds that were all refused would take the fuzzer no further than the first check. */
static void
test_seeds (gconstpointer parser)
{
  g_autoptr (GPtrArray) seeds = kl_parser_load_seeds (parser);
  guint n_accepted = 0;

  for (guint i = 0; i < seeds->len; i++)
    n_accepted += replay (parser, seeds->pdata[i]);
  g_test_message ("%u of %u seeds are accepted", n_accepted, seeds->len);
  g_assert_cmpuint (n_accepted, >, seeds->len / 4);
}

/* The entry points make the assertions. */
static void
test_damaged (gconstpointer parser)
{
  g_autoptr (GPtrArray) seeds = kl_parser_load_seeds (parser), kept = kl_parser_load_kept (parser);
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  guint n_refused = 0;

  for (guint i = 0; i < kept->len; i++)
    replay (parser, kept->pdata[i]);
  for (int i = 0; i < N_DAMAGED; i++)
    {
      GBytes *seed = seeds->pdata[g_rand_int_range (random, 0, (int) seeds->len)];
      int length = (int) g_bytes_get_size (seed);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (seed, 0, g_rand_int_range (random, 0, length + 1));

      n_refused += !replay (parser, cut);
    }
  g_assert_cmpuint (n_refused, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KlParser *parser = kl_parsers; parser->name != NULL; parser++)
    {
      g_autofree char *seeds = g_strdup_printf ("/replay/%s/seeds", parser->name);
      g_autofree char *damaged = g_strdup_printf ("/replay/%s/kept-and-cut-short", parser->name);

      g_test_add_data_func (seeds, parser, test_seeds);
      g_test_add_data_func (damaged, parser, test_damaged);
    }
  return g_test_run ();
}
