#include "core/judge/habits.h"

#include "core/model/result.h"
#include "core/source/java.h"

#define VISUAL_CPP \
    "(?|\\b(\\w+_s|_?getch|_?itoa|__int64|_tmain)\\b(?=[^\\n]*[(;])|#\\s*include\\s*[<\"](stdafx|pch|conio|[Ww]indows|tchar|intrin)\\.h)"
#define MISSING_MODULE \
    "(?|No module named '([\\w.]+)'|Cannot find (?:module|package) '([^']+)'|package ([\\w.]+) does not exist|provides package (\\S+?)[:;]|(?:undeclared crate or module|unresolved import|can't find crate for) `(\\w+))"
#define PYTHON_2 "(?:^|:)[ \\t]*(print[ \\t]+[^(\\s=])|\\b(?:raw_input|xrange)\\("
#define WANTS_A_CLASS \
    "error: (class, interface, .*expected|(unnamed|implicitly declared) classes are a preview)"
#define CANNOT_START_MAIN "Main method (is not static|not found|must return)|no main manifest attribute"
#define NEWER_HEADER "fatal error: '?(print|format|expected|flat_map|flat_set|mdspan|generator|stacktrace)\\b"
#define UNKNOWN_NAME \
    "(?|symbol: +(?:class|variable) (\\w+)|NameError: (?:global )?name '(\\w+)' is not defined|[uU]nresolved reference:? '?(\\w+))"
#define ODD_SPACE "([\\x{A0}\\x{200B}\\x{202F}\\x{3000}])"
#define OVERFLOWS_THE_STACK \
    "StackOverflowError|RecursionError|Maximum call stack size|stack overflow|goroutine stack exceeds"

/* A string that a call opens, or one that ends like a data file. */
#define FILE_NAME \
    "(?|(?:[oO]pen(?:_s)?|stream\\s+\\w+|File(?:Reader|Writer|InputStream|OutputStream|Sync)?|Print(?:Writer|Stream))\\s*\\([^\"')\\n]*[\"']([^\"'\\n]{2,})[\"']|[\"']([^\"'\\n]+\\.(?:txt|in|inp|out|dat))[\"'])"
#define WRITES_A_FILE \
    "[\"']w[bt+]?[\"']|stdout|ofstream|Writer|PrintStream|OutputStream|[cC]reate|writeFile|(?i:out)[\\w.]*[\"']"
#define STRING "(?|\"([^\"\\\\%{\\n]+)[^\\n]*?\"|'([^'\\\\%{\\n]+)[^\\n]*?')"

#define REFUSAL \
    "(?i)permission denied|operation not permitted|\\bEACCES\\b|\\bEPERM\\b|AccessDenied|PermissionDenied"
/* A call or a path that the sandbox refuses, for a program that fails without saying why. */
#define REACHES_OUT \
    "(?|\\b(socket|Socket|getaddrinfo|kill|ptrace|chmod|setsid|shmget)\\s*\\(|[\"']((?:/(?!dev/|proc/|usr/|bin/)|\\.\\./)[\\w.][^\"'\\n]*)[\"'])"

/* Something in a user's code. */
typedef struct {
    char *text;
    GwSourceLine place;
} Finding;

static void finding_clear(Finding *finding)
{
    g_clear_pointer(&finding->text, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Finding, finding_clear)

typedef gboolean (*Wanted)(const char *text, const char *line, gconstpointer data);

/* The first match of the pattern's first group, outside comments, that is wanted. `is_wanted` may be NULL. */
static Finding find(const GwProgram *program, const char *pattern, Wanted is_wanted, gconstpointer data)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    for (guint i = 0; i < program->snapshot->files->len; i++) {
        const GwSource *source = gw_snapshot_file(program->snapshot, i);
        g_autofree char *code = gw_text_code(source->text, program->language);
        g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
        for (int line = 0; lines[line] != NULL; line++) {
            g_autoptr(GMatchInfo) match = NULL;
            for (g_regex_match(regex, lines[line], 0, &match); g_match_info_matches(match);
                 g_match_info_next(match, NULL)) {
                g_autofree char *text = g_match_info_fetch(match, 1);
                if (is_wanted == NULL || is_wanted(text, lines[line], data))
                    return (Finding){g_steal_pointer(&text), {source, line + 1}};
            }
        }
    }
    return (Finding){0};
}

