#include "core/model/narrator.h"

#include "core/problems/beer/solver.h"

enum { MOST_NAMED_PLACES = 4 };

static const GwBeerResult *town_result(const GwResult *result)
{
    return (const GwBeerResult *)result;
}

static GwPhrase place_name(const GwBeerResult *result, int place)
{
    return gw_problem_piece_name(&gw_beer, gw_beer_piece(result, place));
}

static GwPhrase stop_name(const GwBeerResult *result, const GArray *path, int stop)
{
    return place_name(result, g_array_index(path, int, stop));
}

static GwPhrase bottles_name(gint64 bottles)
{
    return gw_phrase(gw_plural("%s bottle", "%s bottles", bottles), gw_number(bottles).text);
}

static GwPhrase your_word(const GwBeerResult *result)
{
    const char *word = gw_beer_your_word(result);
    return *word != '\0' ? gw_excerpt(word, strlen(word)) : gw_phrase("%s", _("nothing"));
}

static char *headline(const GwResult *base)
{
    const GwBeerResult *result = town_result(base);
    return gw_beer_your_word(result) != NULL
               ? g_strdup_printf(gw_query_is_posted(&base->query) ? _("The post says: %s") : _("Yours: %s"),
                                 your_word(result).text)
               : g_strdup(gw_beer_word(result));
}

static int count_legs(const GwResult *base)
{
    return (int)town_result(base)->route->len - 1;
}

static char *summary(const GwResult *base)
{
    const GwBeerResult *result = town_result(base);
    gint64 metres = 0;
    gint64 bottles = 0;
    gint64 longest = 0;
    int overlong = 0;
    for (int leg = 0; leg < count_legs(base); leg++) {
        const gint64 length = gw_beer_leg_metres(result, result->route, leg);
        metres += length;
        bottles += gw_beer_bottles(result, length);
        longest = MAX(longest, length);
        overlong += length > result->reach;
    }

    GString *out = g_string_new(NULL);
    const int stops = count_legs(base) - 1;
    if (gw_beer_your_word(result) != NULL)
        gw_append_sentence(out,
                           base->status == GW_RESULT_SUCCESS ? _("Right: it is %s.") : _("Wrong: it is %s."),
                           gw_beer_word(result));
    if (result->happy) {
        gw_append_sentence(out, gw_plural("%s m and %s, with %s stop.", "%s m and %s, with %s stops.", stops),
                           gw_number(metres).text, bottles_name(bottles).text, gw_number(stops).text);
        return g_string_free(out, FALSE);
    }
    if (overlong == 1)
        gw_append_sentence(out, _("One leg is %s m."), gw_number(longest).text);
    else
        gw_append_sentence(out, _("%s legs are too long, up to %s m."), gw_number(overlong).text,
                           gw_number(longest).text);
    gw_append_sentence(out, _("A box of %s would do."), gw_number(result->needed_box).text);
    return g_string_free(out, FALSE);
}

static char *piece_note(const GwResult *base, GwPiece piece)
{
    const GwBeerResult *result = town_result(base);
    if (piece.role == GW_ROLE_FESTIVAL && gw_beer_your_word(result) != NULL)
        return g_str_equal(gw_beer_your_word(result), gw_beer_word(result))
                   ? g_strdup_printf(gw_query_is_posted(&base->query) ? _("the post says %s ✓")
                                                                      : _("yours %s ✓"),
                                     gw_beer_word(result))
                   : gw_result_compare(base, your_word(result).text, gw_beer_word(result));
    const int wave = result->waves[gw_beer_place(result, piece)];
    if (wave <= 0)
        return g_strdup(wave == 0 ? "" : _("out of reach"));
    return g_strdup_printf(gw_plural("%s leg away", "%s legs away", wave), gw_number(wave).text);
}

