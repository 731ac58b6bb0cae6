// Which level is being played: one of the pack's, or a generated one, which it then holds.
#pragma once

#include <array>
#include <cstdint>

#include "engine/data/pack.hpp"
#include "engine/data/stream.hpp"
#include "engine/runtime/settings.hpp"
#include "engine/world/level.hpp"
#include "games/shooter/endless/endless.hpp"

namespace fixie::shooter {

class Venue {
public:
    static constexpr int32_t last_endless_level = 255;

    /// Numbers count from 1.
    void choose(int32_t number);
    /// Not on `tiny`.
    void generate(Pack pack, uint32_t seed, int32_t number);
    /// Goes to the level of a save or recording, and is false if there is none with that hash. `start` is at the
    /// stored setup or state: an endless level is made again from its seed.
    bool find(Pack pack, uint32_t hash, int32_t number, ByteReader start);
    /// Makes the level again if the listed fields have been read from elsewhere.
    void refresh(Pack pack);

    [[nodiscard]] int32_t number() const { return key_.number; }
    [[nodiscard]] bool is_endless() const { return is_roomy && key_.is_endless; }
    [[nodiscard]] bool is_last(Pack pack) const;
    [[nodiscard]] Bytes bytes(Pack pack) const;
    [[nodiscard]] Level level(Pack pack) const { return Level{bytes(pack)}; }

    static constexpr void list_fields(auto& self, auto& visit) {
        visit("seed", self.key_.seed);
        visit("number", self.key_.number);
        visit("is_endless", self.key_.is_endless);
    }

    struct Key {
        uint32_t seed = 0;
        uint8_t number = 1;
        bool is_endless = false;

        friend constexpr bool operator==(Key, Key) = default;
    };
    /// Tells apart the generated levels, which all lie at one address.
    [[nodiscard]] Key key() const { return key_; }

private:
    struct Generated {
        Key key;
        uint32_t offset = 0, size = 0;
        alignas(4) std::array<uint8_t, endless_memory> memory{};
    };

    Key key_;
    std::array<Generated, is_roomy ? 1 : 0> generated_{};
};

}  // namespace fixie::shooter