/* Takes the sentence. */
static gboolean advise(GwReport *report, GwSourceLine place, char *sentence, gboolean input_is_innocent)
{
    GwOutcome *outcome = &report->outcome;
    gw_report_advise(report, place, sentence);
    g_free(sentence);
    if (!input_is_innocent)
        return TRUE;
    g_clear_pointer(&outcome->input, gw_scenario_free);

    g_clear_pointer(&outcome->expected, g_free);
    report->found_by = NULL;
    if (outcome->verdict == GW_VERDICT_WRONG_ANSWER)
        gw_outcome_fail(outcome, outcome->verdict, _("It would fail on any input."));
    return TRUE;
}

static gboolean is_named_in(const char *text, const char *line, gconstpointer said)
{
    g_autofree char *name = g_regex_escape_string(text, -1);
    g_autofree char *pattern = g_strdup_printf("[`‘'\"]%1$s['’\"]|%1$s\\.h: ", name);
    return gw_text_matches(said, pattern);
}

static gboolean blame_the_compiler_at_home(GwReport *report)
{
    g_auto(Finding) space = find(report->program, ODD_SPACE, NULL, NULL);
    if (space.text != NULL &&
        (strstr(report->outcome.errors, space.text) != NULL ||
         gw_text_matches(report->outcome.errors, "(?i)U\\+[0-9A-F]{4}|\\\\u[0-9a-f]{4}|stray")))
        return advise(
            report, space.place,
            g_strdup(_(
                "The source has no-break spaces, as code copied from a web page does. Replace them with plain spaces.")),
            TRUE);
    g_auto(Finding) visual = find(report->program, VISUAL_CPP, is_named_in, report->outcome.errors);
    if (visual.text != NULL)
        return advise(
            report, visual.place,
            g_strdup_printf(
                _("“%s” belongs to Visual C++, and the judge’s compiler does not have it. Remove it, or use the standard one: scanf for scanf_s, long long for __int64."),
                visual.text),
            TRUE);
    g_auto(Finding) old = strstr(report->outcome.errors, "SyntaxError") != NULL
                              ? find(report->program, PYTHON_2, NULL, NULL)
                              : (Finding){0};
    return old.text != NULL &&
           advise(report, old.place, g_strdup(_("This is Python 2, and Gridwalk runs Python 3.")), TRUE);
}

static gboolean blame_an_old_java(GwReport *report)
{
    g_auto(Finding) start = gw_text_matches(report->outcome.errors, WANTS_A_CLASS)
                                ? find(report->program, "\\b(void\\s+main)\\b", NULL, NULL)
                                : (Finding){0};
    g_auto(GwJavaNames) names = gw_java_names(start.text != NULL ? start.place.source->text : "");
    return gw_java_is_compact(&names) &&
           advise(
               report, start.place,
               g_strdup(_(
                   "This is a compact source file, which takes Java 25 or later. Install that, or put the code in a class.")),
               TRUE);
}

static gboolean blame_an_old_compiler(GwReport *report)
{
    g_autofree char *header = gw_text_find(report->outcome.errors, NEWER_HEADER, NULL);
    return header != NULL &&
           advise(report, gw_find_named_line(report->program->snapshot, report->outcome.errors),
                  g_strdup_printf(
                      _("The compiler here is too old to have <%s>. Install a newer one, or do without it."),
                      header),
                  TRUE);
}

static gboolean blame_main(GwReport *report)
{
    if (!gw_text_matches(report->outcome.errors, CANNOT_START_MAIN))
        return FALSE;
    g_auto(Finding) start = find(report->program, "\\b(main)\\s*\\(", NULL, NULL);
    return advise(
        report, start.place,
        g_strdup(_(
            "It cannot be started. Java needs “public static void main(String[] args)”, and Kotlin a “fun main()” outside any class.")),
        TRUE);
}

