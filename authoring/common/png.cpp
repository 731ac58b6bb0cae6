#include "authoring/common/png.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <stdexcept>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"

namespace fixie {
namespace {

/// libpng's simple reader would apply gamma, and some of our pictures are data whose exact values matter.
class PngReader {
public:
    PngReader(Bytes bytes, const std::string& file)
        : bytes_{bytes},
          file_{&file},
          png_{png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {})},
          info_{png_create_info_struct(png_)} {
        png_set_read_fn(png_, this, on_read);
    }
    PngReader(const PngReader&) = delete;
    PngReader(PngReader&&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    PngReader& operator=(PngReader&&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    RgbaBitmap read(int32_t side_limit) {
        png_read_info(png_, info_);
        const auto width = static_cast<int32_t>(png_get_image_width(png_, info_));
        const auto height = static_cast<int32_t>(png_get_image_height(png_, info_));
        if (std::max(width, height) > side_limit) {
            throw InputError{
                *file_,
                {},
                fmt::format("the picture is {}x{}; the limit is {} pixels a side", width, height, side_limit)};
        }
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);

        RgbaBitmap bitmap{width, height};
        for (int pass = 0; pass < passes; ++pass) {
            for (int32_t y = 0; y < height; ++y) png_read_row(png_, &bitmap.at(0, y).red, nullptr);
        }
        png_read_end(png_, nullptr);
        return bitmap;
    }

private:
    [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
        const auto& self = *static_cast<PngReader*>(png_get_error_ptr(png));
        throw InputError{*self.file_, FilePlace::byte(static_cast<int64_t>(self.position_)),
                         std::string{"damaged PNG: "} + message};
    }

    static void on_read(png_structp png, png_bytep out, size_t count) {
        auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        const Bytes rest = self.bytes_.subspan(self.position_);
        self.position_ += std::min(count, rest.size());
        if (count > rest.size()) png_error(png, "the file is cut off");
        std::ranges::copy(rest.first(count), out);
    }

    Bytes bytes_;
    size_t position_ = 0;
    const std::string* file_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

RgbaBitmap decode_png(Bytes bytes, const std::string& file, int32_t side_limit) {
    if (png_sig_cmp(bytes.data(), 0, bytes.size()) != 0) throw InputError{file, FilePlace::byte(0), "not a PNG file"};
    return PngReader{bytes, file}.read(side_limit);
}

RgbaBitmap read_png(const std::filesystem::path& file, int32_t side_limit) {
    return decode_png(read_file(file), file.string(), side_limit);
}

std::vector<uint8_t> encode_png(const RgbaBitmap& bitmap) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.width),
                    .height = static_cast<png_uint_32>(bitmap.height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<uint8_t> bytes(size);
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error{fmt::format("cannot make a {}x{} PNG", bitmap.width, bitmap.height)};
    }
    bytes.resize(size);
    return bytes;
}

void write_png(const std::filesystem::path& file, const RgbaBitmap& bitmap) { write_file(file, encode_png(bitmap)); }

}  // namespace fixie
