#include "bench.h"

#include "core/platform.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORDS = 32, MAX_COMMAND = 8192 };

_Noreturn void give_up(const char *what)
{
    fprintf(stderr, "benchmark failed: %s\n", what);
    exit(EXIT_FAILURE);
}

static int compare(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

void sort(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare);
}

double median(double values[REPEATS])
{
    sort(values, REPEATS);
    return values[REPEATS / 2];
}

typedef struct child {
    pid_t id;
    int output;
    double started;
} child;

/* A word that starts with < names the standard input. */
static child start(const char *path, char *arguments)
{
    int ends[2];
    require(pipe(ends) == 0, "a pipe");
    const double started = boardgames_now();
    const pid_t id = fork();
    if (id != 0) {
        close(ends[1]);
        return (child){id, ends[0], started};
    }

    char *words[MAX_WORDS + 1] = {(char *)path};
    int count = 1;
    for (char *word = strtok(arguments, " "); word && count < MAX_WORDS; word = strtok(NULL, " ")) {
        if (word[0] == '<')
            require(freopen(word + 1, "r", stdin) != NULL, word);
        else
            words[count++] = word;
    }
    dup2(ends[1], STDOUT_FILENO);
    require(freopen("/dev/null", "w", stderr) != NULL, "no progress bars");
    execv(path, words);
    _exit(EXIT_FAILURE);
}

static run finish(child process, const char *what)
{
    run result = {0};
    static char block[1 << 16];
    for (ssize_t length; (length = read(process.output, block, sizeof block)) > 0;) {
        for (ssize_t i = 0;
             i < length && result.output_bytes + (size_t)i + 1 < sizeof result.output; i++)
            result.output[result.output_bytes + (size_t)i] = block[i];
        for (ssize_t i = 0; i < length; i++)
            result.output_lines += block[i] == '\n';
        result.output_bytes += (size_t)length;
    }
    close(process.output);

    int status = 0;
    struct rusage usage = {0};
    require(wait4(process.id, &status, 0, &usage) == process.id && status == 0, what);
    result.seconds = boardgames_now() - process.started;
    result.peak_mib = (double)usage.ru_maxrss / 1024;
    return result;
}

run run_program(const char *path, const char *format, ...)
{
    char arguments[MAX_COMMAND];
    va_list values;
    va_start(values, format);
    vsnprintf(arguments, sizeof arguments, format, values);
    va_end(values);
    return finish(start(path, arguments), arguments);
}

double json_number(const run *result, const char *key)
{
    const char *found = strstr(result->output, key);
    require(found != NULL, key);
    return strtod(found + strcspn(found, "0123456789"), NULL);
}

void print_two_core_gain(const char *label, const char *path, const char *arguments)
{
    char one_thread[MAX_COMMAND];
    snprintf(one_thread, sizeof one_thread, "%s --threads 1", arguments);
    double alone[REPEATS];
    double gain[REPEATS];
    double ceiling[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        alone[i] = run_program(path, "%s", one_thread).seconds;
        gain[i] = alone[i] / run_program(path, "%s --threads 2", arguments).seconds;

        /* What the machine's second core is worth: two separate runs at once. */
        const child first = start(path, one_thread);
        const child second = start(path, one_thread);
        finish(first, one_thread);
        finish(second, one_thread);
        ceiling[i] = 2 * alone[i] / (boardgames_now() - first.started);
    }
    printf("%s: %.2f s on one core, %.2f times as fast on two (separate runs gain %.2f)\n", label,
           median(alone), median(gain), median(ceiling));
}