/* An editor adds these, and a post leaves them out. */
static const struct {
    const char *language, *names, *import;
} imports[] = {
    {"java|kotlin",
     "Scanner|StringTokenizer|Arrays|Collections|Comparator|Objects|Iterator|Random|Stack|Vector|BitSet|(Array|Linked)?List|(Priority)?Queue|(Array)?Deque|(Hash|LinkedHash|Tree)?(Map|Set)",
     "import java.util.*;"},
    {"java|kotlin",
     "Buffered\\w+|(In|Out)putStream(Reader|Writer)?|Data(In|Out)putStream|IOException|Print(Writer|Stream)|StreamTokenizer|File\\w*",
     "import java.io.*;"},
    {"java", "(Int|Long)?Stream|Collectors", "import java.util.stream.*;"},
    {"java", "Point", "import java.awt.Point;"},
    {"python|pypy", "deque|defaultdict|Counter|namedtuple", "from collections import *"},
    {"python|pypy", "heappush|heappop|heapify", "from heapq import *"},
    {"python|pypy", "stdin|stdout|setrecursionlimit", "from sys import *"},
    {"python|pypy", "(sys|math|heapq|collections|itertools|threading|os)", "import \\1"},
};

static gboolean is_one_of(const char *name, const char *choices)
{
    g_autofree char *pattern = g_strdup_printf("^(?:%s)$", choices);
    return gw_text_matches(name, pattern);
}

static void add_import(GString *lines, const char *language, const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(imports); i++) {
        g_autoptr(GString) line = g_string_new(imports[i].import);
        g_string_replace(line, "\\1", name, 1);
        if (is_one_of(language, imports[i].language) && is_one_of(name, imports[i].names) &&
            strstr(lines->str, line->str) == NULL)
            gw_append_sentence(lines, "%s", line->str);
    }
}

static gboolean blame_missing_imports(GwReport *report)
{
    GwOutcome *outcome = &report->outcome;
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GRegex) regex = g_regex_new(UNKNOWN_NAME, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, outcome->errors, 0, &match);
         report->program->language != NULL && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        add_import(lines, report->program->language->keyword, name);
    }
    if (lines->len == 0)
        return FALSE;
    const GwSourceLine place = gw_find_named_line(report->program->snapshot, outcome->errors);
    /* The compiler goes on to say the same of every use. */
    char *first = gw_text_find(outcome->errors, "\\A([\\s\\S]*?: error: [\\s\\S]*?\\n).*: error: ", NULL);
    if (first != NULL) {
        g_free(outcome->errors);
        outcome->errors = first;
    }
    return advise(
        report, place,
        g_strdup_printf(_("It uses names that it does not import. Add this at the top: %s"), lines->str),
        TRUE);
}

static gboolean blame_a_thread(GwReport *report)
{
    const char *errors = report->outcome.errors;
    g_autofree char *what =
        gw_text_matches(errors, "^Exception in thread (?!\"main\")")
            ? gw_text_find(errors,
                           "^(?:Exception in thread \".*\" )?([\\w.]*(?:Error|Exception)\\b(?! in thread).*)",
                           NULL)
            : NULL;
    g_autofree char *line = what != NULL ? gw_one_line(what) : NULL;
    return line != NULL && advise(report, gw_find_named_line(report->program->snapshot, errors),
                                  g_steal_pointer(&line), FALSE);
}

static gboolean blame_a_module(GwReport *report)
{
    g_autofree char *module = gw_text_find(report->outcome.errors, MISSING_MODULE, NULL);
    if (module == NULL)
        return FALSE;
    g_autofree char *name = g_regex_escape_string(module, -1);
    g_autofree char *pattern = g_strdup_printf("(?<!\\w)(%s)(?!\\w)", name);
    g_auto(Finding) use = find(report->program, pattern, NULL, NULL);
    return advise(
        report, use.place,
        g_strdup_printf(
            _("The module “%s” is not here. A judge has only the standard library, so do without it; or if it is your own, put it beside the source."),
            module),
        TRUE);
}

static gboolean is_file(const char *name, const char *line, gconstpointer is_output)
{
    return !g_str_has_prefix(name, "/dev/") && gw_text_matches(line, WRITES_A_FILE) == (is_output != NULL);
}

