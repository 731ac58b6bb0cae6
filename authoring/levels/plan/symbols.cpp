#include "authoring/levels/plan/symbols.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "games/shooter/rules/abilities.hpp"

namespace fixie::plan {
namespace {

constexpr Rgba paper_white = rgba_from_argb(0xFFFFFFFF);
constexpr std::array<uint32_t, 3> card_colours{0xFFE5322D, 0xFFFFD21E, 0xFF2D6BF0};

struct MarkingLook {
    const char* name;
    uint32_t colour;
    bool is_striped;
};

constexpr auto marking_looks = std::to_array<MarkingLook>({{"door", 0xFFB0703A, false},
                                                           {"red lock", card_colours[0], false},
                                                           {"yellow lock", card_colours[1], false},
                                                           {"blue lock", card_colours[2], false},
                                                           {"signal door", 0xFF9B4FD0, false},
                                                           {"lift", 0xFF0A93B4, true},
                                                           {"crusher", 0xFF1E2230, true},
                                                           {"hazard", 0xFFF0581E, true},
                                                           {"secret", 0xA0D23CC8, true},
                                                           {"trigger", 0x90FFFFFF, true}});

/// By `ThingKind`.
constexpr std::string_view letters = "CGSVTODWMLFX12345678ihkz+#ARYB!*&P=%-?/JE";
static_assert(letters.size() == shooter::thing_names.size());

Rgba colour_of(ThingKind kind) {
    if (kind >= ThingKind::red_card && kind <= ThingKind::blue_card) {
        return rgba_from_argb(card_colours[static_cast<size_t>(kind) - static_cast<size_t>(ThingKind::red_card)]);
    }
    if (is_monster(kind)) return rgba_from_argb(0xFFB81E3C);
    if (is_weapon(kind)) return rgba_from_argb(0xFFFF9A2E);
    if (is_pickup(kind)) return rgba_from_argb(kind <= ThingKind::cells ? 0xFFFFE9B0 : 0xFFFFFFFF);
    if (kind == ThingKind::exit) return rgba_from_argb(0xFF3FE060);
    return rgba_from_argb(kind >= ThingKind::terminal ? 0xFF8046C8 : 0xFF747A88);
}

/// From the colour of the lowest floor at 0 to that of the highest at 1.
Rgba ramp(double share) {
    constexpr std::array<uint32_t, 4> stops{0xFF7FAAD6, 0xFF93CDB6, 0xFFE3DFA0, 0xFFF6C4AC};
    const double position = std::clamp(share, 0.0, 1.0) * 3;
    const size_t stop = std::min<size_t>(static_cast<size_t>(position), 2);
    return blend(rgba_from_argb(stops[stop]), rgba_from_argb(stops[stop + 1]), position - static_cast<double>(stop));
}

std::array<Dot, 4> square_round(Dot at, double half) {
    return {{{at.x - half, at.y - half},
             {at.x + half, at.y - half},
             {at.x + half, at.y + half},
             {at.x - half, at.y + half}}};
}

struct KeyRow {
    std::string text;
    std::function<void(Paper& paper, Dot at, double radius)> draw;
};

std::vector<KeyRow> key_rows(const KeyContents& contents, const TextStyle& style) {
    std::vector<KeyRow> rows;
    const auto add_swatch = [&](const std::string& text, Rgba colour) {
        rows.push_back(
            {text, [colour](Paper& paper, Dot at, double half) { paper.fill_convex(square_round(at, half), colour); }});
    };
    const size_t shown = std::min<size_t>(contents.floors.size(), 6);
    for (size_t index = shown; index-- > 0;) {
        const int32_t height = contents.floors[index * (contents.floors.size() - 1) / std::max<size_t>(shown - 1, 1)];
        add_swatch(fmt::format("floor at {}", height_text(height)), floor_colour(contents.floors, height));
    }
    if (contents.has_unreached) add_swatch("out of reach", unreached(ramp(0.5)));
    add_swatch("solid", rock);
    rows.push_back({"wall or cliff", [](Paper& paper, Dot at, double half) {
                        paper.line({at.x - half, at.y}, {at.x + half, at.y}, half / 3, ink);
                    }});
    for (size_t marking = 0; marking < marking_looks.size(); ++marking) {
        if (!contents.markings[marking]) continue;
        rows.push_back({marking_looks[marking].name, [marking, style](Paper& paper, Dot at, double half) {
                            paper.fill_convex(square_round(at, half), ramp(0.5));
                            draw_marking(paper, static_cast<Marking>(marking), square_round(at, half), 2 * style.scale);
                        }});
    }
    rows.push_back({"start", [](Paper& paper, Dot at, double radius) { draw_start(paper, at, {}, radius * 0.8); }});
    for (size_t kind = 0; kind < contents.things.size(); ++kind) {
        if (contents.things[kind] == 0) continue;
        rows.push_back({fmt::format("{} {}", contents.things[kind], shooter::thing_names[kind]),
                        [kind, style](Paper& paper, Dot at, double radius) {
                            draw_thing(paper, style, static_cast<ThingKind>(kind), at, radius);
                        }});
    }
    return rows;
}

// In dots of the font.
constexpr int32_t row_height = 15, column_width = 96;

int32_t rows_in(int32_t height, const TextStyle& style) { return std::max(1, height / (row_height * style.scale)); }

}  // namespace

std::string height_text(int32_t height) {
    return fmt::format("{:g}", static_cast<double>(std::lround(height_in_squares(height) * 100)) / 100);
}

std::string_view letter_of(ThingKind kind) { return letters.substr(static_cast<size_t>(kind), 1); }

Rgba floor_colour(std::span<const int32_t> floors, int32_t height) {
    if (floors.size() < 2) return ramp(0.5);
    const auto rank = static_cast<double>(std::ranges::lower_bound(floors, height) - floors.begin());
    return ramp(rank / static_cast<double>(floors.size() - 1));
}

void draw_marking(Paper& paper, Marking marking, std::span<const Dot> corners, int32_t stripe_width) {
    const MarkingLook& look = marking_looks[static_cast<size_t>(marking)];
    paper.fill_convex(corners, rgba_from_argb(look.colour), look.is_striped ? stripe_width : 0);
}

/// Props are square, and all else is round. A sign too small for its letter goes without.
void draw_thing(Paper& paper, const TextStyle& style, ThingKind kind, Dot at, double radius) {
    const Rgba colour = colour_of(kind);
    if (shooter::is_solid(kind)) {
        paper.fill_convex(square_round(at, radius * 0.85), colour);
    } else {
        paper.disc(at, radius, ink);
        paper.disc(at, radius * 0.86, colour);
    }
    if (radius * 1.5 < style.height()) return;
    const std::string_view letter = letter_of(kind);
    const bool is_light = colour.red + 2 * colour.green > 520;
    paper.text(style, {at.x - text_width(style, letter) / 2.0, at.y}, letter, is_light ? ink : paper_white);
}

void draw_start(Paper& paper, Dot at, Angle facing, double radius) {
    const auto towards = [&](int32_t turn_degrees, double length) {
        const Angle angle = facing + degrees(turn_degrees);
        return Dot{at.x + in_squares(cos(angle)) * length, at.y - in_squares(sin(angle)) * length};
    };
    const std::array<Dot, 3> arrow{towards(0, 1.5 * radius), towards(135, 1.2 * radius), towards(-135, 1.2 * radius)};
    paper.fill_convex(arrow, rgba_from_argb(0xFF00E5FF));
    for (size_t side = 0; side < 3; ++side) paper.line(arrow[side], arrow[(side + 1) % 3], radius / 4, ink);
}

int32_t key_width(const KeyContents& contents, const TextStyle& style, int32_t height) {
    const auto rows = static_cast<int32_t>(key_rows(contents, style).size());
    return ((rows - 1) / rows_in(height, style) + 1) * column_width * style.scale;
}

void draw_key(Paper& paper, const KeyContents& contents, const TextStyle& style, Box box) {
    const int32_t per_column = rows_in(box.bottom - box.top, style);
    int32_t index = 0;
    for (const KeyRow& row : key_rows(contents, style)) {
        const int32_t x = box.left + (index / per_column * column_width + 8) * style.scale;
        const int32_t y = box.top + (index % per_column * row_height + 7) * style.scale;
        row.draw(paper, {x + 0.5, y + 0.5}, 6.5 * style.scale);
        paper.text(style, {x + 11.0 * style.scale, y + 0.5}, row.text, ink);
        ++index;
    }
}

}  // namespace fixie::plan
