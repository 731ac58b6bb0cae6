#include "games/shooter/game/venue.hpp"

#include "engine/data/fields.hpp"
#include "engine/ui/texts.hpp"
#include "games/shooter/identity.hpp"
#include "games/shooter/rules/state.hpp"

namespace fixie::shooter {

void Venue::choose(int32_t number) { key_ = {.number = static_cast<uint8_t>(number)}; }

void Venue::generate(Pack pack, uint32_t seed, int32_t number) {
    key_ = {seed, static_cast<uint8_t>(number), true};
    refresh(pack);
}

bool Venue::find(Pack pack, uint32_t hash, int32_t number, ByteReader start) {
    if (const int32_t found = levels_in(pack).find(hash, number); found != 0) {
        choose(found);
        return true;
    }
    Setup setup;  // a state also begins with one
    if (!is_roomy || number < 1 || !read_fields(start, setup)) return false;
    const Key before = key_;
    generate(pack, setup.seed, number);
    if (hash_bytes(bytes(pack)) == hash) return true;
    key_ = before;
    refresh(pack);
    return false;
}

void Venue::refresh(Pack pack) {
    if (!is_endless() || generated_[0].key == key_) return;
    Generated& generated = generated_[0];
    const Bytes level =
        generate_level(key_.seed, key_.number, find_text(pack, own_texts, "overtime"), generated.memory);
    generated.key = key_;
    generated.offset = static_cast<uint32_t>(level.data() - generated.memory.data());
    generated.size = static_cast<uint32_t>(level.size());
}

bool Venue::is_last(Pack pack) const {
    return number() == (is_endless() ? last_endless_level : levels_in(pack).count());
}

Bytes Venue::bytes(Pack pack) const {
    if (!is_endless()) return levels_in(pack).bytes(number());
    return Bytes{generated_[0].memory}.subspan(generated_[0].offset, generated_[0].size);
}

}  // namespace fixie::shooter
