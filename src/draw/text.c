#include "draw/text.h"

#include "draw/paint.h"

#define SANS "Cantarell,Sans"
#define SERIF "STIXGeneral,STIX Two Text,Serif"

#define KEPT_LAYOUTS "kl-kept-layouts"
#define MOST_KEPT 600

static const struct
{
  const char *family;
  PangoWeight weight;
  double size;
} fonts[] = {
  [KL_FONT_PLAIN] = { SANS, PANGO_WEIGHT_NORMAL, 14 },
  [KL_FONT_STRONG] = { SANS, PANGO_WEIGHT_BOLD, 14.5 },
  [KL_FONT_SMALL] = { SANS, PANGO_WEIGHT_NORMAL, KL_SMALL_TEXT },
  [KL_FONT_SMALL_STRONG] = { SANS, PANGO_WEIGHT_BOLD, KL_SMALL_TEXT },
  [KL_FONT_MATH] = { SERIF, PANGO_WEIGHT_NORMAL, 17 },
  [KL_FONT_CODE] = { "Monospace", PANGO_WEIGHT_NORMAL, KL_SMALL_TEXT },
};

void
kl_text_keep_layouts (PangoContext *pango)
{
  g_object_set_data (G_OBJECT (pango), KEPT_LAYOUTS,
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref));
}

static void
add_attribute (PangoAttrList *attributes, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (attributes, attribute);
}

char *
kl_text_style_symbol (const char *symbol, PangoAttrList *attributes)
{
  GString *text = g_string_new (symbol);
  gsize base_end = strcspn (symbol, "_");

  g_string_replace (text, "_", "", 1);
  add_attribute (attributes, pango_attr_family_new (SERIF), 0, text->len);
  add_attribute (attributes, pango_attr_weight_new (PANGO_WEIGHT_NORMAL), 0, text->len);
  add_attribute (attributes, pango_attr_scale_new (0.72), base_end, text->len);
  add_attribute (attributes, pango_attr_rise_new (-3 * PANGO_SCALE), base_end, text->len);

  /* Letters that stand for quantities are italic; digits, Δ and subscripts that are words are not. */
  gboolean subscript_is_word = text->len - base_end > 2;
  for (const char *at = text->str; *at != '\0'; at = g_utf8_next_char (at))
    {
      gsize start = at - text->str;

      if (g_unichar_isalpha (g_utf8_get_char (at)) && !g_str_has_prefix (at, "Δ")
          && (start < base_end || !subscript_is_word))
        add_attribute (attributes, pango_attr_style_new (PANGO_STYLE_ITALIC), start,
                       g_utf8_next_char (at) - text->str);
    }
  return g_string_free (text, FALSE);
}

char *
kl_text_dup_drawable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *drawable = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      gboolean is_noncharacter = (letter & 0xfffe) == 0xfffe || (letter >= 0xfdd0 && letter <= 0xfdef);

      g_string_append_unichar (drawable, is_noncharacter ? 0xfffd : letter);
    }
  return g_string_free (drawable, FALSE);
}

PangoLayout *
kl_text_new_layout (PangoContext *pango, const char *symbol, const char *text, KlFont font, double size)
{
  PangoLayout *layout = pango_layout_new (pango);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (PangoFontDescription) description = pango_font_description_new ();
  g_autofree char *styled = symbol != NULL ? kl_text_style_symbol (symbol, attributes) : g_strdup ("");
  g_autofree char *whole = g_strconcat (styled, symbol != NULL && text != NULL ? " " : "", text, NULL);
  g_autofree char *drawable = kl_text_dup_drawable (whole);

  pango_font_description_set_family_static (description, fonts[font].family);
  pango_font_description_set_weight (description, fonts[font].weight);
  pango_font_description_set_absolute_size (description, (size > 0 ? size : fonts[font].size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, drawable, -1);
  return layout;
}

/* A @box with no width is a single line of any length. */
static PangoLayout *
ref_layout (PangoContext *pango, const char *symbol, const char *text, KlFont font, double size, KlPoint box,
            PangoAlignment alignment)
{
  GHashTable *kept = g_object_get_data (G_OBJECT (pango), KEPT_LAYOUTS);
  int width = pango_units_from_double (box.x), height = pango_units_from_double (box.y);
  g_autofree char *key = g_strdup_printf ("%d %d %d %d %d %d %s\n%s", font, pango_units_from_double (size),
                                          width, height, alignment, (symbol != NULL) + 2 * (text != NULL),
                                          symbol != NULL ? symbol : "", text != NULL ? text : "");
  PangoLayout *layout = kept != NULL ? g_hash_table_lookup (kept, key) : NULL;

  if (layout != NULL)
    return g_object_ref (layout);

  layout = kl_text_new_layout (pango, symbol, text, font, size);
  if (width > 0)
    {
      pango_layout_set_width (layout, width);
      pango_layout_set_height (layout, height);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_alignment (layout, alignment);
    }
  if (kept != NULL && g_hash_table_size (kept) >= MOST_KEPT)
    g_hash_table_remove_all (kept);
  if (kept != NULL)
    g_hash_table_insert (kept, g_steal_pointer (&key), g_object_ref (layout));
  return layout;
}

PangoLayout *
kl_text_ref_layout (PangoContext *pango, const char *symbol, const char *text, KlFont font, double size)
{
  return ref_layout (pango, symbol, text, font, size, kl_point (0, 0), PANGO_ALIGN_LEFT);
}

PangoAttrList *
kl_text_keep_quantities_whole (const char *text)
{
  g_autoptr (GRegex) joint = g_regex_new ("\\S(?: = |/)(?=\\S)|\\d (?=\\S)", 0, 0, NULL);
  PangoAttrList *attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  for (g_regex_match (joint, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 0, &start, &end);
      add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), start,
                     g_utf8_next_char (text + end) - text);
    }
  return attributes;
}

