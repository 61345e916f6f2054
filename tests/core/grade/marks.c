/* Saved marks, and the worksheets that they go into. */
#include "core/base/files.h"
#include "core/grade/tables.h"
#include "core/grade/worksheet.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"

#define SAMPLE "tests/files/version-1-beer.marks"

static GwGrades *read_marks(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return gw_grades_read(bytes, &gw_catalog, error);
}

static GwGrades *sample(void)
{
    return read_marks(contents_of(source_path(SAMPLE)), NULL);
}

static GwGradeRow *row_at(const GwGrades *grades, guint index)
{
    return grades->rows->pdata[index];
}

static void released_marks_open_and_any_comment_comes_back(void)
{
    g_autoptr(GwGrades) grades = sample();
    g_assert_cmpstr(grades->problem->id, ==, "beer");
    g_assert_cmpint(grades->terms.limits.cpu_ms, ==, 2000);
    g_assert_cmpuint(grades->rows->len, ==, 3);
    const GwGradeRow *wrong = row_at(grades, 1);
    g_assert_cmpstr(wrong->student, ==, "Lee <b>");
    g_assert_cmpstr(wrong->id, ==, "0012");
    g_assert_cmpstr(wrong->comment, ==, "Nearly; \"<\" & \"<=\" differ.\n잘했어요");
    g_assert_cmpfloat(gw_grade_row_mark(wrong), ==, 75);
    g_assert_cmpint(wrong->fault.line, ==, 2);
    g_autoptr(GwScenario) counterexample = gw_grade_row_counterexample(wrong);
    g_autofree char *right = judge_output(counterexample);
    g_assert_cmpstr(right, ==, "happy\n");

    const char *comment = "  [Submission 9]\r\n#a=b;\\n\\ \t한 ";
    g_assert_true(gw_grades_assess(grades, row_at(grades, 0)->serial, NULL, comment));
    g_autofree char *text = gw_grades_write(grades);
    g_autoptr(GwGrades) again = read_marks(text, NULL);
    g_assert_cmpstr(row_at(again, 0)->comment, ==, comment);
    g_assert_cmpstrv(row_at(again, 1)->texts, row_at(grades, 1)->texts);
    g_autofree char *before = gw_grades_json(grades);
    g_autofree char *after = gw_grades_json(again);
    g_assert_cmpstr(before, ==, after);
}

static void a_huge_program_is_left_out_so_that_the_file_opens(void)
{
    g_autoptr(GwGrades) grades = sample();
    g_free(row_at(grades, 0)->texts[0]);
    row_at(grades, 0)->texts[0] = g_strnfill(GW_MAX_FILE_BYTES, 'x');
    g_autofree char *text = gw_grades_write(grades);
    g_assert_cmpuint(strlen(text), <, GW_MAX_FILE_BYTES);
    g_autoptr(GwGrades) again = read_marks(text, NULL);
    g_assert_true(row_at(again, 0)->files == NULL && row_at(again, 0)->is_accepted &&
                  row_at(again, 1)->files != NULL);
}

static void damaged_marks_are_refused(void)
{
    static const char *const changes[][3] = {
        {"version=1", "version=2", "newer"},
        {"problem=beer", "problem=ale", "“ale”"},
        {"\nmark=3/4", "\nmark=5/4", "damaged"},
        {"feedback=", "feedback=../", "damaged"},
        {"\nverdict=", "\nx=", "damaged"},
        {"\ntexts=", "\ntexts=a;", "damaged"},
        {"\nfault=", "\nx=", "damaged"},
        {"student=", "student=\xFF", "damaged"},
        {"\nid=", "\nid", "damaged"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) text = g_string_new(contents_of(source_path(SAMPLE)));
        g_assert_cmpuint(g_string_replace(text, changes[i][0], changes[i][1], 1), ==, 1);
        g_autoptr(GError) error = NULL;
        g_assert_null(read_marks(text->str, &error));
        assert_contains(error->message, changes[i][2]);
    }
}

static void a_new_download_drops_only_rows_with_nothing_of_the_teachers(void)
{
    g_autoptr(GwGrades) grades = sample();
    GwRosterEntry entries[] = {{(char[]){"new"}, (char[]){"New"}, (char[]){"5"}},
                               {(char[]){"renamed"}, (char[]){"Park, married"}, (char[]){"13"}}};
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    g_ptr_array_add(list, &entries[0]);
    g_ptr_array_add(list, &entries[1]);
    gw_grades_follow(grades, &(GwRoster){list});
    g_assert_cmpuint(grades->rows->len, ==, 2);
    g_assert_true(g_str_equal(row_at(grades, 0)->id, "13") && row_at(grades, 0)->number == 1);
    g_assert_true(row_at(grades, 1)->is_withdrawn && row_at(grades, 1)->comment != NULL);
}

