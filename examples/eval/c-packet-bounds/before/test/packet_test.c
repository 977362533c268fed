#include <assert.h>
#include "../src/packet.c"

int main(void) {
    uint8_t bytes[16] = {0};
    struct packet packet = {bytes, sizeof bytes};
    assert(packet_field(&packet, 8, 8) == bytes + 8);
    assert(packet_field(&packet, 8, 9) == NULL);
    return 0;
}
