#include <assert.h>
#include "../src/path.c"

int main(void) {
    assert(strcmp(path_name("logs/today.txt"), "today.txt") == 0);
    return 0;
}
