#include "games/penguins/view/stage.hpp"

#include "engine/math/random.hpp"

namespace fixie::penguins {
namespace {

constexpr auto backdrop_names = std::to_array<std::string_view>({"penguins/snow_backdrop", "penguins/lava_backdrop"});

/// One pose of a backdrop, repeated across the screen. The first is the sky and hides all behind it.
struct Layer {
    int32_t slowness;  // how many times slower than the level it moves
    int32_t foot;      // percent of the screen's height, when the view is at the bottom of the level
};
constexpr auto layers = std::to_array<Layer>({{30000, 100}, {16, 42}, {6, 86}, {3, 96}});

constexpr int32_t modulo(int32_t value, int32_t period) { return (value % period + period) % period; }

/// Whole texels where there is room, and about 15 tiles to the screen's shorter side.
int32_t tile_pixels(ScreenSize screen) {
    const int32_t side = std::min(screen.width, screen.height);
    return side < 256 ? std::max<int32_t>(side / 64 * 6, 4) : (side + 160) / 360 * tile_texels;
}

Colour lowest_colour(const Picture& picture) {
    const uint32_t row = picture.height - 1U;
    const Slice slice = picture.slice(0, row / image_side);
    return (*slice.palette)[slot_at(*slice.texels, row % image_side)];
}

/// The pixels in one texel of the backdrop.
Fixed backdrop_texel(ScreenSize screen) {
    return screen.height < 256 ? Fixed::whole(screen.height) / 256 : Fixed::whole((screen.height + 180) / 360);
}

/// Each layer stops where the nearer ground hides it.
void place_backdrop(Stage& stage, const Sheet& sheet) {
    const int32_t height = stage.screen.height;
    const int32_t climbed = std::max<int32_t>(stage.lens.origin.y + stage.map.height() * stage.lens.tile - height, 0);
    int32_t hidden_from = height;
    for (size_t index = layers.size(); index-- > 0;) {
        const Picture& picture = *sheet.frame(static_cast<uint32_t>(index)).picture;
        const Fixed size = index == 0 ? Fixed::whole(height + 1) / picture.height : backdrop_texel(stage.screen);
        const int32_t foot = height * layers[index].foot / 100 + climbed / (layers[index].slowness * 2);
        const int32_t top =
            index == 0 ? 0 : std::clamp<int32_t>(foot - (size * picture.height).floor(), -height, height);
        const bool is_ground = index >= 2;
        stage.backdrop[index] = {
            place({&picture}, size * picture.anchor_x, Fixed::whole(top) + size * picture.anchor_y, size),
            -stage.lens.origin.x / layers[index].slowness, hidden_from, lowest_colour(picture), is_ground};
        if (is_ground) hidden_from = std::min<int32_t>(hidden_from, stage.backdrop[index].frame.bottom);
    }
}

/// The layers move by whole texels, so most columns are a copy of the one before.
void draw_backdrop(const Stage& stage, const Canvas& canvas) {
    const int32_t texel = std::max<int32_t>(backdrop_texel(stage.screen).floor(), 1);
    for (int32_t x = canvas.strip.left; x < canvas.strip.right; ++x) {
        Colour* const column = canvas.strip.column(x);
        if (x > canvas.strip.left && x % texel != 0) {
            std::copy_n(canvas.strip.column(x - 1), canvas.strip.height, column);
            continue;
        }
        canvas.kernels->fill({column, 0, canvas.strip.height}, in_every_row(black));
        for (const Stage::Layer& layer : stage.backdrop) {
            PlacedFrame repeat = layer.frame;
            if (repeat.right <= 0) continue;
            repeat.left = static_cast<int16_t>(x - modulo((x / texel + layer.shift / texel) * texel, repeat.right));
            draw_frame_column(canvas, repeat, x, 0, layer.hidden_from, undithered_thresholds);
            if (layer.is_ground) fill_box(canvas, {x, repeat.bottom, x + 1, layer.hidden_from}, layer.ground);
        }
    }
}

/// Snow that falls or embers that rise, blown by any sideways gravity.
void draw_weather(const Stage& stage, const Canvas& canvas) {
    const bool is_snow = stage.map.header().scenery == 0;
    const int32_t dot = stage.lens.dot();
    const int32_t wind = std::clamp<int32_t>(stage.map.header().gravity_x / 3, -40, 40);
    const int32_t flakes = stage.screen.width / (8 * dot);
    for (int32_t flake = 0; flake < std::min<int32_t>(flakes, 96); ++flake) {
        const uint32_t noise = scramble(static_cast<uint32_t>(flake) + 1);
        const auto nearness = static_cast<int32_t>(2 + noise % 3);
        const int32_t travel = stage.clock * nearness * dot / 8;
        const int32_t across =
            static_cast<int32_t>(noise >> 16) + travel / 4 * (wind + 1) + stage.lens.origin.x * nearness / 5;
        const int32_t x = modulo(across, stage.screen.width);
        if (x + 2 * dot < canvas.strip.left || x >= canvas.strip.right) continue;
        const int32_t down =
            static_cast<int32_t>(noise & 0xFFFF) + (is_snow ? travel : -travel) + stage.lens.origin.y * nearness / 5;
        const int32_t y = modulo(down, stage.screen.height);
        fill_box(canvas, {x, y, x + dot, y + dot},
                 colour(is_snow ? Ramp::steel : Ramp::glow_amber, 7 + nearness * 2 - (is_snow ? 0 : 2)));
    }
}

/// Which of a tile's `edge_pictures` suits its neighbours: 1 to 15 by the sides that are open (top 1, right 2,
/// bottom 4, left 8), 16 to 18 by the upper corners, and otherwise 0 or, now and then, one of the last five.
int32_t edge_picture(const TileMap& map, int32_t x, int32_t y) {
    using enum Quadrant;
    const auto leaves_open = [&](int32_t column, int32_t row, Quadrant one, Quadrant other) {
        const Quadrant quadrant = map.quadrant(std::clamp<int32_t>(2 * x + column, 0, 2 * map.width() - 1),
                                               std::clamp<int32_t>(2 * y + row, 0, 2 * map.height() - 1));
        return quadrant == empty || quadrant == one || quadrant == other;
    };
    int32_t sides = 0;
    for (const int32_t half : {0, 1}) {
        if (leaves_open(half, -1, open_lower_left, open_lower_right)) sides |= 1;
        if (leaves_open(2, half, open_upper_left, open_lower_left)) sides |= 2;
        if (leaves_open(half, 2, open_upper_left, open_upper_right)) sides |= 4;
        if (leaves_open(-1, half, open_upper_right, open_lower_right)) sides |= 8;
    }
    if (sides != 0) return sides;
    const int32_t corners = (leaves_open(-1, -1, empty, empty) ? 1 : 0) + (leaves_open(2, -1, empty, empty) ? 2 : 0);
    if (corners != 0) return 15 + corners;
    const auto chance = static_cast<int32_t>(scramble(static_cast<uint32_t>(x * 257 + y)) % 32);
    if (chance < 2) return 22 + chance;
    return chance < 24 ? 19 + chance % 3 : 0;
}

/// Beyond the level, its outermost cells are repeated in shadow.
void draw_tiles(const Stage& stage, const Canvas& canvas) {
    const Lens& lens = stage.lens;
    const Vec2 first = lens.place_of({canvas.strip.left, 0});
    const Vec2 last = lens.place_of({canvas.strip.right - 1, stage.screen.height - 1});
    for (int32_t x = first.x.floor(); x <= last.x.floor(); ++x) {
        for (int32_t y = first.y.floor(); y <= last.y.floor(); ++y) {
            if (stage.map.cell(x, y) == 0) continue;
            const Tile& tile = stage.map.tile(x, y);
            const int32_t offset = (tile.flags & Tile::has_edges) != 0
                                       ? edge_picture(stage.map, x, y)
                                       : stage.clock / tile.ticks_per_frame % tile.frames;
            const Pixel corner{lens.origin.x + x * lens.tile, lens.origin.y + y * lens.tile};
            draw_frame(canvas, place_pose(stage.tiles, tile.picture + offset, corner, lens.tile));
        }
    }
    const Pixel end{lens.origin.x + stage.map.width() * lens.tile, lens.origin.y + stage.map.height() * lens.tile};
    const auto [width, height] = stage.screen;
    for (const Box outside : {Box{0, 0, lens.origin.x, height}, Box{end.x, 0, width, height},
                              Box{lens.origin.x, 0, end.x, lens.origin.y}, Box{lens.origin.x, end.y, end.x, height}}) {
        dim_box(canvas, outside, 3 * 16);
    }
}

}  // namespace

Lens lens_for(const TileMap& map, ScreenSize screen, Vec2 camera) {
    Lens lens{.tile = tile_pixels(screen)};
    const auto origin = [&](Fixed centre, int32_t tiles, int32_t pixels) {
        const int32_t spare = pixels - tiles * lens.tile;
        return spare >= 0 ? spare / 2 : std::clamp<int32_t>(pixels / 2 - lens.pixels_in(centre), spare, 0);
    };
    lens.origin = {origin(camera.x, map.width(), screen.width), origin(camera.y, map.height(), screen.height)};
    return lens;
}

Stage set_stage(Pack pack, const TileMap& map, const Lens& lens, ScreenSize screen, int32_t clock) {
    const std::string_view backdrop = backdrop_names[map.header().scenery % backdrop_names.size()];
    Stage stage{map, lens, screen, clock, find_sheet(pack, map.tile_set())};
    if (const Sheet* sheet = find_sheet(pack, backdrop)) place_backdrop(stage, *sheet);
    return stage;
}

void draw_stage(const Stage& stage, const Canvas& canvas) {
    draw_backdrop(stage, canvas);
    draw_weather(stage, canvas);
    draw_tiles(stage, canvas);
}

const Sheet* find_sheet(Pack pack, std::string_view name) {
    const Bytes bytes = pack.find(AssetKind::sprite, name);
    return bytes.empty() ? nullptr : record_at<Sheet>(bytes.data(), 0);
}

PlacedFrame place_pose(const Sheet* sheet, int32_t pose, Pixel pixel, int32_t tile, bool mirrored) {
    constexpr int32_t far_off = 16000;
    if (sheet == nullptr || std::max({pixel.x, pixel.y, -pixel.x, -pixel.y}) > far_off) return {};
    Frame frame = sheet->frame(static_cast<uint32_t>(pose));
    frame.mirrored = frame.mirrored != mirrored;
    return place(frame, Fixed::whole(pixel.x), Fixed::whole(pixel.y),
                 Fixed::whole(tile) / std::max<int32_t>(sheet->texels_per_square, 1));
}

}  // namespace fixie::penguins
