#include "core/source/marks.h"

#include "core/base/text.h"

#define MESSAGE_AFTER_PLACE "\\S:\\d+(?::\\d+)?: +(?:fatal )?(?:error: |warning: )?(\\S.*)"
#define MESSAGE_OF_ITS_OWN \
    "^(?:Exception in thread \\S+ |[^|\\n]*: (?=error))?((?:[\\w.]*(?:Error|Exception)|error|warning|panic)\\b.*)"
#define ONLY_CONTEXT ": note: |included from|^\\s+from |^\\s+at |\\|"

enum { MOST_MARKS = 30, LONGEST_TRACE = 1 << 16 };

/* Each file is a group, in order, and the line's number is the last group. */
static GRegex *places_in(const GwSnapshot *snapshot)
{
    g_autoptr(GString) pattern = g_string_new("(?<![^\\s/(\"])(?:");
    for (guint i = 0; i < snapshot->files->len; i++) {
        g_autofree char *name = g_filename_display_basename(gw_snapshot_file(snapshot, i)->path);
        g_autofree char *escaped = g_regex_escape_string(name, -1);
        g_string_append_printf(pattern, "%s(%s)", i > 0 ? "|" : "", escaped);
    }
    return g_regex_new(g_string_append(pattern, ")(?::|\", line )(\\d+)")->str, 0, 0, NULL);
}

GwSourceLine gw_find_named_line(const GwSnapshot *snapshot, const char *text)
{
    /* A program may have printed a great deal before it failed. */
    const gsize length = strlen(text);
    if (length > LONGEST_TRACE)
        text = g_utf8_find_next_char(text + length - LONGEST_TRACE, NULL);
    const gboolean wants_last = strstr(text, "Traceback") != NULL;
    g_autoptr(GRegex) regex = places_in(snapshot);
    g_autoptr(GMatchInfo) match = NULL;
    GwSourceLine found = {0};
    for (g_regex_match(regex, text, 0, &match);
         g_match_info_matches(match) && (wants_last || found.source == NULL);
         g_match_info_next(match, NULL)) {
        g_autofree char *line = g_match_info_fetch(match, (int)snapshot->files->len + 1);
        for (guint i = 0; i < snapshot->files->len; i++) {
            int start = -1;
            if (g_match_info_fetch_pos(match, (int)i + 1, &start, NULL) && start >= 0)
                found = (GwSourceLine){gw_snapshot_file(snapshot, i), (int)g_ascii_strtoll(line, NULL, 10)};
        }
    }
    return found;
}

static void mark_clear(gpointer data)
{
    GwMark *mark = data;
    g_free(mark->path);
    g_free(mark->text);
}

GArray *gw_marks_new(void)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(GwMark));
    g_array_set_clear_func(marks, mark_clear);
    return marks;
}

void gw_marks_add(GArray *marks, GwMarkKind kind, GwSourceLine line, const char *text)
{
    if (line.source == NULL || marks->len >= MOST_MARKS)
        return;
    for (guint i = 0; i < marks->len; i++) {
        const GwMark *other = &g_array_index(marks, GwMark, i);
        if (other->kind == kind && other->line == line.number && g_str_equal(other->path, line.source->path))
            return;
    }
    const GwMark mark = {kind, g_strdup(line.source->path), line.number, g_strdup(text != NULL ? text : "")};
    g_array_append_val(marks, mark);
}

void gw_marks_add_all(GArray *marks, const GArray *more)
{
    for (guint i = 0; i < more->len; i++) {
        const GwMark *mark = &g_array_index(more, GwMark, i);
        gw_marks_add(marks, mark->kind, (GwSourceLine){&(GwSource){mark->path}, mark->line}, mark->text);
    }
}

/* Most compilers give the message after the place. Rust's is on the line above, and others' further down. */
static char *find_message(char **lines, int at)
{
    char *message = strstr(lines[at], "required from") == NULL
                        ? gw_text_find(lines[at], MESSAGE_AFTER_PLACE, NULL)
                        : NULL;
    for (int i = at - (at > 0 && strstr(lines[at], "--> ") != NULL); message == NULL && lines[i] != NULL; i++)
        message = gw_text_find(lines[i], MESSAGE_OF_ITS_OWN, NULL);
    return message;
}

void gw_marks_add_compilers(GArray *marks, const GwSnapshot *snapshot, const char *output)
{
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    for (int i = 0; lines[i] != NULL && marks->len < MOST_MARKS; i++) {
        const GwSourceLine line = gw_find_named_line(snapshot, lines[i]);
        if (line.source == NULL || gw_text_matches(lines[i], ONLY_CONTEXT))
            continue;
        g_autofree char *message = find_message(lines, i);
        const gboolean is_warning = strstr(lines[i], ": warning: ") != NULL ||
                                    (message != NULL && g_str_has_prefix(message, "warning"));
        gw_marks_add(marks, is_warning ? GW_MARK_WARNING : GW_MARK_ERROR, line, message);
    }
}

void gw_marks_add_traceback(GArray *marks, const GwSnapshot *snapshot, const char *errors)
{
    const GwSourceLine line = gw_find_named_line(snapshot, errors);
    g_autofree char *message = line.source != NULL ? gw_text_find(errors, MESSAGE_OF_ITS_OWN, NULL) : NULL;
    gw_marks_add(marks, GW_MARK_ERROR, line, message != NULL ? message : _("It ended here."));
}
