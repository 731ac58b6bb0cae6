#include "authoring/baker/fitting.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace fixie {
namespace {

/// What slot 0 of an image's palette is for.
enum class FirstSlot : uint8_t { average, transparent };

/// A blank drawing becomes one transparent texel.
Drawing trimmed(const Drawing& drawing) {
    const IndexedBitmap& bitmap = drawing.bitmap;
    Box box{bitmap.width, bitmap.height, 0, 0};
    for (int32_t y = 0; y < bitmap.height; ++y) {
        for (int32_t x = 0; x < bitmap.width; ++x) {
            if (!bitmap.at(x, y)) continue;
            box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
                   std::max(box.bottom, y + 1)};
        }
    }
    if (box.right == 0) return {IndexedBitmap{1, 1}};
    return {cropped(bitmap, box), drawing.anchor_x - box.left, drawing.anchor_y - box.top};
}

Rgba average_of(std::span<const Colour> colours) {
    const auto mean = [&](uint8_t Rgba::* channel) {
        size_t sum = 0;
        for (const Colour colour : colours) sum += rgba_of(colour).*channel;
        return static_cast<uint8_t>(sum / colours.size());
    };
    return {mean(&Rgba::red), mean(&Rgba::green), mean(&Rgba::blue), 255};
}

/// Slot 0 first. It stays without a texel of its own if there is room for the true average.
std::vector<Colour> opaque_palette(std::span<const Colour> used) {
    std::vector<Colour> palette = best_colours(used, ImagePalette{}.size());
    const Rgba average = average_of(used);
    const bool mostly_glows =
        2 * static_cast<size_t>(std::ranges::count_if(used, [](Colour colour) { return colour >= first_glowing; })) >
        used.size();
    if (palette.size() < ImagePalette{}.size() && !mostly_glows) palette.push_back(nearest_colour(average));
    const auto unlikeness = [&](Colour colour) {
        return std::pair{(colour >= first_glowing) != mostly_glows, colour_distance(rgba_of(colour), average)};
    };
    std::iter_swap(palette.begin(), std::ranges::min_element(palette, {}, unlikeness));
    return palette;
}

/// The tile is at most 32x32; what it does not cover is slot 0.
Image fit_image(const IndexedBitmap& tile, FirstSlot first_slot) {
    const bool is_opaque = first_slot == FirstSlot::average;
    std::vector<Colour> used;
    for (const Texel texel : tile.pixels) {
        if (texel || is_opaque) used.push_back(texel.value_or(black));
    }
    const size_t first_colour = is_opaque ? 0 : 1;
    Image image{};
    const std::vector<Colour> colours = is_opaque ? opaque_palette(used) : best_colours(used, image.palette.size() - 1);
    std::ranges::copy(colours, &image.palette[first_colour]);

    for (int32_t x = 0; x < tile.width; ++x) {
        for (int32_t y = 0; y < tile.height; ++y) {
            const Texel texel = tile.at(x, y);
            const size_t slot = texel ? first_colour + nearest_choice(*texel, colours) : 0;
            image.columns[x][y / 2] |= static_cast<uint8_t>(slot << (y % 2 * 4));
        }
    }
    return image;
}

void append_picture(Blob& blob, const Drawing& drawing, FirstSlot first_slot) {
    const IndexedBitmap& bitmap = drawing.bitmap;
    append(blob, Picture{static_cast<uint16_t>(bitmap.width), static_cast<uint16_t>(bitmap.height),
                         static_cast<int16_t>(drawing.anchor_x), static_cast<int16_t>(drawing.anchor_y)});
    for (int32_t top = 0; top < bitmap.height; top += image_side) {
        Blob palettes;
        for (int32_t left = 0; left < bitmap.width; left += image_side) {
            const Box box{left, top, std::min(left + image_side, bitmap.width),
                          std::min(top + image_side, bitmap.height)};
            const Image image = fit_image(cropped(bitmap, box), first_slot);
            for (const ImageColumn& column : std::span{image.columns}.first(box.right - left)) {
                blob.insert(blob.end(), column.begin(), column.begin() + (box.bottom - top + 1) / 2);
            }
            append(palettes, image.palette);
        }
        blob.insert(blob.end(), palettes.begin(), palettes.end());
    }
    pad_to_multiple(blob, 4);
}

Drawing unpack_picture(const Picture& picture, FirstSlot first_slot) {
    Drawing drawing{{picture.width, picture.height}, picture.anchor_x, picture.anchor_y};
    for (int32_t y = 0; y < picture.height; ++y) {
        for (int32_t x = 0; x < picture.width; ++x) {
            const Slice slice = picture.slice(x, y / image_side);
            const uint32_t slot = slot_at(*slice.texels, y % image_side);
            if (slot != 0 || first_slot == FirstSlot::average) drawing.bitmap.at(x, y) = (*slice.palette)[slot];
        }
    }
    return drawing;
}

