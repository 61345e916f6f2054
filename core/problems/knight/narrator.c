#include "core/model/narrator.h"

#include "core/problems/knight/solver.h"

enum { MOST_HEADLINE_COUNTS = 8, MOST_NAMED_TARGETS = 5, LARGEST_COUNTED_BOARD = 500 };

static const GwKnightResult *knight_result(const GwResult *result)
{
    return (const GwKnightResult *)result;
}

static GwPhrase square_name(GwPoint square)
{
    return gw_problem_point_name(&gw_knight, square);
}

static GwPhrase moves_name(int count)
{
    if (count == GW_UNREACHABLE)
        return gw_phrase("%s", _("unreachable"));
    return gw_phrase(gw_plural("%s move", "%s moves", count), gw_number(count).text);
}

static GwPhrase count_name(int count)
{
    return count == GW_NO_COUNT ? gw_phrase("?") : gw_phrase("%d", count);
}

static char *headline(const GwResult *base)
{
    const GwKnightResult *result = knight_result(base);
    if (result->n_targets == 0)
        return g_strdup(_("No targets"));
    const int *counts = gw_query_is_mine(&base->query) ? result->rival_counts : result->counts;
    GString *out = g_string_new(gw_query_is_posted(&base->query) ? _("The post says:")
                                : gw_query_is_mine(&base->query) ? _("Your moves:")
                                                                 : _("Fewest moves:"));
    for (int i = 0; i < MIN(result->n_targets, MOST_HEADLINE_COUNTS); i++)
        gw_append_sentence(out, "%s", count_name(counts[i]).text);
    if (result->n_targets > MOST_HEADLINE_COUNTS)
        gw_append_sentence(out, "…");
    return g_string_free(out, FALSE);
}

static void describe_rival(const GwKnightResult *result, GString *out)
{
    const GwQuery *query = &result->base.query;
    const int wrong = result->n_wrong;
    if (gw_query_is_posted(query) && wrong == 0)
        gw_append_sentence(out, _("The post has every count right."));
    else if (gw_query_is_posted(query))
        gw_append_sentence(
            out, gw_plural("The post has %d count wrong.", "The post has %d counts wrong.", wrong), wrong);
    else if (query->answer != NULL && wrong == 0)
        gw_append_sentence(out, _("Your program gets every count right."));
    else if (query->answer != NULL)
        gw_append_sentence(
            out, gw_plural("Your program gets %d count wrong.", "Your program gets %d counts wrong.", wrong),
            wrong);
    else if (result->mistaken != NULL && wrong == 0)
        gw_append_sentence(out, _("A search that stops at targets happens to be right here."));
    else if (result->mistaken != NULL)
        gw_append_sentence(out,
                           gw_plural("A search that stops at targets gets %d count wrong.",
                                     "A search that stops at targets gets %d counts wrong.", wrong),
                           wrong);
    else if (gw_query_shows(query, GW_LAYER_MISTAKE))
        gw_append_sentence(out, _("The mistake is replayed only up to N = %s."),
                           gw_number(GW_LARGEST_REPLAYED_BOARD).text);
}

static char *summary(const GwResult *base)
{
    const GwKnightResult *result = knight_result(base);
    const int focus = base->query.focus;
    const int lost = result->n_unreachable;
    if (result->n_targets == 0)
        return g_strdup(_("Place a target to see its count and its route."));
    GString *out = g_string_new(NULL);
    if (result->counts[focus] != GW_UNREACHABLE)
        gw_append_sentence(out, _("Target %s of %s takes %s."), gw_number(focus + 1).text,
                           gw_number(result->n_targets).text, moves_name(result->counts[focus]).text);
    if (lost > 0)
        gw_append_sentence(
            out, gw_plural("%d target cannot be reached.", "%d targets cannot be reached.", lost), lost);
    describe_rival(result, out);
    return g_string_free(out, FALSE);
}

