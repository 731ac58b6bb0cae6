// Images, the pictures that are tiled from them, and sheets of pictures, as they lie in a pack.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/data/bytes.hpp"
#include "engine/gfx/palette.hpp"

namespace fixie {

inline constexpr int32_t image_side = 32;

/// 32 texels from the top down, two to a byte, the upper one in the low four bits.
using ImageColumn = std::array<uint8_t, image_side / 2>;
using ImagePalette = std::array<Colour, 16>;

constexpr uint32_t slot_at(const ImageColumn& column, uint32_t row) {
    return (column[row >> 1] >> ((row & 1) * 4)) & 15U;
}

/// 32x32 texels in 16 colours; a texture asset is one of these.
/// In a texture, slot 0 also stands for the whole image when surfaces are drawn flat. In a sprite it is transparent.
struct Image {
    ImagePalette palette;
    std::array<ImageColumn, image_side> columns;
};
static_assert(sizeof(Image) == 528);

/// A texture that ends after 16 columns is stretched to the full width on walls, and is plain on floors.
inline constexpr size_t narrow_texture_bytes = sizeof(ImagePalette) + image_side / 2 * sizeof(ImageColumn);

/// One column of one of a picture's images.
struct Slice {
    const ImagePalette* palette;
    const ImageColumn* texels;
};

/// A picture of any size; a sky asset is one of these. Bands of 32 rows follow this header, from the top. A band is
/// its columns from left to right, then a palette for each 32 of them. The columns of the last band are cut short to
/// the rows that it has; reading one as a whole `ImageColumn` is safe, since a palette follows.
struct Picture {
    Little<uint16_t> width, height;
    Little<int16_t> anchor_x, anchor_y;  // texels from the top left corner to the point by which it is placed

    [[nodiscard]] int32_t bands() const { return (height + image_side - 1) / image_side; }
    [[nodiscard]] size_t column_bytes(uint32_t band) const {
        return std::min<size_t>((height + size_t{1}) / 2 - band * sizeof(ImageColumn), sizeof(ImageColumn));
    }
    [[nodiscard]] size_t palette_bytes() const {
        return (size_t{width} + image_side - 1) / image_side * sizeof(ImagePalette);
    }
    [[nodiscard]] size_t size_bytes() const {
        return sizeof(Picture) + width * ((height + size_t{1}) / 2) + static_cast<size_t>(bands()) * palette_bytes();
    }

    [[nodiscard]] Slice slice(uint32_t x, uint32_t band) const {
        const size_t start = sizeof(Picture) + band * (width * sizeof(ImageColumn) + palette_bytes());
        const size_t stride = column_bytes(band);
        return {record_at<ImagePalette>(this, start + width * stride + x / image_side * sizeof(ImagePalette)),
                record_at<ImageColumn>(this, start + x * stride)};
    }
};

struct Frame {
    const Picture* picture = nullptr;
    bool mirrored = false;
};

/// The frames of a sprite asset. After this header comes a table of `poses` times `views` 16-bit entries, pose by
/// pose. An entry is half a picture's offset from the header, plus 1 if it is to be mirrored; pictures are aligned
/// to 4. Entries may share a picture, which is how a small pack leaves frames out.
struct Sheet {
    uint8_t poses;
    uint8_t views;                       // evenly spaced; 0 is the front, and the viewer walks round anticlockwise
    Little<uint16_t> texels_per_square;  // its size in the world, or on a screen that is one square high

    /// A pose past the last gives the last.
    [[nodiscard]] Frame frame(uint32_t pose, uint32_t view = 0) const {
        const uint32_t index = (pose < poses ? pose : poses - 1U) * views + view;
        const uint32_t entry = record_at<Little<uint16_t>>(this, sizeof(Sheet))[index];
        return {record_at<Picture>(this, size_t{entry & ~1U} * 2), (entry & 1) != 0};
    }
};

}  // namespace fixie
