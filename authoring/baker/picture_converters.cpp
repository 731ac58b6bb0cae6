#include <fmt/core.h>

#include <stdexcept>

#include "authoring/baker/converters.hpp"
#include "authoring/baker/fitting.hpp"
#include "authoring/common/png.hpp"
#include "authoring/common/toml.hpp"
#include "engine/gfx/validate.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;

constexpr int32_t largest_side = 2048;  // pixels

IndexedBitmap read_bitmap(const Source& source) { return to_indexed(read_png(source.file, largest_side)); }

[[noreturn]] void fail_size(const Source& source, const IndexedBitmap& bitmap, const std::string& rule) {
    throw InputError{
        source.file.string(), {}, fmt::format("the picture is {}x{}, but {}", bitmap.width, bitmap.height, rule)};
}

void require_opaque(const Source& source, const IndexedBitmap& bitmap) {
    for (int32_t y = 0; y < bitmap.height; ++y) {
        for (int32_t x = 0; x < bitmap.width; ++x) {
            if (bitmap.at(x, y)) continue;
            throw InputError{source.file.string(), FilePlace::pixel(x, y), "textures and skies cannot be transparent"};
        }
    }
}

std::vector<Asset> sprite_asset(const Source& source, std::span<const Drawing> frames, int32_t views,
                                int32_t texels_per_square) {
    try {
        return {{AssetKind::sprite, source.name, fit_sheet(frames, views, texels_per_square)}};
    } catch (const std::invalid_argument& error) {
        throw InputError{source.file.string(), {}, error.what()};
    }
}

/// The file of the same name with this extension, in either case. Empty if there is none.
fs::path file_beside(const fs::path& file, std::string_view extension) {
    for (const fs::directory_entry& entry : fs::directory_iterator{fs::absolute(file).parent_path()}) {
        const fs::path& other = entry.path();
        if (other.stem() == file.stem() && extension_of(other) == extension)
            return file.parent_path() / other.filename();
    }
    return {};
}

}  // namespace

std::vector<Asset> bake_texture(const Source& source) {
    const IndexedBitmap bitmap = read_bitmap(source);
    if (bitmap.width != image_side || bitmap.height != image_side) fail_size(source, bitmap, "a texture must be 32x32");
    require_opaque(source, bitmap);
    return {{AssetKind::texture, source.name,
             source.profile->textures_planes ? fit_texture(bitmap) : fit_narrow_texture(bitmap)}};
}

std::vector<Asset> bake_sky(const Source& source) {
    const IndexedBitmap bitmap = read_bitmap(source);
    if (!is_sky_size(bitmap.width, bitmap.height)) {
        fail_size(source, bitmap,
                  "a sky's sides must be powers of two from 32 up, and its width 1 to 8 times its height");
    }
    require_opaque(source, bitmap);
    return {{AssetKind::sky, source.name, fit_sky({bitmap, 0, bitmap.height * 7 / 8})}};
}

std::vector<Asset> bake_picture(const Source& source) {
    const Drawing drawing{read_bitmap(source)};
    return sprite_asset(source, {&drawing, 1}, 1, drawing.bitmap.height);
}

std::vector<Asset> bake_sprite(const Source& source) {
    const fs::path layout_file = file_beside(source.file, ".toml");
    const TomlValue layout = layout_file.empty() ? parse_toml("", "") : read_toml(layout_file);
    layout.allow_keys({"poses", "views", "anchor_x", "anchor_y", "texels_per_square"});
    const int32_t poses = layout.integer_or("poses", 1, 1, 255);
    const int32_t views = layout.integer_or("views", 1, 1, 255);

    const IndexedBitmap bitmap = read_bitmap(source);
    if (bitmap.width % views != 0 || bitmap.height % poses != 0) {
        fail_size(source, bitmap, fmt::format("it must divide into {} views across and {} poses down", views, poses));
    }
    const int32_t width = bitmap.width / views;
    const int32_t height = bitmap.height / poses;
    const int32_t anchor_x = layout.integer_or("anchor_x", width / 2, -largest_side, largest_side);
    const int32_t anchor_y = layout.integer_or("anchor_y", height, -largest_side, largest_side);
    std::vector<Drawing> frames;
    for (int32_t top = 0; top < bitmap.height; top += height) {
        for (int32_t left = 0; left < bitmap.width; left += width) {
            frames.push_back({cropped(bitmap, {left, top, left + width, top + height}), anchor_x, anchor_y});
        }
    }
    return sprite_asset(source, frames, views, layout.integer_or("texels_per_square", image_side, 1, largest_side));
}

std::vector<Asset> check_sprite_layout(const Source& source) {
    if (!file_beside(source.file, ".png").empty()) return {};
    throw InputError{
        source.file.string(), {}, "there is no " + source.file.stem().string() + ".png for this to describe"};
}

}  // namespace fixie
