#include <errno.h>
#include <stdio.h>

#include "app/cli/cli.h"
#include "core/base/process-setup.h"

typedef struct {
    const char *name;
    GwExit (*run)(GOptionContext *context, char **arguments);
    const char *operands;
    const char *summary;
    const char *example;
} Command;

static const Command commands[] = {
    {"solve", gw_cli_solve, "[FILE]", N_("Print exactly the judge’s output."),
     "echo '5 1  1 1  2 2' | gridwalk-cli solve --explain"},
    {"flags", gw_cli_flags, "[FILE]", N_("Print Anna’s flags for each island."),
     "gridwalk-cli flags --strategy 12 island.txt"},
    {"bruno", gw_cli_bruno, "[FILE]", N_("Print Bruno’s actions for each line of nine flags."),
     "echo '5 2 1 2 6 4 1 8 2' | gridwalk-cli bruno"},
    {"validate", gw_cli_validate, "[FILE]", N_("List each breach of the contest’s limits."),
     "gridwalk-cli validate input.txt"},
    {"convert", gw_cli_convert, "IN OUT", N_("Write .gridwalk if OUT ends so, else judge text."),
     "gridwalk-cli convert input.txt town.gridwalk"},
    {"generate", gw_cli_generate, "", N_("Print a legal input, the same for the same seed."),
     "gridwalk-cli generate --problem beer --kind bounds --seed 7"},
    {"check", gw_cli_check, "[SOURCE…]", N_("Judge your program, and shrink an input that it fails."),
     "gridwalk-cli check --problem knight --counterexample bad.txt knight.py"},
    {"grade", gw_cli_grade, "(FOLDER | ARCHIVE)",
     N_("Judge every submission in a folder or an archive, each in a sandbox."),
     "gridwalk-cli grade --problem beer --csv marks.csv class"},
    {"sweep", gw_cli_sweep, "SOURCE…", N_("Move one piece everywhere, and list where your program is wrong."),
     "gridwalk-cli sweep --input town.txt walk.py"},
    {"trace", gw_cli_trace, "SOURCE…", N_("Print each line that your program runs, and what it changes."),
     "gridwalk-cli trace --input bad.txt knight.py"},
    {"problems", gw_cli_problems, "", N_("List the problems, or start or test a problem file."),
     "gridwalk-cli problems --new ice > ice.lua"},
    {"statement", gw_cli_statement, "", N_("Print the problem, as Markdown."),
     "gridwalk-cli statement --problem beer"},
    {"starter", gw_cli_starter, "", N_("Print a source file to start from, or a model solution."),
     "gridwalk-cli starter --problem navigation --language c++ --solved"},
    {"package", gw_cli_package, "FOLDER", N_("Write the problem for another judge."),
     "gridwalk-cli package --problem knight knight"},
};

static void print_usage(FILE *stream)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "%s\n\n", _("Usage: gridwalk-cli COMMAND [OPTION…] [FILE]"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(out, "  %-9s %s\n", commands[i].name, _(commands[i].summary));
    g_string_append_printf(
        out, "\n%s\n\n%s\n",
        _("FILE is judge text or a .gridwalk file; “-” or none is standard input.\n"
          "“gridwalk-cli COMMAND --help” lists a command’s options, and --version prints the version."),
        _("Examples:"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(out, "  %s\n", commands[i].example);
    gw_cli_say(stream, out->str);
}

static GwExit run(const Command *command, char **arguments)
{
    g_autofree char *name = g_strconcat("gridwalk-cli ", command->name, NULL);
    g_autofree char *example = g_strconcat(_("Examples:"), "\n  ", command->example, "\n", NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, example);
    return command->run(context, arguments);
}

static GwExit dispatch(char **arguments)
{
    const char *word = arguments[0];
    if (word == NULL) {
        print_usage(stderr);
        return GW_EXIT_UNUSABLE;
    }
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help")) {
        print_usage(stdout);
        return GW_EXIT_SUCCESS;
    }
    if (g_str_equal(word, "--version")) {
        puts("gridwalk-cli " GW_VERSION);
        return GW_EXIT_SUCCESS;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(word, commands[i].name))
            return run(&commands[i], arguments);
    return gw_cli_complain(_("gridwalk-cli: “%s” is not a command. Try “gridwalk-cli --help”."),
                           gw_excerpt(word, strlen(word)).text);
}

int main(int argc, char **argv)
{
    gw_process_set_up();
    const GwExit status = dispatch(argv + MIN(argc, 1));
    if (fflush(stdout) != 0 || ferror(stdout))
        return gw_cli_complain("<stdout>: %s: %s", _("cannot be written"), g_strerror(errno));
    return status;
}