static char *point_note(const GwResult *base, GwPoint point)
{
    const GwBeerResult *result = town_result(base);
    int nearest = 0;
    gint64 metres = G_MAXINT64;
    for (int place = 0; place < result->festival; place++) {
        const gint64 distance = gw_point_distance(point, result->places[place]);
        if (distance < metres && result->waves[place] != GW_NOT_REACHED) {
            metres = distance;
            nearest = place;
        }
    }
    if (metres <= result->reach)
        return g_strdup_printf(_("%s m from %s: within reach"), gw_number(metres).text,
                               place_name(result, nearest).text);
    return g_strdup_printf(_("%s m from %s: %s m too far"), gw_number(metres).text,
                           place_name(result, nearest).text, gw_number(metres - result->reach).text);
}

static GwLeg leg(const GwResult *base, int index)
{
    const GwBeerResult *result = town_result(base);
    const gint64 metres = gw_beer_leg_metres(result, result->route, index);
    const gint64 bottles = gw_beer_bottles(result, metres);
    const GwPhrase cost = gw_phrase(gw_plural("%s m · %s bottle", "%s m · %s bottles", bottles),
                                    gw_number(metres).text, gw_number(bottles).text);
    return (GwLeg){stop_name(result, result->route, index), stop_name(result, result->route, index + 1),
                   metres > result->reach ? gw_phrase("%s · %s", cost.text, _("too long")) : cost};
}

static int count_steps(const GwResult *base)
{
    return gw_beer_count_steps(town_result(base));
}

static char *wave_caption(const GwBeerResult *result, int wave)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const int found = gw_groups_count(&result->by_wave, wave);
    const int *places = gw_groups_members(&result->by_wave, wave);
    /* The festival, last in its group, comes first, so that it is never among the unnamed. */
    const int first = places[found - 1] == result->festival ? found - 1 : 0;
    for (int i = 0; i < MIN(found, MOST_NAMED_PLACES); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               place_name(result, places[(first + i) % found]).text);
    if (found > MOST_NAMED_PLACES)
        gw_append_sentence(names, _("and %s more"), gw_number(found - MOST_NAMED_PLACES).text);
    if (wave == result->n_waves && !result->happy)
        return g_strdup_printf(gw_plural("With %s leg the reach spreads to %s, and there it ends.",
                                         "With %s legs the reach spreads to %s, and there it ends.", wave),
                               gw_number(wave).text, names->str);
    return g_strdup_printf(
        gw_plural("With %s leg the reach spreads to %s.", "With %s legs the reach spreads to %s.", wave),
        gw_number(wave).text, names->str);
}

static char *caption(const GwResult *base, int number)
{
    const GwBeerResult *result = town_result(base);
    const GwBeerStep step = gw_beer_step(result, number);
    if (number == 0)
        return g_strdup_printf(_("The friends start at home with %s, enough for %s m."),
                               bottles_name(step.bottles).text, gw_number(result->reach).text);
    if (step.leg < 0)
        return wave_caption(result, step.wave);

    const GwPhrase from = stop_name(result, result->walk, step.leg);
    const GwPhrase to = stop_name(result, result->walk, step.leg + 1);
    const gint64 metres = gw_beer_leg_metres(result, result->walk, step.leg);
    if (step.refill)
        return g_strdup_printf(_("%s fills the box to %s again."), to.text, bottles_name(step.bottles).text);
    if (metres > result->reach)
        return g_strdup_printf(_("From %s to %s is %s m, so the beer runs out after %s m, %s m short."),
                               from.text, to.text, gw_number(metres).text, gw_number(result->reach).text,
                               gw_number(metres - result->reach).text);
    return g_strdup_printf(_("From %s to %s is %s m, which takes %s and leaves %s."), from.text, to.text,
                           gw_number(metres).text, bottles_name(gw_beer_bottles(result, metres)).text,
                           gw_number(step.bottles).text);
}

const GwNarrator gw_beer_narrator = {.headline = headline,
                                     .summary = summary,
                                     .piece_note = piece_note,
                                     .point_note = point_note,
                                     .count_legs = count_legs,
                                     .leg = leg,
                                     .count_steps = count_steps,
                                     .caption = caption};
