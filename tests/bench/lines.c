/* How often the line is right, and how soon it comes. An argument is a pattern for some of the mistakes. */
#include "tests/bench/bench.h"
#include "tests/support/corpus.h"

typedef struct {
    int named[N_NAMED];
    GArray *milliseconds;
} Tally;

static void print_tally(const char *title, const Tally *tally)
{
    g_print(
        "%-20s %3u mistakes: %3d at the planted line, %2d at another that is listed, %2d at another that mends it, %2d wrong, %2d none; after %.2f s\n",
        title, tally->milliseconds->len, tally->named[NAMED_PLANTED], tally->named[NAMED_ALSO],
        tally->named[NAMED_MENDING], tally->named[NAMED_WRONG], tally->named[NAMED_NONE],
        median(tally->milliseconds) / 1000);
}

static void count(Tally *tally, Located located)
{
    tally->named[located.named]++;
    g_array_append_val(tally->milliseconds, located.milliseconds);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    static const char *const words[N_NAMED] = {"planted", "also", "mending", "WRONG", "none"};
    g_autoptr(GArray) all = planted_mistakes(argc > 1 ? argv[1] : "");
    Tally total = {.milliseconds = samples_new()};
    Tally folder = {.milliseconds = samples_new()};
    for (guint i = 0; i < all->len; i++) {
        const Planted *planted = &g_array_index(all, Planted, i);
        const Located located = locate_planted(planted);
        g_print("  %-7s %5.2f s  %s %s, line %d: %s\n", words[located.named], located.milliseconds / 1000,
                planted->name, planted->kind, planted->line, located.said);
        count(&total, located);
        count(&folder, located);
        g_autofree char *title = g_path_get_dirname(planted->name);
        if (i + 1 == all->len || !g_str_has_prefix(planted[1].name, gw_phrase("%s/", title).text)) {
            print_tally(title, &folder);
            folder = (Tally){.milliseconds = g_array_set_size(folder.milliseconds, 0)};
        }
    }
    print_tally("all", &total);
    g_print("The aims are a right line for 9 in 10, and a wrong one for at most 1 in 30.\n");
    g_array_unref(total.milliseconds);
    g_array_unref(folder.milliseconds);
    return 0;
}