/* Whether the program does something else once it has these files. */
static gboolean changes_with(const GwCheck *check, const GwTerms *terms, const GwOutcome *failure,
                             GwFileNames files, gboolean must_pass)
{
    GwTerms supplied = *terms;
    supplied.files = files;
    g_auto(GwOutcome) outcome = {0};
    return gw_attempt(&supplied, failure->input, check->cancel, &outcome, NULL) &&
           (outcome.verdict == GW_VERDICT_ACCEPTED ||
            (!must_pass && *outcome.output != '\0' && !gw_outputs_match(outcome.output, failure->output)));
}

/* A line that opens a file may be guarded in ways that no reading shows, so the program is tried with the
 * file. */
static gboolean blame_a_file(const GwCheck *check, const GwTerms *terms, GwReport *report)
{
    g_auto(Finding) in =
        terms->files.input == NULL ? find(report->program, FILE_NAME, is_file, NULL) : (Finding){0};
    g_auto(Finding) out =
        terms->files.output == NULL ? find(report->program, FILE_NAME, is_file, report) : (Finding){0};
    if (in.text != NULL && !gw_file_name_can_be_supplied(in.text)) {
        const gboolean is_missed =
            gw_text_matches(report->outcome.errors,
                            "No such file|FileNotFound|ENOENT|NoSuchFile|os error 2") ||
            report->program->language->sanitize != NULL;
        return is_missed && report->passed->len == 0 &&
               advise(
                   report, in.place,
                   g_strdup_printf(
                       _("It opens “%s”, which a judge does not have. Remove that line, and read standard input."),
                       in.text),
                   TRUE);
    }
    for (int must_pass = TRUE; must_pass >= FALSE; must_pass--) {
        for (int which = 1; which <= 3; which++) {
            const gboolean reads = (which & 1) != 0;
            const gboolean writes = (which & 2) != 0;
            if ((reads && in.text == NULL) ||
                (writes && (out.text == NULL || !gw_file_name_can_be_supplied(out.text))) ||
                !changes_with(check, terms, &report->outcome,
                              (GwFileNames){reads ? in.text : terms->files.input,
                                            writes ? out.text : terms->files.output},
                              must_pass))
                continue;
            GString *advice = g_string_new(NULL);
            if (reads)
                gw_append_sentence(
                    advice,
                    _("It opens “%s”, but a judge gives the input on standard input. Remove that line, or check it with --input-name %s."),
                    in.text, in.text);
            report->remedy = (GwFileNames){g_intern_string(reads ? in.text : NULL),
                                           g_intern_string(writes ? out.text : NULL)};
            if (reads && writes) {
                g_autofree char *place = gw_source_line_say(out.place, "");
                gw_append_sentence(advice, "%s", g_strchomp(place));
            }
            if (writes)
                gw_append_sentence(
                    advice,
                    _("It writes to “%s”, but a judge reads standard output. Remove that line, or check it with --output-name %s."),
                    out.text, out.text);
            return advise(report, reads ? in.place : out.place, g_string_free(advice, FALSE), TRUE);
        }
    }
    return FALSE;
}

typedef struct {
    const char *output, *first_answer;
    char *answers; /* in lower case: words that a program may well print */
} Printing;

static gboolean is_prompt(const char *text, const char *line, gconstpointer data)
{
    const Printing *printing = data;
    g_autofree char *prompt = g_strstrip(g_strdup(text));
    g_autofree char *lower = g_utf8_strdown(prompt, -1);
    return gw_text_matches(prompt, "[^\\d\\s,.\\[-]") && strstr(printing->answers, lower) == NULL &&
           g_str_has_prefix(printing->output, prompt) &&
           strstr(printing->output + strlen(prompt), printing->first_answer) != NULL;
}