static char *piece_note(const GwResult *base, GwPiece piece)
{
    const GwKnightResult *result = knight_result(base);
    if (piece.role != GW_ROLE_TARGET)
        return g_strdup("");
    const int count = result->counts[piece.index];
    const int rival = result->rival_counts != NULL ? result->rival_counts[piece.index] : count;
    if (rival == count)
        return g_strdup(moves_name(count).text);
    if (base->query.answer != NULL)
        return gw_result_compare(base, count_name(rival).text, count_name(count).text);
    return g_strdup_printf(_("gets %s, right %d"),
                           rival == GW_UNREACHABLE ? "∞" : gw_phrase("%d", rival).text, count);
}

static char *point_note(const GwResult *base, GwPoint square)
{
    const GwKnightMap *map = &knight_result(base)->map;
    if (!gw_range_holds_point((GwRange){1, map->size}, square))
        return NULL;
    return g_strdup(moves_name(gw_knight_distance(map, square)).text);
}

static int count_legs(const GwResult *base)
{
    return MAX((int)knight_result(base)->route->len - 1, 0);
}

static GwLeg leg(const GwResult *base, int index)
{
    const GwPoint *route = (const GwPoint *)knight_result(base)->route->data;
    return (GwLeg){square_name(route[index]), square_name(route[index + 1])};
}

static int count_steps(const GwResult *base)
{
    return 1 + knight_result(base)->rings + count_legs(base);
}

static void describe_frontier(const GwKnightResult *result, int ring, GString *out)
{
    if (result->map.size > LARGEST_COUNTED_BOARD) {
        g_string_append_printf(out, _("Ring %d marks the squares %s away"), ring, moves_name(ring).text);
        return;
    }
    const int squares = gw_knight_ring_size(result, ring);
    g_string_append_printf(
        out,
        gw_plural("Ring %d marks %s new square %s away", "Ring %d marks %s new squares %s away", squares),
        ring, gw_number(squares).text, moves_name(ring).text);
}

static char *ring_caption(const GwKnightResult *result, int ring)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const int taken = gw_groups_count(&result->by_ring, ring);
    const int left = result->n_targets - result->by_ring.starts[ring + 1];
    for (int i = 0; i < MIN(taken, MOST_NAMED_TARGETS); i++)
        g_string_append_printf(names, "%s%d", i > 0 ? ", " : "",
                               gw_groups_members(&result->by_ring, ring)[i] + 1);

    GString *out = g_string_new(NULL);
    if (ring == 0)
        g_string_append_printf(out, _("The search starts on the knight’s square %s"),
                               square_name(result->map.knight).text);
    else
        describe_frontier(result, ring, out);
    if (taken > MOST_NAMED_TARGETS)
        g_string_append_printf(out, _(" and takes %s targets"), gw_number(taken).text);
    else if (taken > 0)
        g_string_append_printf(out, gw_plural(" and takes target %s", " and takes targets %s", taken),
                               names->str);
    if (taken > 0 && ring > 0 && result->mistaken != NULL)
        g_string_append(out, _(", where the mistaken search does not go on"));

    if (left > 0 && ring == result->rings)
        g_string_append_printf(out,
                               gw_plural("; nothing is left to mark, so %s target is never reached.",
                                         "; nothing is left to mark, so %s targets are never reached.", left),
                               gw_number(left).text);
    else if (left > 0)
        g_string_append_printf(out, gw_plural("; %s target is left.", "; %s targets are left.", left),
                               gw_number(left).text);
    else
        g_string_append(out, _("; no target is left."));
    return g_string_free(out, FALSE);
}

static char *caption(const GwResult *base, int step)
{
    const GwKnightResult *result = knight_result(base);
    const int move = gw_knight_move_at(result, step);
    if (move == 0)
        return ring_caption(result, step);
    const GwPoint *route = (const GwPoint *)result->route->data;
    return g_strdup_printf(_("Move %d of %d on the way to target %d goes from %s to %s."), move,
                           count_legs(base), base->query.focus + 1, square_name(route[move - 1]).text,
                           square_name(route[move]).text);
}

const GwNarrator gw_knight_narrator = {.headline = headline,
                                       .summary = summary,
                                       .piece_note = piece_note,
                                       .point_note = point_note,
                                       .count_legs = count_legs,
                                       .leg = leg,
                                       .count_steps = count_steps,
                                       .caption = caption};
