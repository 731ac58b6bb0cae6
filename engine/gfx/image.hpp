// Images, the pictures that are tiled from them, and sheets of pictures, as they lie in a pack.
#pragma once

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

/// One column of one of a picture's images.
struct Slice {
    const ImagePalette* palette;
    const ImageColumn* texels;
};

/// A picture of any size; a sky asset is one of these. Its images follow this header in bands of 32 rows from the
/// top, each band from left to right. The last image of a band holds only the columns that the width needs.
struct Picture {
    Little<uint16_t> width, height;
    Little<int16_t> anchor_x, anchor_y;  // texels from the top left corner to the point by which it is placed

    [[nodiscard]] int32_t bands() const { return (height + image_side - 1) / image_side; }
    [[nodiscard]] size_t band_bytes() const {
        const size_t images = (size_t{width} + image_side - 1) / image_side;
        return images * sizeof(ImagePalette) + width * sizeof(ImageColumn);
    }
    [[nodiscard]] size_t size_bytes() const { return sizeof(Picture) + static_cast<size_t>(bands()) * band_bytes(); }

    [[nodiscard]] Slice slice(uint32_t x, uint32_t band) const {
        const size_t image = sizeof(Picture) + band * band_bytes() + x / image_side * sizeof(Image);
        return {record_at<ImagePalette>(this, image),
                record_at<ImageColumn>(this, image + sizeof(ImagePalette) + x % image_side * sizeof(ImageColumn))};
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