static gboolean blame_a_prompt(GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    if (outcome->verdict != GW_VERDICT_WRONG_ANSWER || report->passed->len > 0)
        return FALSE;
    g_autoptr(GString) answers = g_string_new(outcome->expected);
    for (int number = 0; number < gw_trials_count(report->problem->trials, 1); number++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) sample = gw_trials_nth(report->problem, number, 0, &kind);
        report->problem->solver->judge(sample, GW_DEPTH_ANSWER, answers, NULL);
    }
    g_autofree char *lower = g_utf8_strdown(answers->str, -1);
    g_autofree char *first = g_strndup(outcome->expected, strcspn(outcome->expected, " \n"));
    const Printing printing = {outcome->output + strspn(outcome->output, " \t\r\n"), first, lower};
    g_auto(Finding) prompt = find(report->program, STRING, is_prompt, &printing);
    return prompt.text != NULL &&
           advise(
               report, prompt.place,
               g_strdup_printf(
                   _("It prints “%s”, and a judge takes that for part of the answer. Print no prompts or labels."),
                   g_strstrip(prompt.text)),
               TRUE);
}

static gboolean reads_input(const GwProgram *program)
{
    gboolean reads = FALSE;
    for (guint i = 0; i < program->snapshot->files->len && !reads; i++) {
        g_autofree char *code = gw_text_code(gw_snapshot_file(program->snapshot, i)->text, program->language);
        reads = gw_code_reads_input(code);
    }
    return reads;
}

void gw_blame_stack(GwReport *report, GwSourceLine place)
{
    const gboolean is_endless =
        report->passed->len == 0 && g_strcmp0(report->found_by, report->problem->trials->kinds[0].name) == 0;
    advise(
        report, place,
        g_strdup(
            is_endless
                ? _("This is a stack overflow, even on the smallest input. Look for a recursion that never ends.")
                : _("This is a stack overflow: the recursion goes too deep. Use a queue or a loop, or in Python call sys.setrecursionlimit.")),
        is_endless && !reads_input(report->program));
}

static gboolean blame_a_withheld_file(GwReport *report)
{
    const GPtrArray *withheld = report->program->snapshot->withheld;
    for (guint i = 0; i < withheld->len; i++) {
        g_autofree char *name = g_filename_display_basename(withheld->pdata[i]);
        g_autofree char *stem = g_regex_escape_string(name, (int)strcspn(name, "."));
        g_autofree char *missed = g_strdup_printf(
            "\\b%1$s\\b.*(No such file|not found)|(No module named|find module|not found for module).*\\b%1$s\\b",
            stem);
        if (gw_text_matches(report->outcome.errors, missed))
            return advise(
                report, GW_NO_LINE,
                g_strdup_printf(_("The sandbox refused it “%s”, which is not code in its own folder."), name),
                TRUE);
    }
    return FALSE;
}

static gboolean blame_the_sandbox(GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    if (blame_a_withheld_file(report))
        return TRUE;
    if (gw_text_matches(outcome->errors, REFUSAL) ||
        (outcome->output != NULL && gw_text_matches(outcome->output, REFUSAL)))
        return advise(
            report, gw_find_named_line(report->program->snapshot, outcome->errors),
            g_strdup(_(
                "The sandbox refused it something. There, a program has no network, and no file or process but its own.")),
            report->passed->len == 0);
    g_auto(Finding) reach = find(report->program, REACHES_OUT, NULL, NULL);
    g_autofree char *sentence =
        reach.text != NULL
            ? g_strdup_printf(_("the sandbox refuses “%s”, which may be the cause."), reach.text)
            : NULL;
    if (sentence != NULL)
        gw_report_warn(report, reach.place, sentence);
    return FALSE;
}

void gw_blame_habits(const GwCheck *check, const GwTerms *terms, GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    if (outcome->errors == NULL || (report->limits.is_confined && blame_the_sandbox(report)) ||
        blame_a_module(report) || blame_missing_imports(report) || blame_main(report))
        return;
    if (outcome->verdict == GW_VERDICT_COMPILE_ERROR) {
        if (!blame_the_compiler_at_home(report) && !blame_an_old_compiler(report))
            blame_an_old_java(report);
    } else if (gw_text_matches(outcome->errors, OVERFLOWS_THE_STACK)) {
        gw_blame_stack(report, gw_find_named_line(report->program->snapshot, outcome->errors));
    } else if (outcome->expected != NULL && !blame_a_file(check, terms, report) && !blame_a_thread(report)) {
        blame_a_prompt(report);
    }
}
