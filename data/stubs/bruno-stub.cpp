// Asks a user's Bruno each question in the file argv[1]: K and nine flags, as 32-bit integers.
// Each answer goes to the file argv[2] as seven actions and a length, a byte each.
// If argv[3] is not 0, it asks no more after so many milliseconds.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "Bruno.h"

// A file with both functions needs this to link.
void SetFlag(int, int, int)
{
}

int main(int, char **argv)
{
    constexpr std::size_t actions = 7, answer_size = actions + 1, too_large = 254, not_asked = 255;
    int question[10];
    std::FILE *questions = std::fopen(argv[1], "rb");
    std::fseek(questions, 0, SEEK_END);
    const std::size_t size = std::ftell(questions) / sizeof question * answer_size;
    std::rewind(questions);

    // Mapped, so that after a crash the answers so far are there, and show which question it was.
    const int file = open(argv[2], O_RDWR);
    void *mapped = ftruncate(file, size) == 0
                       ? mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                       : MAP_FAILED;
    if (mapped == MAP_FAILED) {
        std::perror(argv[2]);
        return 1;
    }
    auto *out = static_cast<unsigned char *>(std::memset(mapped, not_asked, size));

    const std::chrono::milliseconds patience(std::atoi(argv[3]));
    const auto start = std::chrono::steady_clock::now();
    for (; std::fread(question, sizeof question, 1, questions) == 1; out += answer_size) {
        if (patience.count() > 0 && std::chrono::steady_clock::now() - start > patience)
            break;
        const std::vector<int> answer = Bruno(question[0], std::vector<int>(question + 1, question + 10));
        for (std::size_t i = 0; i < actions && i < answer.size(); i++)
            out[i] = answer[i] >= 0 && answer[i] <= 4 ? answer[i] : too_large;
        out[actions] = answer.size() < too_large ? answer.size() : too_large;
    }
}
