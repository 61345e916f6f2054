// Whether standard input is a legal input of the beer walk, to the byte.
#include "strict-reader.h"

int main()
{
    for (int cases = read_number(1, 50, '\n'); cases > 0; cases--) {
        for (int places = read_number(0, 100, '\n') + 2; places > 0; places--) {
            read_number(-32768, 32767, ' ');
            read_number(-32768, 32767, '\n');
        }
    }
    return read_end();
}