PangoAttrList *
kl_text_lower_subscripts (const char *text)
{
  /* Letters with no underscore are a subscript only in the pairs that the models use, and that are no words.
   */
  g_autoptr (GRegex) symbol =
      g_regex_new ("(?<![\\w“])Δ?\\pL(_?)((?<=_)[\\pL\\d]+|\\d[xyf]?|(?<=μ)[sk]\\d?|(?"
                   "<=[auvFW])[xy]\\d?|(?<=t)[abdm])(?!\\w)",
                   0, 0, NULL);
  PangoAttrList *attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = NULL;
  const PangoRectangle nothing = { 0 };
  int underscore, start, end;

  for (g_regex_match (symbol, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 1, &underscore, NULL);
      g_match_info_fetch_pos (match, 2, &start, &end);
      if (underscore < start)
        add_attribute (attributes, pango_attr_shape_new (&nothing, &nothing), underscore, start);
      add_attribute (attributes, pango_attr_allow_breaks_new (FALSE),
                     g_utf8_prev_char (text + underscore) - text, end);
      add_attribute (attributes, pango_attr_scale_new (0.8), start, end);
      add_attribute (attributes, pango_attr_rise_new (-2 * PANGO_SCALE), start, end);
    }
  return attributes;
}

gboolean
kl_canvas_conceals (const KlCanvas *canvas, const char *text)
{
  /* A digit that follows a capital is part of a name, such as RK4. */
  for (const char *at = text; canvas->hides_numbers && at != NULL && *at != '\0'; at++)
    if (g_ascii_isdigit (*at) && (at == text || !g_ascii_isupper (at[-1])))
      return TRUE;
  return FALSE;
}

KlPoint
kl_text_get_size (PangoLayout *layout)
{
  int width, height;

  pango_layout_get_size (layout, &width, &height);
  return kl_point (pango_units_to_double (width), pango_units_to_double (height));
}

void
kl_draw_layout (KlCanvas *canvas, PangoLayout *layout, KlPoint corner, KlInk ink)
{
  kl_canvas_set_ink (canvas, ink, 1);
  kl_paint_layout (canvas->cr, layout, corner);
}

double
kl_draw_paragraph (KlCanvas *canvas, KlRect box, const char *text, KlFont font, KlInk ink, double align)
{
  double width = MAX (box.right - box.left, 1);
  PangoAlignment alignment = align < 0.25   ? PANGO_ALIGN_LEFT
                             : align < 0.75 ? PANGO_ALIGN_CENTER
                                            : PANGO_ALIGN_RIGHT;
  g_autoptr (PangoLayout) layout = ref_layout (canvas->pango, NULL, text, font, 0,
                                               kl_point (width, MAX (box.bottom - box.top, 1)), alignment);
  KlPoint size = kl_text_get_size (layout);
  KlRect taken = { box.left + align * (width - size.x), box.top, box.left + align * (width - size.x) + size.x,
                   box.top + size.y };
  if (!canvas->is_ghost && !canvas->is_wordless && !kl_canvas_conceals (canvas, text))
    {
      kl_draw_layout (canvas, layout, kl_point (box.left, box.top), ink);
      g_array_append_val (canvas->written, taken);
    }
  return size.y;
}
