#include "authoring/levels/gif.hpp"

#include <fmt/core.h>
#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "authoring/common/input_error.hpp"

namespace fixie {
namespace {

/// Goes record by record, because giflib's `DGifSlurp` would unpack a frame of any size.
class GifReader {
public:
    GifReader(Bytes bytes, const std::string& file) : bytes_{bytes}, file_{&file} {}

    RgbaBitmap read(int32_t side_limit) {
        int error = 0;
        gif_.reset(DGifOpen(this, on_read, &error));
        if (!gif_) fail_with(error);
        RgbaBitmap bitmap;
        for (GifRecordType record = next_record(); record != TERMINATE_RECORD_TYPE; record = next_record()) {
            if (record == EXTENSION_RECORD_TYPE) {
                skip_extension();
            } else {
                if (!bitmap.pixels.empty()) fail("the GIF has more than one frame: flatten it");
                bitmap = read_frame(side_limit);
            }
        }
        if (bitmap.pixels.empty()) fail("the GIF holds no picture");
        return bitmap;
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int on_read(GifFileType* gif, GifByteType* out, int wanted) {
        auto& self = *static_cast<GifReader*>(gif->UserData);
        const Bytes rest = self.bytes_.subspan(self.position_);
        const size_t count = std::min(static_cast<size_t>(wanted), rest.size());
        std::ranges::copy(rest.first(count), out);
        self.position_ += count;
        self.ran_out_ = self.ran_out_ || count < static_cast<size_t>(wanted);
        return static_cast<int>(count);
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError{*file_, FilePlace::byte(static_cast<int64_t>(position_)), cause};
    }
    [[noreturn]] void fail_with(int error) const {
        const char* cause = GifErrorString(error);
        fail(fmt::format("damaged GIF: {}", ran_out_ || !cause ? "the file is cut off" : cause));
    }
    void check(int status) const {
        if (status == GIF_ERROR) fail_with(gif_->Error);
    }

    GifRecordType next_record() {
        GifRecordType record{};
        check(DGifGetRecordType(gif_.get(), &record));
        return record;
    }

    void skip_extension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(gif_.get(), &code, &block));
        while (block) check(DGifGetExtensionNext(gif_.get(), &block));
    }

    RgbaBitmap read_frame(int32_t side_limit) {
        check(DGifGetImageDesc(gif_.get()));
        const GifImageDesc& frame = gif_->Image;
        if (std::max(frame.Width, frame.Height) > side_limit || std::min(frame.Width, frame.Height) < 1) {
            fail(fmt::format("the picture is {}x{}; the limit is {} pixels a side", frame.Width, frame.Height,
                             side_limit));
        }
        RgbaBitmap bitmap{frame.Width, frame.Height};
        struct Pass {
            int32_t first_row, stride;
        };
        const auto passes =
            frame.Interlace ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : std::vector<Pass>{{0, 1}};
        for (const Pass& pass : passes) {
            for (int32_t y = pass.first_row; y < bitmap.height; y += pass.stride) read_row(bitmap, y);
        }
        return bitmap;
    }

    void read_row(RgbaBitmap& bitmap, int32_t y) {
        const ColorMapObject* table = gif_->Image.ColorMap ? gif_->Image.ColorMap : gif_->SColorMap;
        std::vector<GifPixelType> indices(bitmap.width);
        check(DGifGetLine(gif_.get(), indices.data(), bitmap.width));
        for (int32_t x = 0; x < bitmap.width; ++x) {
            if (!table || indices[x] >= table->ColorCount) fail("damaged GIF: a pixel is not in the colour table");
            const GifColorType colour = table->Colors[indices[x]];
            bitmap.at(x, y) = {colour.Red, colour.Green, colour.Blue, 0xFF};
        }
    }

    Bytes bytes_;
    size_t position_ = 0;
    bool ran_out_ = false;
    const std::string* file_;
    std::unique_ptr<GifFileType, Closer> gif_;
};

}  // namespace

RgbaBitmap decode_gif(Bytes bytes, const std::string& file, int32_t side_limit) {
    return GifReader{bytes, file}.read(side_limit);
}

}  // namespace fixie
