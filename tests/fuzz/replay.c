/* Stands in for libFuzzer with any compiler: runs the target on each file named. */
#include "fuzz.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    static uint8_t data[1 << 16];
    require(argc > 1);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        require(file != NULL);
        const size_t size = fread(data, 1, sizeof data, file);
        require(feof(file));
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
    }
    return 0;
}
