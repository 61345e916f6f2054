#include "core/grade/columns.h"

static void add(GArray *columns, GwColumn column)
{
    g_array_append_val(columns, column);
}

GArray *gw_grade_columns(const GwProblem *problem, GwReaders readers)
{
    const GwTrials *trials = problem->trials;
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(GwColumn));
    if (readers == GW_FOR_PEOPLE_BY_STUDENT) {
        add(columns, (GwColumn){GW_COLUMN_STUDENT, "student", _("Student")});
        add(columns, (GwColumn){GW_COLUMN_ID, "id", _("ID")});
    } else {
        add(columns, (GwColumn){GW_COLUMN_NAME, "name", _("Name")});
    }
    add(columns, (GwColumn){GW_COLUMN_VERDICT, "verdict", _("Verdict")});
    add(columns, (GwColumn){GW_COLUMN_PASSED, "passed", _("Passed")});
    if (readers != GW_FOR_PROGRAMS)
        add(columns, (GwColumn){GW_COLUMN_MARK, "mark", _("Mark")});
    for (int i = 0; i < trials->n_kinds; i++) {
        const GwKind *kind = &trials->kinds[i];
        add(columns, (GwColumn){GW_COLUMN_KIND, kind->name, kind->name, i, kind->variants});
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
    if (column->id == GW_COLUMN_MARK)
        return (int)gw_grade_row_mark(row);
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
    if (column->id == GW_COLUMN_MARK)
        return gw_grade_row_mark_is_old(row);
    return row->is_judged &&
           (column->id == GW_COLUMN_VERDICT
                ? !row->is_accepted
                : column->id == GW_COLUMN_KIND && gw_column_number(column, row) < column->most);
}

static const char *remark_on(const GwGradeRow *row)
{
    if (row->mistake != NULL)
        return row->group;
    return row->is_accepted                            ? row->warnings[0]
           : row->input == NULL && row->advice != NULL ? row->advice
                                                       : row->detail;
}

static char *whole_remark_on(const GwGradeRow *row)
{
    const char *text = remark_on(row) != NULL ? remark_on(row) : "";
    g_autofree char *said =
        row->is_located && text != row->advice
            ? gw_source_line_say((GwSourceLine){&(GwSource){row->fault.path}, row->fault.line}, text)
            : g_strdup(text);
    const char *const parts[] = {gw_grade_row_caution(row), row->version, said};
    g_autoptr(GString) out = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != NULL && *parts[i] != '\0')
            gw_append_sentence(out, "%s", parts[i]);
    return gw_one_line(out->str);
}

char *gw_column_text(const GwColumn *column, const GwGradeRow *row)
{
    const char *const texts[] = {
        [GW_COLUMN_NAME] = row->name,
        [GW_COLUMN_STUDENT] = row->student,
        [GW_COLUMN_ID] = row->id,
        [GW_COLUMN_VERDICT] = row->verdict,
        [GW_COLUMN_COMMENT] = row->comment != NULL ? row->comment : "",
    };
    if (texts[column->id] != NULL)
        return gw_one_line(texts[column->id]);
    if (column->id == GW_COLUMN_REMARK)
        return whole_remark_on(row);
    if (column->id == GW_COLUMN_MARK)
        return g_strdup(gw_mark_text(gw_grade_row_mark(row)).text);
    const int number = gw_column_number(column, row);
    if (number < 0 || (number == 0 && column->id == GW_COLUMN_WARNINGS))
        return g_strdup("");
    /* Saved marks may be from a time when there were other inputs. */
    const int most = column->id == GW_COLUMN_PASSED ? row->inputs : column->most;
    return most > 0 ? g_strdup_printf("%d/%d", number, most) : g_strdup_printf("%d", number);
}
