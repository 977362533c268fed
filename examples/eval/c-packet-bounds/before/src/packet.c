#include <stddef.h>
#include <stdint.h>

struct packet {
    const uint8_t *bytes;
    uint32_t size;
};

/* A field's bytes, or NULL if they are not all inside the packet. The peer sends the offset and the length. */
const uint8_t *packet_field(const struct packet *packet, uint32_t offset, uint32_t length) {
    if (offset > packet->size) return NULL;
    if (length > packet->size - offset) return NULL;
    return packet->bytes + offset;
}
