#include "core/inside/story.h"

enum { LONGEST_CHANGE = 40, MOST_CHANGES = 6, LONGEST_QUOTE = 90 };

static void clear(GwFootage *footage)
{
    GwInside *inside = (GwInside *)footage;
    gw_departure_clear(&inside->departure);
    g_clear_pointer(&inside->reading, gw_reading_free);
    g_clear_pointer(&inside->input, gw_scenario_free);
    g_clear_pointer(&inside->recording, gw_recording_unref);
}

GwFootage *gw_inside_new_empty(GwAnswer *answer, GwCase *test_case, const char *why)
{
    GwFootage *footage = gw_footage_new(sizeof(GwInside), answer, test_case);
    footage->clear_extension = clear;
    footage->why_empty = g_strdup(why);
    return footage;
}

GwFootage *gw_inside_new(GwAnswer *answer, GwRecording *recording, const GwScenario *input, int case_index,
                         GwStoreChoice choice)
{
    GwCase *test_case = gw_scenario_case(input, case_index);
    g_autoptr(GwScenario) own_input = gw_scenario_copy(input);
    g_autoptr(GwReading) reading = gw_reading_new(recording, own_input, case_index, choice);
    const GwRange steps = gw_reading_steps(reading);
    if (steps.min > steps.max) {
        g_autoptr(GString) why = g_string_new(_("The recording does not come to this case."));
        if (recording->why_it_stops != NULL)
            gw_append_sentence(why, "%s", recording->why_it_stops);
        return gw_inside_new_empty(answer, test_case, why->str);
    }
    GwInside *inside = (GwInside *)gw_inside_new_empty(answer, test_case, NULL);
    inside->recording = gw_recording_ref(recording);
    inside->input = g_steal_pointer(&own_input);
    inside->case_index = case_index;
    for (GwStoreKind kind = 0; kind < GW_N_STORES; kind++)
        inside->choice.labels[kind] = g_intern_string(choice.labels[kind]);
    inside->reading = g_steal_pointer(&reading);
    inside->steps = steps;
    return &inside->footage;
}

const GwInside *gw_query_inside(const GwQuery *query)
{
    return query->story == &gw_story_inside && query->footage != NULL && query->footage->why_empty == NULL
               ? (const GwInside *)query->footage
               : NULL;
}

/* Where the function that ran last is first called. Before it, a part of a program only loads. */
static int find_last_function(const GwRecording *recording)
{
    const char *function = gw_recording_step(recording, gw_recording_count(recording) - 1)->function;
    int step = 0;
    while (gw_recording_step(recording, step)->function != function)
        step++;
    return step;
}

/* Reading the input and filling a table come before it. */
static int find_opening(const GwInside *inside)
{
    if (inside->input->problem->graph == NULL)
        return find_last_function(inside->recording);
    const int taking = gw_reading_stride(inside->reading, inside->steps.min, GW_STRIDE_PLACE, 1);
    return taking < inside->steps.max ? taking : inside->steps.min;
}

int gw_inside_step(const GwInside *inside, int recorded)
{
    recorded = recorded == GW_INSIDE_OPENING ? find_opening(inside) : recorded;
    return CLAMP(recorded, inside->steps.min, inside->steps.max) - inside->steps.min;
}

GwSourceLine gw_inside_line(const GwInside *inside, int step)
{
    return gw_recording_step(inside->recording, gw_inside_recorded(inside, step))->line;
}

gboolean gw_inside_departs_at(const GwInside *inside, int step)
{
    return inside->departure.says != NULL && gw_inside_step(inside, inside->departure.step) == step;
}

int gw_inside_stride(const GwInside *inside, int step, GwStride stride, int direction)
{
    return gw_inside_step(
        inside, gw_reading_stride(inside->reading, gw_inside_recorded(inside, step), stride, direction));
}

static int step_if_in_case(const GwInside *inside, int recorded)
{
    return gw_range_holds(inside->steps, recorded) ? recorded - inside->steps.min : -1;
}

int gw_inside_find_write(const GwInside *inside, GwPoint point, int step)
{
    return step_if_in_case(inside,
                           gw_reading_find_write(inside->reading, point, gw_inside_recorded(inside, step)));
}

int gw_inside_next_run(const GwInside *inside, GwSourceLine line, int step)
{
    const int later = step_if_in_case(
        inside, gw_recording_next_run(inside->recording, line, gw_inside_recorded(inside, step)));
    return later >= 0 ? later
                      : step_if_in_case(
                            inside, gw_recording_next_run(inside->recording, line, inside->steps.min - 1));
}

