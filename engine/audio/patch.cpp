#include "engine/audio/patch.hpp"

#include <bit>

namespace fixie {

Patch read_patch(const uint8_t*& stored) {
    const uint8_t* mask = stored;
    const uint8_t* value = stored + patch_mask_size;
    std::array<uint8_t, sizeof(Patch)> settings{};
    for (size_t index = 0; index < settings.size(); ++index) {
        if (((mask[index / 8] >> (index % 8)) & 1) != 0) settings[index] = *value++;
    }
    stored = value;
    return std::bit_cast<Patch>(settings);
}

}  // namespace fixie
