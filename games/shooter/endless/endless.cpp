#include "games/shooter/endless/endless.hpp"

#include <algorithm>

#include "engine/gfx/text.hpp"
#include "games/shooter/endless/population.hpp"

namespace fixie::shooter {
namespace {

void add_title(LevelBuilder& builder, std::string_view word, int32_t number) {
    std::array<char, 96> title{};
    const NumberText digits{number};
    char* end = std::copy_n(word.begin(), std::min<size_t>(word.size(), 80), title.data());
    *end++ = ' ';
    end = std::ranges::copy(std::string_view{digits}, end).out;
    builder.add_text({title.data(), end});
}

}  // namespace

Bytes generate_level(uint32_t seed, int32_t number, std::string_view title_word, std::span<uint8_t> memory) {
    using namespace endless;
    Random random{scramble(seed) + scramble(static_cast<uint32_t>(number))};
    Layout layout = plan_layout(number, random);
    const Theme& theme = themes[(scramble(seed) + static_cast<uint32_t>(number)) % themes.size()];

    constexpr int32_t most_rooms = Layout::most_columns * Layout::most_rows;
    LevelBuilder builder{{.width = layout.size(0),
                          .height = layout.size(1),
                          .types = 1024,
                          .movers = 2 * most_rooms,
                          .things = most_rooms * most_things_in_a_room,
                          .texture_bytes = 256,
                          .text_bytes = 128},
                         memory};
    builder.header().fog = 12;
    builder.header().fog_limit = 6;
    builder.header().secrets = layout.secrets;
    for (const std::string_view name : theme.textures) builder.add_texture(name);
    for (const std::string_view name : common_textures) builder.add_texture(name);
    add_title(builder, title_word, number);
    builder.add_text(theme.sky);
    builder.add_text(layout.has_boss() ? "boss" : theme.music);
    build_terrain(builder, layout, theme);
    populate(builder, layout, theme, random);
    return builder.finish();
}

}  // namespace fixie::shooter
