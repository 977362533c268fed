#include <stdlib.h>
#include <string.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Returns "folder/name", which the caller frees, or NULL if there is no memory. */
char *path_join(const char *folder, const char *name) {
    size_t folder_length = strlen(folder);
    size_t name_length = strlen(name);
    char *path = malloc(folder_length + 1 + name_length);
    if (!path) return NULL;
    memcpy(path, folder, folder_length);
    path[folder_length] = '/';
    strcpy(path + folder_length + 1, name);
    return path;
}
