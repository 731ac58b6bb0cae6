#include "tests/engine/view/test_world.hpp"

#include <cstring>

#include "engine/world/level_builder.hpp"

namespace fixie::testing {
namespace {

constexpr int32_t texture_count = 6;
constexpr TextureId border_texture = 2;

/// Twelve ramps at one shade, so that dimming never makes two texels alike.
ImagePalette bright_palette() {
    ImagePalette palette{};
    for (int slot = 0; slot < 16; ++slot) palette.at(slot) = colour(static_cast<Ramp>(slot % 12), 15);
    return palette;
}

std::vector<uint8_t> make_picture(const Picture& header, const ImagePalette& palette, Random& random) {
    std::vector<uint8_t> bytes(header.size_bytes());
    for (uint8_t& byte : bytes) byte = random.one_in(4) ? 0 : static_cast<uint8_t>(random.next());
    std::memcpy(bytes.data(), &header, sizeof header);
    for (int band = 0; band < header.bands(); ++band) {
        for (int x = 0; x < header.width; x += image_side) {
            const Colour* place = record_at<Picture>(bytes.data(), 0)->slice(x, band).palette->data();
            std::ranges::copy(palette, bytes.begin() + (place - bytes.data()));
        }
    }
    return bytes;
}

MapPoint corner(int32_t x, int32_t y, Shape shape) {
    Random random{static_cast<uint32_t>(x * 1000 + y)};
    const int32_t most = shape == Shape::crooked_sectors ? 14 : 0;
    return {static_cast<int16_t>(x * 64 + random.between(-most, most)),
            static_cast<int16_t>(y * 64 + random.between(-most, most))};
}

void add_sector(LevelBuilder& builder, Terrain& terrain, int32_t x, int32_t y, Shape shape) {
    const auto beyond = [&](int32_t to_x, int32_t to_y) {
        const bool inside = std::min(to_x, to_y) >= 0 && std::max(to_x, to_y) < terrain.side;
        return inside ? static_cast<uint16_t>(to_y * terrain.side + to_x) : Wall::solid;
    };
    builder.add_sector(terrain.at(x, y));
    builder.add_wall({.start = corner(x, y, shape), .beyond = beyond(x, y - 1), .texture = border_texture});
    builder.add_wall({.start = corner(x + 1, y, shape), .beyond = beyond(x + 1, y), .texture = border_texture});
    builder.add_wall({.start = corner(x + 1, y + 1, shape), .beyond = beyond(x, y + 1), .texture = border_texture});
    builder.add_wall({.start = corner(x, y + 1, shape), .beyond = beyond(x - 1, y), .texture = border_texture});
}

}  // namespace

Terrain flat_terrain(int32_t side) {
    const CellType open{.floor = 0, .ceiling = 3 * height_per_square, .floor_texture = 0, .ceiling_texture = 1};
    return {side, std::vector<CellType>(static_cast<size_t>(side * side), open)};
}

Terrain random_terrain(int32_t side, int32_t rarity, Random& random) {
    Terrain terrain = flat_terrain(side);
    const auto texture = [&] { return static_cast<TextureId>(random.below(texture_count)); };
    for (int32_t index = 0; index < side * side; ++index) {
        CellType& type = terrain.squares[index];
        if (index % side > side / 2) type.ceiling_texture = sky_texture;
        if (!random.one_in(rarity)) continue;
        type.floor = static_cast<Height>(random.between(-4, 6) * 256);
        type.ceiling = static_cast<Height>(type.floor + (random.one_in(4) ? 0 : random.between(2, 14) * 256));
        type.floor_texture = texture();
        type.lower_texture = texture();
        type.cap_texture = random.one_in(3) ? texture() : type.lower_texture;
        type.upper_texture = random.one_in(8) ? sky_texture : texture();
        if (random.one_in(3)) type.ceiling_texture = texture();
        type.darkness = static_cast<uint8_t>(random.below(2) * 4);
        if (random.one_in(6)) type.motion = random.one_in(2) ? Motion::floor_down : Motion::ceiling_up;
    }
    return terrain;
}

TestWorld::TestWorld(Terrain terrain, Shape shape) : side_{terrain.side}, images_(texture_count) {
    const int32_t squares = side_ * side_;
    LevelCapacity capacity{.types = std::min(squares, 60000), .movers = 1};
    if (shape == Shape::grid) {
        capacity.width = capacity.height = side_;
    } else {
        capacity.sectors = squares;
        capacity.walls = squares * 4;
    }
    memory_.resize(LevelBuilder::memory_needed(capacity));
    LevelBuilder builder{capacity, memory_};
    builder.header().fog = terrain.fog;
    builder.header().fog_limit = 8;
    builder.add_mover({.travel = height_per_square});
    if (shape == Shape::grid) builder.set_border(border_texture);
    for (int32_t y = 0; y < side_; ++y) {
        for (int32_t x = 0; x < side_; ++x) {
            if (shape == Shape::grid) {
                builder.set_square(x, y, terrain.at(x, y));
            } else {
                add_sector(builder, terrain, x, y, shape);
            }
        }
    }
    level_ = Level{builder.finish()};

    Random random{99};
    for (size_t index = 0; index < images_.size(); ++index) {
        images_[index].palette = bright_palette();
        for (ImageColumn& column : images_[index].columns) {
            for (uint8_t& pair : column) pair = static_cast<uint8_t>(random.next());
        }
        art_.textures.at(index) = &images_[index];
    }
    sprite_ = make_picture({40, 48, 20, 48}, bright_palette(), random);
    ImagePalette all_sky{};
    all_sky.fill(sky_colour);
    sky_ = make_picture({128, 64, 0, 56}, all_sky, random);
    art_.sky = record_at<Picture>(sky_.data(), 0);
}

Cell TestWorld::cell(int32_t x, int32_t y) const { return level_.is_grid() ? square_cell(x, y) : y * side_ + x; }

Cell TestWorld::open_cell(Random& random) const {
    while (true) {
        const int32_t x = random.below(side_);
        const Cell found = cell(x, random.below(side_));
        const Gap gap = world().gap(found);
        if (gap.ceiling - gap.floor >= height_per_square) return found;
    }
}

Camera TestWorld::random_camera(Random& random) const {
    const Cell start = open_cell(random);
    const Edge edge = world().edge(start, random.below(4));
    const Vec2 on_edge = random.one_in(3) ? edge.start : mix(edge.start, edge.end, {random.below(16) * 4096});
    const Vec2 point = random.one_in(4) ? on_edge : mix(on_edge, world().centre(start), {random.between(4096, 65535)});
    return {.place = {point, start},
            .z = from_height(world().gap(start).floor + random.between(100, 900)),
            .yaw = random.one_in(4) ? degrees(45 * random.below(8)) : Angle::wrap(random.below(65536)),
            .pitch = degrees(random.between(-35, 35)),
            .field_of_view = degrees(random.between(60, 120))};
}

std::unique_ptr<View> TestWorld::view(const Camera& camera, ScreenSize size, Detail detail) const {
    auto made = std::make_unique<View>();
    made->set_up(world(), art_, camera, size, detail);
    return made;
}

Columns::Columns(const View& view, int32_t left, int32_t right, const Kernels& kernels)
    : memory_((right - left) * column_stride(view.lens.size.height) / sizeof(Rows)),
      strip_{memory_.front().colours.data(), left, right, view.lens.size.height} {
    draw(view, {strip_, &kernels});
}

}  // namespace fixie::testing