GArray *gw_inside_list_variables(const GwInside *inside, int step)
{
    const GwRecording *recording = inside->recording;
    const int recorded = gw_inside_recorded(inside, step);
    const char *function = gw_recording_step(recording, recorded)->function;
    GArray *list = g_array_new(FALSE, FALSE, sizeof(GwInScope));
    guint n_small = 0;
    for (int i = 0; i < (int)recording->variables->len; i++) {
        const GwVariable *variable = gw_recording_variable(recording, i);
        if ((variable->function != function && *variable->function != '\0') ||
            gw_reading_shows(inside->reading, i))
            continue;
        const GwChange latest = gw_recording_latest(recording, i, recorded);
        const GwInScope item = {variable->name, latest.value, latest.step == recorded};
        /* What a call returned is recorded as a variable, but does not outlast that step. */
        if (gw_value_exists(item.value) && (item.has_just_changed || !g_str_equal(item.name, "return")))
            g_array_insert_val(list, gw_value_is_container(item.value) ? list->len : n_small++, item);
    }
    return list;
}

static gpointer prepare(const GwResult *result)
{
    return result->query.footage != NULL ? gw_footage_ref(result->query.footage) : NULL;
}

static int count_steps(const GwResult *result)
{
    const GwInside *inside = gw_query_inside(&result->query);
    return inside != NULL ? inside->steps.max - inside->steps.min + 1 : 0;
}

static void append_changes(const GwRecording *recording, const GwStep *step, GString *out)
{
    for (int i = 0; i < MIN(step->n_changes, MOST_CHANGES); i++) {
        g_autofree char *text = gw_change_text(recording, gw_step_change(recording, step, i), LONGEST_CHANGE);
        g_string_append_printf(out, "%s%s", i > 0 ? ",  " : "", text);
    }
    if (step->n_changes > MOST_CHANGES)
        g_string_append(out, ",  …");
}

static void append_quote(GwSourceLine line, GString *out)
{
    g_autofree char *whole = gw_source_line_text(line);
    g_autofree char *text = g_strstrip(gw_one_line(whole));
    const glong length = g_utf8_strlen(text, -1);
    g_string_append_len(out, text, g_utf8_offset_to_pointer(text, MIN(length, LONGEST_QUOTE)) - text);
    g_string_append(out, length > LONGEST_QUOTE ? "…" : "");
}

static void append_deed(const GwRecording *recording, const GwStep *step, GString *out)
{
    g_autoptr(GString) deed = g_string_new(NULL);
    if (step->n_changes > 0)
        append_changes(recording, step, deed);
    else
        append_quote(step->line, deed);
    g_string_append_printf(out, _("Line %d: %s"), step->line.number, deed->str);
}

/* A departure whose line cannot be told must not seem to blame the step's. */
static void append_departure(const GwDeparture *departure, GString *out)
{
    g_string_append(out, "✗");
    if (departure->line.source != NULL)
        gw_append_sentence(out, _("Line %d: %s"), departure->line.number, departure->says);
    else
        gw_append_sentence(out, _("By this step, %s"), departure->says);
    if (departure->right_says != NULL)
        g_string_append_printf(out, "\n✓ %s", departure->right_says);
}

static char *caption(const GwResult *result, int number)
{
    const GwInside *inside = gw_query_inside(&result->query);
    const GwRecording *recording = inside->recording;
    const int recorded = gw_inside_recorded(inside, number);
    const GwStep *step = gw_recording_step(recording, recorded);
    GString *out = g_string_new(NULL);
    if (gw_inside_departs_at(inside, number))
        append_departure(&inside->departure, out);
    else
        append_deed(recording, step, out);
    if (step->follows_a_gap)
        g_string_append_printf(out, "\n%s", _("Steps of a long loop are left out before this one."));
    if (recording->why_it_stops != NULL && inside->steps.max == gw_recording_count(recording) - 1 &&
        (recorded == inside->steps.max || recorded == find_opening(inside)))
        g_string_append_printf(g_string_append_c(out, '\n'),
                               recording->end == GW_RECORDING_CUT ? _("The recording stops early. %s") : "%s",
                               recording->why_it_stops);
    return g_string_free(out, FALSE);
}

const GwStory gw_story_inside = {.keyword = "inside",
                                 .name = N_("Inside"),
                                 .is_yours = TRUE,
                                 .prepare = prepare,
                                 .free = (GDestroyNotify)gw_footage_unref,
                                 .count_steps = count_steps,
                                 .caption = caption,
                                 .if_empty = N_("Recording your program…")};