static void marks_are_read_as_teachers_write_them(void)
{
    static const struct {
        const char *text;
        double mark;
    } marks[] = {{"0", 0},    {"87,5", 87.5}, {" 3 / 4 ", 75}, {"90%", 90}, {"7.5/10", 75},
                 {"101", -1}, {"1/0", -1},    {"-1", -1},      {"", -1},    {"1e1", -1}};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        g_assert_cmpfloat(gw_mark_read(marks[i].text), ==, marks[i].mark);
}

#define COMMENT "\"<p>Nearly; &quot;&lt;&quot; &amp; &quot;&lt;=&quot; differ.<br>잘했어요</p>\""

/* Each sheet is written once, with {before|after} for a cell that must change. */
static void only_the_marks_and_comments_change(void)
{
    static const struct {
        GwSite site;
        const char *column, *sheet, *says;
    } sheets[] = {
        {GW_SITE_MOODLE, NULL,
         "\uFEFFIdentifier,\"Full name\",\"ID number\",Grade,\"Maximum Grade\",\"Can change\",\"Last modified (submission)\",\"Online text\",\"Last modified (grade)\",\"Feedback comments\"\n"
         "\"Participant 11\",\"Kim, \"\"K\"\"\",0012,{|15},15.00,Yes,-,\"a,\n\"\"b\"\"\",-,kept\n"
         "\"Participant 0012\",Lee,13,{3.00|11.25},15.00,Yes,-,,-,{\"old, one\"|" COMMENT "}\n"
         "\"Participant 13\",Park,11,,15.00,Yes,-,,-,\n\"Participant 111\",Absent,,4.00,15.00,Yes,-,,-,",
         "Filled in 2 marks, out of 15. Earlier marks that this changes: 1. Not judged, so left for you to mark: Park."},
        {GW_SITE_MOODLE, NULL,
         "ID;Name;Bewertung;Bestwertung;Änderbar;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)\r\n"
         "Teilnehmer/in0012;Lee;{|\"7,5\"};10,00;Ja;-;-\r\n",
         "Filled in 1 mark, out of 10. Not in the worksheet: Kim, Park. It has no column for your comments."},
        {GW_SITE_CANVAS, "Beer",
         "Student,ID,SIS User ID,Section,Beer (5),Beer 2 (6),Current Score\n,,,,Manual Posting,,\n"
         "    Points Possible,,,,8.00,1.00,(read only)\nKim,11,0012,A,{|8},,\nLee,0012,11,A,{|6},1.00,9\n",
         "Filled in 2 marks, out of 8. Not in the worksheet: Park. It has no column for your comments."},
    };
    g_autoptr(GRegex) cell = g_regex_new("\\{(.*?)\\|(.*?)}", 0, 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autoptr(GwGrades) grades = sample();
        g_autofree char *before = g_regex_replace(cell, sheets[i].sheet, -1, 0, "\\1", 0, NULL);
        g_autofree char *after = g_regex_replace(cell, sheets[i].sheet, -1, 0, "\\2", 0, NULL);
        g_autoptr(GwWorksheet) sheet = gw_worksheet_read(scratch_file("sheet.csv", before), NULL);
        g_assert_true(gw_worksheet_choose(sheet, sheets[i].column, NULL));
        g_autoptr(GString) account = g_string_new(NULL);
        /* One site's ids mean nothing on the other. */
        if (sheets[i].site == GW_SITE_CANVAS)
            g_assert_null(gw_worksheet_fill(sheet, grades, account, NULL));
        for (guint k = 0; k < grades->rows->len; k++)
            row_at(grades, k)->site = (int)sheets[i].site;
        g_autofree char *filled = gw_worksheet_fill(sheet, grades, account, NULL);
        g_assert_cmpstr(filled, ==, after);
        g_assert_cmpstr(account->str, ==, sheets[i].says);
    }
}

static void other_tables_are_refused(void)
{
    static const char *const tables[] = {
        "",
        "\"",
        "a,b\n",
        "a,b,c\nKim,1,10\n",
        "\xB0\xA1,ID,x (1)\n1,2,3\n",
        "Identifier,Name,Grade,Scale,x\nParticipant 1,Kim,,\"Bad\nGood\",Yes\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(gw_worksheet_read(scratch_file("other.csv", tables[i]), &error));
        g_assert_error(error, GW_ERROR, GW_ERROR_INPUT);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(released_marks_open_and_any_comment_comes_back);
    ADD_TEST(a_huge_program_is_left_out_so_that_the_file_opens);
    ADD_TEST(damaged_marks_are_refused);
    ADD_TEST(a_new_download_drops_only_rows_with_nothing_of_the_teachers);
    ADD_TEST(marks_are_read_as_teachers_write_them);
    ADD_TEST(only_the_marks_and_comments_change);
    ADD_TEST(other_tables_are_refused);
    return g_test_run();
}
