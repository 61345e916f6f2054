#include "core/grade/columns.h"

static void add(GArray *columns, GwColumn column)
{
    g_array_append_val(columns, column);
}

GArray *gw_grade_columns(const GwProblem *problem, gboolean by_student)
{
    const GwTrials *trials = problem->trials;
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(GwColumn));
    if (by_student) {
        add(columns, (GwColumn){GW_COLUMN_STUDENT, "student", _("Student")});
        add(columns, (GwColumn){GW_COLUMN_ID, "id", _("ID")});
    } else {
        add(columns, (GwColumn){GW_COLUMN_NAME, "name", _("Name")});
    }
    add(columns, (GwColumn){GW_COLUMN_VERDICT, "verdict", _("Verdict")});
    const guint passed = columns->len;
    add(columns, (GwColumn){GW_COLUMN_PASSED, "passed", _("Passed")});
    for (int i = 0; i < trials->n_kinds; i++) {
        const GwKind *kind = &trials->kinds[i];
        add(columns, (GwColumn){GW_COLUMN_KIND, kind->name, kind->name, i, kind->variants});
        g_array_index(columns, GwColumn, passed).most += kind->variants;
    }
    add(columns, (GwColumn){GW_COLUMN_TIME, "cpu_ms", "ms"});
    add(columns, (GwColumn){GW_COLUMN_MEMORY, "memory_mib", "MiB"});
    if (problem->runner->score != NULL) {
        add(columns, (GwColumn){GW_COLUMN_COST, problem->runner->cost_key, _(problem->runner->cost_name)});
        add(columns, (GwColumn){GW_COLUMN_SCORE, "score", _("Score")});
    }
    add(columns, (GwColumn){GW_COLUMN_WARNINGS, "warning_count", _("Warnings")});
    add(columns, (GwColumn){GW_COLUMN_REMARK, "remark", _("What went wrong")});
    return columns;
}

gboolean gw_column_is_a_number(const GwColumn *column)
{
    return column->id > GW_COLUMN_VERDICT && column->id < GW_COLUMN_REMARK;
}

int gw_column_number(const GwColumn *column, const GwGradeRow *row)
{
    const int numbers[] = {
        [GW_COLUMN_PASSED] = row->total_passed,
        [GW_COLUMN_KIND] = row->passed[column->kind],
        [GW_COLUMN_TIME] = row->cpu_ms,
        [GW_COLUMN_MEMORY] = row->memory_mib,
        [GW_COLUMN_COST] = row->cost > 0 ? row->cost : -1,
        [GW_COLUMN_SCORE] = row->score,
        [GW_COLUMN_WARNINGS] = (int)g_strv_length(row->warnings),
    };
    return row->is_judged && gw_column_is_a_number(column) ? numbers[column->id] : -1;
}

gboolean gw_column_falls_short(const GwColumn *column, const GwGradeRow *row)
{
    return row->is_judged &&
           (column->id == GW_COLUMN_VERDICT
                ? !row->is_accepted
                : column->id == GW_COLUMN_KIND && gw_column_number(column, row) < column->most);
}

static const char *remark_on(const GwGradeRow *row)
{
    if (row->mistake != NULL)
        return row->group;
    return row->is_accepted                                     ? row->warnings[0]
           : row->counterexample == NULL && row->advice != NULL ? row->advice
                                                                : row->detail;
}

char *gw_column_text(const GwColumn *column, const GwGradeRow *row)
{
    if (!gw_column_is_a_number(column)) {
        const char *text = column->id == GW_COLUMN_NAME      ? row->name
                           : column->id == GW_COLUMN_STUDENT ? row->student
                           : column->id == GW_COLUMN_ID      ? row->id
                           : column->id == GW_COLUMN_VERDICT ? row->verdict
                                                             : remark_on(row);
        g_autofree char *said =
            column->id == GW_COLUMN_REMARK && row->mark.line > 0 && text != row->advice
                ? gw_source_line_say((GwSourceLine){&(GwSource){row->mark.path}, row->mark.line}, text)
                : g_strdup(text != NULL ? text : "");
        g_autofree char *whole = column->id == GW_COLUMN_REMARK && row->version != NULL
                                     ? g_strjoin(" ", row->version, said, NULL)
                                     : NULL;
        return gw_one_line(whole != NULL ? g_strchomp(whole) : said);
    }
    const int number = gw_column_number(column, row);
    if (number < 0 || (number == 0 && column->id == GW_COLUMN_WARNINGS))
        return g_strdup("");
    return column->most > 0 ? g_strdup_printf("%d/%d", number, column->most) : g_strdup_printf("%d", number);
}
