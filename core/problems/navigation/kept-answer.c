/* First the grade's five numbers. Then for each cell its flag, and a word for what Bruno said there. */
#include "core/problems/navigation/kept-answer.h"

#include "core/problems/navigation/solver.h"

enum { FAULT, LARGEST_FLAG, ROW, COLUMN, CANDIDATE, GRADE_WORDS };

/* A larger island's answer could take a file past its limit. */
enum { LARGEST_KEPT_SIZE = 400 };

/* A digit for each action, with 9 for one that is none; "." if he said none, and "?" if he was not asked. */
static GwPhrase write_actions(GwActions actions)
{
    GwPhrase word = {{actions.length == GW_NOT_ASKED ? '?' : '.'}};
    for (int i = 0; actions.length != GW_NOT_ASKED && i < MIN(actions.length, GW_MAX_CANDIDATES + 1); i++)
        word.text[i] = (char)('0' + (i < GW_MAX_CANDIDATES ? MIN(actions.toward[i], 9) : 9));
    return word;
}

GStrv gw_island_answer_write(const GwAnswer *answer)
{
    const int size = answer->test_case->size;
    if (answer->clear_extension == NULL || size > LARGEST_KEPT_SIZE)
        return NULL;
    const GwIslandAnswer *island = (const GwIslandAnswer *)answer;
    const GwGrade *grade = &island->grade;
    const int numbers[GRADE_WORDS] = {(int)grade->fault, grade->largest_flag, grade->cell.y, grade->cell.x,
                                      grade->candidate};
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (int i = 0; i < GRADE_WORDS; i++)
        g_strv_builder_add(words, gw_phrase("%d", numbers[i]).text);
    for (int i = 0; i < size * size; i++)
        g_strv_builder_add_many(words, gw_phrase("%d", island->flags[i]).text,
                                write_actions(island->actions[i]).text, NULL);
    return g_strv_builder_end(words);
}

static gboolean read_number(const char *word, GwRange range, gint32 *value)
{
    gint64 number = 0;
    const gboolean is_good = g_ascii_string_to_signed(word, 10, range.min, range.max, &number, NULL);
    *value = (gint32)number;
    return is_good;
}

static gboolean read_actions(const char *word, GwActions *actions)
{
    const gsize length = strspn(word, G_CSET_DIGITS);
    if (!g_str_equal(word, "?"))
        actions->length = (guint8)length;
    for (gsize i = 0; i < MIN(length, GW_MAX_CANDIDATES); i++)
        actions->toward[i] = (guint8)(word[i] - '0');
    return length > 0 ? length <= GW_MAX_CANDIDATES + 1 && word[length] == '\0'
                      : g_str_equal(word, "?") || g_str_equal(word, ".");
}

GwAnswer *gw_island_answer_read(GwCase *test_case, char *const *words)
{
    static const GwRange ranges[GRADE_WORDS] = {{0, GW_FAULT_NOT_SHORTEST},
                                                {0, GW_MAX_FLAG},
                                                {G_MININT32, G_MAXINT32},
                                                {G_MININT32, G_MAXINT32},
                                                {-1, GW_MAX_CANDIDATES - 1}};
    const int cells = test_case->size * test_case->size;
    gint32 numbers[GRADE_WORDS] = {0};
    gboolean is_good = (int)g_strv_length((char **)words) == GRADE_WORDS + 2 * cells;
    for (int i = 0; is_good && i < GRADE_WORDS; i++)
        is_good = read_number(*words++, ranges[i], &numbers[i]);
    if (!is_good)
        return NULL;

    GwIslandAnswer *island = gw_island_answer_new(test_case, NULL);
    g_autoptr(GwAnswer) answer = &island->base;
    island->grade = (GwGrade){
        (GwFault)numbers[FAULT], numbers[LARGEST_FLAG], {numbers[COLUMN], numbers[ROW]}, numbers[CANDIDATE]};
    for (int i = 0; is_good && i < cells; i++, words += 2)
        is_good = read_number(words[0], ranges[LARGEST_FLAG], &island->flags[i]) &&
                  read_actions(words[1], &island->actions[i]);
    return is_good ? g_steal_pointer(&answer) : NULL;
}
