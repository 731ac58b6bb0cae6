#include "engine/audio/patch.hpp"

#include <bit>

namespace fixie {

Patch read_patch(const uint8_t*& stored) {
    const uint8_t* mask = stored;
    const uint8_t* value = stored + patch_mask_size;
    std::array<uint8_t, sizeof(Patch)> settings{};
    uint32_t present = mask[0] | (uint32_t{mask[1]} << 8) | (uint32_t{mask[2]} << 16) | (uint32_t{mask[3]} << 24);
    present &= (uint64_t{1} << settings.size()) - 1;
    for (uint8_t* setting = settings.data(); present != 0; present >>= 1, ++setting) {
        if ((present & 1) != 0) *setting = *value++;
    }
    stored = value;
    return std::bit_cast<Patch>(settings);
}

}  // namespace fixie
