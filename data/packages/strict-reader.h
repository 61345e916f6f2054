#include <cstdio>
#include <cstdlib>

// As the ICPC format has them.
constexpr int valid = 42, invalid = 43;

static int line = 1;

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    std::fprintf(stderr, "line %d: expected %s\n", line, what);
    std::exit(invalid);
}

static void require_separator(int found, char wanted)
{
    require(found == wanted, wanted == ' ' ? "one space" : "the end of the line");
    line += wanted == '\n';
}

// A plain decimal with no plus, leading zero or "-0", and then exactly this one character.
static int read_number(int least, int most, char after)
{
    int c = std::getchar();
    const bool negative = c == '-';
    if (negative)
        c = std::getchar();
    require(c >= (negative ? '1' : '0') && c <= '9', "a number");
    long long value = c - '0';
    for (c = std::getchar(); value > 0 && value < 1000000000 && c >= '0' && c <= '9'; c = std::getchar())
        value = 10 * value + c - '0';
    value = negative ? -value : value;
    require(least <= value && value <= most, "a number within its limits");
    require_separator(c, after);
    return static_cast<int>(value);
}

static int read_end()
{
    require(std::getchar() == EOF, "the end of the input");
    return valid;
}
