// Compares two levels by what they mean, whatever numbers their textures and movers have.
#pragma once

#include <fmt/format.h>

#include <array>
#include <bit>

#include "tests/authoring/levels/support.hpp"

namespace fixie {

template <class Record>
std::string bytes_of(const Record& record) {
    return fmt::format("{}", fmt::join(std::bit_cast<std::array<uint8_t, sizeof(Record)>>(record), " "));
}

inline std::string texture_of(Level level, TextureId id) {
    return id < first_plain_texture ? std::string{level.texture_name(id)} : std::to_string(id);
}

inline std::string meaning_of(Level level, CellType type) {
    std::string text = type.motion == Motion::none ? "" : bytes_of(level.movers()[type.mover]);
    type.mover = 0;
    for (TextureId* id :
         {&type.floor_texture, &type.ceiling_texture, &type.lower_texture, &type.cap_texture, &type.upper_texture}) {
        text += " " + texture_of(level, std::exchange(*id, 0));
    }
    return text + " " + bytes_of(type);
}

/// A line for the header, each thing and each cell. A sector's walls are listed from its lowest corner.
inline std::vector<std::string> meaning_of(Level level) {
    const LevelHeader& header = level.header();
    std::vector<std::string> lines{fmt::format(
        "{} {} {} {} {} {} {}", header.fog, header.fog_limit, bytes_of(header.start), level.text(LevelText::sky),
        level.text(LevelText::music), level.movers().size(), meaning_of(level, level.types()[0]))};
    for (const Thing& thing : level.things()) lines.push_back(bytes_of(thing));
    std::vector<std::string> types;
    for (const CellType& type : level.types()) types.push_back(meaning_of(level, type));
    const World world{level, nullptr};
    for (int32_t ordinal = 0; ordinal < world.cell_count(); ++ordinal) {
        lines.push_back(types[world.type_index(world.cell_at_ordinal(ordinal))]);
    }
    for (const Sector& sector : level.sectors()) {
        const auto first = std::ssize(lines);
        for (Wall wall : level.walls().subspan(sector.first_wall, sector.wall_count)) {
            const std::string texture = texture_of(level, std::exchange(wall.texture, 0));
            lines.push_back(bytes_of(wall) + " " + texture);
        }
        std::rotate(lines.begin() + first, std::min_element(lines.begin() + first, lines.end()), lines.end());
    }
    return lines;
}

inline testing::AssertionResult is_same_world(const LoadedLevel& one, const LoadedLevel& other) {
    const std::vector<std::string> first = meaning_of(one.level());
    const std::vector<std::string> second = meaning_of(other.level());
    if (first.size() != second.size()) return testing::AssertionFailure() << "they differ in size";
    const auto [here, there] = std::ranges::mismatch(first, second);
    if (here == first.end()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << *here << "\nis not\n" << *there;
}

}  // namespace fixie
