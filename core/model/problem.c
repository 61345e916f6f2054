#include "core/model/problem.h"

GwPoint gw_problem_point(const GwProblem *problem, gint32 first, gint32 second)
{
    return gw_problem_geometry(problem)->axes[0].coordinate == 0 ? (GwPoint){first, second}
                                                                 : (GwPoint){second, first};
}

void gw_problem_append_point(const GwProblem *problem, GwPoint point, GString *out)
{
    const GwPoint written = gw_problem_point(problem, point.x, point.y);
    gw_append_int(out, written.x);
    g_string_append_c(out, ' ');
    gw_append_int(out, written.y);
    g_string_append_c(out, '\n');
}

GwPhrase gw_problem_point_name(const GwProblem *problem, GwPoint point)
{
    const GwPoint written = gw_problem_point(problem, point.x, point.y);
    return gw_phrase("(%d, %d)", written.x, written.y);
}

int gw_role_first_number(const GwRole *role)
{
    return role->kind == GW_ROLE_LIST ? 1 : 0;
}

GwPhrase gw_problem_piece_name(const GwProblem *problem, GwPiece piece)
{
    const GwRole *role = &problem->roles[piece.role];
    if (role->kind == GW_ROLE_SINGLE)
        return gw_phrase("%s", _(role->name));
    return gw_phrase("%s %d", _(role->name), piece.index + gw_role_first_number(role));
}

guint gw_problem_default_layers(const GwProblem *problem)
{
    guint layers = 0;
    for (int i = 0; i < problem->n_layers; i++)
        if (problem->layers[i].shown_at_first)
            layers |= 1U << i;
    return layers;
}

gboolean gw_setting_allows(const GwSetting *setting, gint64 value)
{
    if (setting->choices == NULL)
        return gw_range_holds(setting->range, value);
    for (const int *choice = setting->choices; *choice != 0; choice++)
        if (*choice == value)
            return TRUE;
    return FALSE;
}

GwPhrase gw_setting_allowed_values(const GwSetting *setting)
{
    if (setting->choices == NULL)
        return gw_range_name(setting->range);
    GwPhrase list = gw_number(setting->choices[0]);
    for (const int *choice = setting->choices + 1; *choice != 0; choice++)
        list = gw_phrase("%s, %d", list.text, *choice);
    return list;
}
