#include <assert.h>
#include <stdlib.h>

static size_t asked = (size_t)-1;

/* Gives more than was asked for, so that the overflow is measured rather than suffered. */
static void *measured_malloc(size_t size) {
    asked = size;
    return malloc(size + 16);
}

#define malloc measured_malloc
#include "../src/path.c"

int main(void) {
    char *path = path_join("logs", "today.txt");
    assert(strcmp(path, "logs/today.txt") == 0);
    assert(asked >= sizeof "logs/today.txt");
    return 0;
}
