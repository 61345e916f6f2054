// Calls a user's Anna on each island in the file argv[1], and logs her calls of SetFlag to the file argv[2].
// Gridwalk judges the log. Both files hold 32-bit integers.
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "Anna.h"

namespace
{

constexpr int cannot_write = 97;
std::FILE *log_file;
std::vector<int> calls;
std::size_t cells;

void end_island()
{
    const int count = static_cast<int>(calls.size() / 3);
    std::fwrite(&count, sizeof count, 1, log_file);
    std::fwrite(calls.data(), sizeof(int), calls.size(), log_file);
    if (std::fflush(log_file) != 0 || std::ferror(log_file)) {
        std::perror("Anna's flags");
        std::_Exit(cannot_write);
    }
    calls.clear();
}

} // namespace

void SetFlag(int r, int c, int value)
{
    calls.insert(calls.end(), {r, c, value});
    // One call too many is sure to be a fault, and there may be no end to them.
    if (calls.size() / 3 > cells) {
        end_island();
        std::exit(0);
    }
}

int main(int, char **argv)
{
    std::signal(SIGXFSZ, SIG_IGN);
    std::FILE *islands = std::fopen(argv[1], "rb");
    log_file = std::fopen(argv[2], "wb");
    for (int header[2]; std::fread(header, sizeof header, 1, islands) == 1;) {
        std::vector<int> rows, columns;
        for (int cell[2];
             static_cast<int>(rows.size()) < header[1] && std::fread(cell, sizeof cell, 1, islands) == 1;) {
            rows.push_back(cell[0]);
            columns.push_back(cell[1]);
        }
        cells = static_cast<std::size_t>(header[0]) * header[0];
        Anna(header[0], header[1], rows, columns);
        end_island();
    }
}
