#include "authoring/levels/anarch_picture.hpp"

#include <fmt/core.h>

#include <map>
#include <optional>
#include <utility>

namespace fixie::anarch {
namespace {

struct Pixel {
    int32_t x, y;
};

constexpr int32_t picture_side = 139;
constexpr Pixel strip{5, 70}, map_panel{70, 5}, things_panel{70, 70}, ceiling_bars{5, 35}, floor_bars{5, 67};
constexpr int32_t bar_background = 7;
constexpr int32_t most_things = 128, most_monsters = 64;

class Reader {
public:
    Reader(const RgbaBitmap& picture, const std::string& file) : picture_{&picture}, file_{&file} {}

    Contents read() {
        if (picture_->width != picture_side || picture_->height != picture_side) {
            fail({picture_->width - 1, picture_->height - 1},
                 fmt::format("wrong size: the picture is {0}x{1}, but an Anarch level is {2}x{2}", picture_->width,
                             picture_->height, picture_side));
        }
        read_strip();
        read_tiles();
        read_settings();
        for (int32_t row = 0; row < side; ++row) {
            for (int32_t column = 0; column < side; ++column) {
                const int32_t square = value({map_panel.x + column, map_panel.y + row});
                contents_.map.at(column, row) = {square % 64, static_cast<Property>(square / 64)};
                read_element(column, row);
            }
        }
        if (!start_)
            fail(things_panel, "no player start: the panel of things that begins here has no value from 240 to 255");
        if (!strays_.empty()) {
            const FilePlace first = FilePlace::pixel(strays_[0].x, strays_[0].y);
            contents_.warnings.push_back(
                located(*file_, first,
                        fmt::format("a colour that is not in the strip counts as 0 ({} such pixels)", strays_.size())));
        }
        return std::move(contents_);
    }

private:
    [[noreturn]] void fail(Pixel pixel, const std::string& cause) const {
        throw InputError{*file_, FilePlace::pixel(pixel.x, pixel.y), cause};
    }

    [[nodiscard]] uint32_t colour(Pixel pixel) const {
        const Rgba rgba = picture_->at(pixel.x, pixel.y);
        return static_cast<uint32_t>(rgba.red << 16 | rgba.green << 8 | rgba.blue);
    }

    /// The later of two equal colours wins.
    void read_strip() {
        for (int32_t number = 0; number < 256; ++number)
            values_[colour({strip.x + number % 64, strip.y + number / 64})] = number;
        if (values_.size() >= 128) return;
        fail(strip,
             fmt::format("the strip of 256 colours that begins here has only {} different ones", values_.size()));
    }

    int32_t value(Pixel pixel) {
        const auto found = values_.find(colour(pixel));
        if (found != values_.end()) return found->second;
        strays_.push_back(pixel);
        return 0;
    }

    int32_t value_up_to(Pixel pixel, int32_t most, const char* what) {
        const int32_t number = value(pixel);
        if (number > most) fail(pixel, fmt::format("{} must be from 0 to {}, not {}", what, most, number));
        return number;
    }

    [[nodiscard]] int32_t bar_height(Pixel foot) const {
        int32_t height = 0;
        for (; height < 31; ++height) {
            const auto found = values_.find(colour({foot.x, foot.y - height}));
            if (found != values_.end() && found->second == bar_background) break;
        }
        return height;
    }

    void read_tiles() {
        for (int32_t tile = 0; tile < 64; ++tile) {
            const Pixel floor{floor_bars.x + tile, floor_bars.y};
            const Pixel ceiling{ceiling_bars.x + tile, ceiling_bars.y};
            contents_.tiles[tile] = {bar_height(floor), bar_height(ceiling),
                                     value_up_to({floor.x, floor.y + 1}, sky_slot, "a floor's texture slot"),
                                     value_up_to({ceiling.x, ceiling.y + 1}, sky_slot, "a ceiling's texture slot")};
        }
    }

    void read_settings() {
        for (int32_t slot = 0; slot < sky_slot; ++slot) {
            contents_.slot_textures[slot] = value_up_to({41 + 4 * slot, 114}, 15, "a wall texture");
        }
        contents_.ceiling_colour = value({41, 118});
        contents_.floor_colour = value({41, 122});
        contents_.backdrop = value_up_to({41, 126}, 2, "the backdrop");
        contents_.door_texture = value_up_to({41, 130}, 15, "the door texture");
    }

    void read_element(int32_t column, int32_t row) {
        const Pixel pixel{things_panel.x + column, things_panel.y + row};
        const Element element{value(pixel), column, row};
        if (element.value >= first_start) {
            if (start_)
                fail(pixel, fmt::format("a second player start; the first is at pixel {},{}", start_->x, start_->y));
            start_ = pixel;
            contents_.start = element;
        }
        if (element.value > last_monster) return;
        if (element.value > blocker && element.value < first_monster) {
            fail(pixel, fmt::format("value {} stands for no thing", element.value));
        }
        contents_.things.push_back(element);
        if (std::ssize(contents_.things) > most_things) {
            fail(pixel,
                 fmt::format("more than {} things (value 0, or a colour that is not in the strip, counts as one)",
                             most_things));
        }
        if (element.value >= first_monster && ++monsters_ > most_monsters) {
            fail(pixel, fmt::format("more than {} monsters", most_monsters));
        }
    }

    const RgbaBitmap* picture_;
    const std::string* file_;
    std::map<uint32_t, int32_t> values_;
    std::vector<Pixel> strays_;
    std::optional<Pixel> start_;
    int32_t monsters_ = 0;
    Contents contents_;
};

}  // namespace

Contents read_contents(const RgbaBitmap& picture, const std::string& file) { return Reader{picture, file}.read(); }

FilePlace map_pixel(int32_t column, int32_t row) { return FilePlace::pixel(map_panel.x + column, map_panel.y + row); }

}  // namespace fixie::anarch
