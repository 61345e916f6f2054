/* How often the line is right, and how soon it comes. An argument is a pattern for other mistakes than the
 * unseen. */
#include "tests/bench/bench.h"
#include "tests/support/corpus.h"

typedef struct {
    int named[N_NAMED];
    GArray *milliseconds;
    GArray *compiles; /* for C++: that time over a plain g++ -O2 of the source */
} Tally;

static Tally tally_new(void)
{
    return (Tally){.milliseconds = samples_new(), .compiles = samples_new()};
}

/* And lets go of it. */
static void print_tally(const char *title, Tally *tally)
{
    g_print(
        "%-18s %3u mistakes: %3d at the planted line, %2d at another that is listed, %2d at another that mends it, %2d wrong, %2d none; after %.2f s",
        title, tally->milliseconds->len, tally->named[NAMED_PLANTED], tally->named[NAMED_ALSO],
        tally->named[NAMED_MENDING], tally->named[NAMED_WRONG], tally->named[NAMED_NONE],
        median(tally->milliseconds) / 1000);
    if (tally->compiles->len > 0)
        g_print(", in C++ %.1f times g++ -O2", median(tally->compiles));
    g_print("\n");
    g_array_unref(tally->milliseconds);
    g_array_unref(tally->compiles);
}

/* 0 for a program that is not C++. */
static double time_compiler(const Planted *planted)
{
    const char *const command[] = {"g++", "-O2", "-w", "-o", scratch("plain"), scratch(planted->file), NULL};
    return g_str_has_suffix(planted->file, ".cpp")
               ? time_process(command, "/dev/null", scratch("said")).milliseconds
               : 0;
}

static void count(Tally *tally, Located located, double compiler)
{
    tally->named[located.named]++;
    g_array_append_val(tally->milliseconds, located.milliseconds);
    if (compiler > 0)
        g_array_append_vals(tally->compiles, &(double){located.milliseconds / compiler}, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    static const char *const words[N_NAMED] = {"planted", "also", "mending", "WRONG", "none"};
    g_autoptr(GArray) all = planted_mistakes(argc > 1 ? argv[1] : "^unseen");
    Tally total = tally_new();
    Tally folder = tally_new();
    for (guint i = 0; i < all->len; i++) {
        const Planted *planted = &g_array_index(all, Planted, i);
        const Located located = locate_planted(planted);
        g_print("  %-7s %5.2f s  %s %s, line %d: %s\n", words[located.named], located.milliseconds / 1000,
                planted->name, planted->kind, planted->line, located.said);
        const double compiler = time_compiler(planted);
        count(&total, located, compiler);
        count(&folder, located, compiler);
        g_autofree char *title = g_path_get_dirname(planted->name);
        if (i + 1 == all->len || !g_str_has_prefix(planted[1].name, gw_phrase("%s/", title).text)) {
            print_tally(title, &folder);
            folder = tally_new();
        }
    }
    print_tally("all", &total);
    g_print(
        "The aims are a right line for 9 in 10, and a wrong one for at most 1 in 30; 2 s for Python, and 3 times g++ -O2.\n");
    g_array_unref(folder.milliseconds);
    g_array_unref(folder.compiles);
    return 0;
}
