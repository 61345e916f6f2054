/* What every test program shares. In its texts, " / " stands for a line break. */
#pragma once

#include "core/formats/formats.h"
#include "core/model/narrator.h"

/* A test is named like a sentence, and its function's name is its path. */
#define ADD_TEST(function) g_test_add_func("/" #function, function)

char *lines(const char *text);
GwScenario *scenario_of(const char *text);
GwResult *explained(const char *text);
GwResult *explained_as(const char *problem, const char *text);
char *judge_output(const GwScenario *scenario);

/* A random scenario with random settings, gaps and unfinished cases if `messy`. */
GwScenario *random_scenario(const GwProblem *problem, GRand *random, gboolean messy);

#define assert_contains(text, part)                                 \
    G_STMT_START                                                    \
    {                                                               \
        const char *whole_ = (text);                                \
        if (whole_ == NULL || strstr(whole_, part) == NULL)         \
            g_error("%s: “%s” lacks “%s”", G_STRLOC, whole_, part); \
    }                                                               \
    G_STMT_END

/* A path in a folder that is removed when the program ends. These strings last as long. */
const char *scratch(const char *name);
const char *scratch_file(const char *name, const char *content);
const char *source_path(const char *name);
const char *contents_of(const char *path);

typedef struct {
    int status;
    const char *out, *err;
} Ran;

/* Runs a shell command in the scratch folder, with Gridwalk's programs on the PATH. */
Ran sh(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs a script there. */
void assert_python_prints(const char *script, const char *expected);

#define QUICKLY "gridwalk-cli check --budget 0.001 --no-line"

/* The beer walk's sample alone, where the inputs do not matter. */
#define ON_THE_SAMPLE "gridwalk-cli check --no-line --problem beer --input $C/beer-sample.txt"

/* Runs a check, which must leave no temporary file. In the command, $S is tests/solutions and $C tests/cases.
 */
Ran assert_verdict(const char *command, const char *verdict, const char *says);
/* The same for one that must end with status 2, and say this. */
void assert_no_verdict(const char *command, const char *says);

/* The knight's and the beer walk's, on the samples. */
void assert_starters_are_wrong(const char *language);

/* From now on, for good, this process and its children find no Landlock in the kernel. */
void hide_landlock(void);