/// The pictures of a sheet, each stored once.
class SheetPictures {
public:
    explicit SheetPictures(size_t first_offset) : first_offset_{first_offset} {}

    /// The frame's entry in the sheet's table.
    uint16_t entry_for(const Drawing& frame) {
        const Drawing flipped = mirrored(frame);
        for (const auto& [known, entry] : stored_) {
            if (known == frame) return entry;
            if (known == flipped) return entry | 1U;
        }
        const size_t entry = (first_offset_ + bytes_.size()) / 2;
        if (entry > std::numeric_limits<uint16_t>::max())
            throw std::invalid_argument{"a sprite's frames exceed 128 KB"};
        append_picture(bytes_, frame, FirstSlot::transparent);
        return stored_.emplace_back(frame, static_cast<uint16_t>(entry)).second;
    }

    [[nodiscard]] const Blob& bytes() const { return bytes_; }

private:
    size_t first_offset_;
    Blob bytes_;
    std::vector<std::pair<Drawing, uint16_t>> stored_;
};

}  // namespace

Blob fit_texture(const IndexedBitmap& bitmap) {
    if (bitmap.width != image_side || bitmap.height != image_side)
        throw std::invalid_argument{"a texture must be 32x32"};
    Blob blob;
    append(blob, fit_image(bitmap, FirstSlot::average));
    return blob;
}

Blob fit_narrow_texture(const IndexedBitmap& bitmap) {
    const Rgba average = rgba_of(fit_texture(bitmap).front());
    const auto contrast = [&](Texel texel) { return colour_distance(rgba_of(texel.value_or(black)), average); };
    IndexedBitmap narrow{image_side / 2, image_side};
    for (int32_t y = 0; y < narrow.height; ++y) {
        for (int32_t x = 0; x < narrow.width; ++x) {
            narrow.at(x, y) = std::ranges::max(bitmap.at(2 * x, y), bitmap.at(2 * x + 1, y), {}, contrast);
        }
    }
    Blob blob;
    append(blob, fit_image(narrow, FirstSlot::average));
    blob.resize(narrow_texture_bytes);
    return blob;
}

Blob fit_sky(const Drawing& drawing) {
    Blob blob;
    append_picture(blob, drawing, FirstSlot::average);
    return blob;
}

Blob fit_sheet(std::span<const Drawing> frames, int32_t views, int32_t texels_per_square) {
    const size_t poses = views > 0 ? frames.size() / views : 0;
    if (poses == 0 || poses > 255 || views > 255 || poses * views != frames.size()) {
        throw std::invalid_argument{"a sprite has 1 to 255 poses, each with the same 1 to 255 views"};
    }
    Blob blob;
    append(blob,
           Sheet{static_cast<uint8_t>(poses), static_cast<uint8_t>(views), static_cast<uint16_t>(texels_per_square)});
    SheetPictures pictures{sizeof(Sheet) + (frames.size() + 1) / 2 * 4};
    for (const Drawing& frame : frames) append(blob, Little<uint16_t>{pictures.entry_for(trimmed(frame))});
    pad_to_multiple(blob, 4);
    blob.insert(blob.end(), pictures.bytes().begin(), pictures.bytes().end());
    return blob;
}

IndexedBitmap cropped(const IndexedBitmap& bitmap, Box box) {
    IndexedBitmap part{box.right - box.left, box.bottom - box.top};
    for (int32_t y = 0; y < part.height; ++y) {
        for (int32_t x = 0; x < part.width; ++x) part.at(x, y) = bitmap.at(box.left + x, box.top + y);
    }
    return part;
}

Drawing mirrored(const Drawing& drawing) {
    Drawing flipped = drawing;
    IndexedBitmap& bitmap = flipped.bitmap;
    for (auto row = bitmap.pixels.begin(); row != bitmap.pixels.end(); row += bitmap.width) {
        std::reverse(row, row + bitmap.width);
    }
    flipped.anchor_x = bitmap.width - drawing.anchor_x;
    return flipped;
}

IndexedBitmap unpack_texture(const Image& image) {
    IndexedBitmap bitmap{image_side, image_side};
    for (int32_t y = 0; y < image_side; ++y) {
        for (int32_t x = 0; x < image_side; ++x) bitmap.at(x, y) = image.palette[slot_at(image.columns[x], y)];
    }
    return bitmap;
}

Drawing unpack_sky(const Picture& picture) { return unpack_picture(picture, FirstSlot::average); }

Drawing unpack_frame(Frame frame) {
    const Drawing drawing = unpack_picture(*frame.picture, FirstSlot::transparent);
    return frame.mirrored ? mirrored(drawing) : drawing;
}

}  // namespace fixie
