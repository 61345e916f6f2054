// Asks a user's Bruno each question in the file argv[1]: K and nine flags, as 32-bit integers.
// Each answer goes to the file argv[2] as seven actions and a length, a byte each.
// If argv[3] is not 0, it asks no more after so many milliseconds.
// If argv[4] is not 0, each so many questions go to a fresh process.
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "Bruno.h"

// A file with both functions needs this to link.
void SetFlag(int, int, int)
{
}

namespace
{

constexpr int cannot_write = 97;
constexpr std::size_t actions = 7, answer_size = actions + 1, question_size = 10, too_large = 254,
                      not_asked = 255;

void ask(const int *question, unsigned char *out)
{
    const std::vector<int> answer =
        Bruno(question[0], std::vector<int>(question + 1, question + question_size));
    for (std::size_t i = 0; i < actions && i < answer.size(); i++)
        out[i] = answer[i] >= 0 && answer[i] <= 4 ? answer[i] : too_large;
    out[actions] = answer.size() < too_large ? answer.size() : too_large;
}

// If the child broke down, this process ends the same way.
void wait_for_child()
{
    int status = 0;
    wait(&status);
    if (WIFSIGNALED(status))
        std::raise(WTERMSIG(status));
    if (status != 0)
        std::_Exit(WEXITSTATUS(status));
}

} // namespace

int main(int, char **argv)
{
    const int in = open(argv[1], O_RDONLY), out = open(argv[2], O_RDWR);
    const std::size_t count = lseek(in, 0, SEEK_END) / (question_size * sizeof(int));

    // Mapped, so that after a crash the answers so far are there, and show which question it was.
    std::signal(SIGXFSZ, SIG_IGN);
    if (const int failure = posix_fallocate(out, 0, count * answer_size)) {
        std::fprintf(stderr, "Bruno's answers: %s\n", std::strerror(failure));
        return cannot_write;
    }
    void *mapped = mmap(nullptr, count * answer_size, PROT_READ | PROT_WRITE, MAP_SHARED, out, 0);
    if (mapped == MAP_FAILED) {
        std::perror(argv[2]);
        return cannot_write;
    }
    auto *answers = static_cast<unsigned char *>(std::memset(mapped, not_asked, count * answer_size));

    const std::chrono::milliseconds patience(std::atoi(argv[3]));
    const std::size_t batch = std::atoi(argv[4]);
    const auto start = std::chrono::steady_clock::now();
    const auto has_time = [&] {
        return patience.count() == 0 || std::chrono::steady_clock::now() - start < patience;
    };
    for (std::size_t first = 0; first < count && has_time(); first += batch) {
        if (batch > 0 && fork() != 0) {
            wait_for_child();
            continue;
        }
        std::FILE *questions = std::fopen(argv[1], "rb");
        int question[question_size];
        std::fseek(questions, first * sizeof question, SEEK_SET);
        for (std::size_t i = first; (batch == 0 || i < first + batch) && has_time() &&
                                    std::fread(question, sizeof question, 1, questions) == 1;
             i++)
            ask(question, answers + i * answer_size);
        break;
    }
}
