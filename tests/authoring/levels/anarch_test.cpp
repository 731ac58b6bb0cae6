#include <gif_lib.h>
#include <png.h>

#include "authoring/common/files.hpp"
#include "authoring/common/png.hpp"
#include "authoring/levels/check/report.hpp"
#include "authoring/levels/convert.hpp"
#include "authoring/levels/gif.hpp"
#include "authoring/levels/meaning.hpp"
#include "tests/authoring/levels/same_world.hpp"

namespace fixie {
namespace {

/// A level picture of our own: a flat field with a start, to be painted on.
class Picture {
public:
    Picture() {
        for (int32_t value = 0; value < 256; ++value) set(5 + value % 64, 70 + value / 64, value);
        for (int32_t index = 0; index < 64; ++index) tile(index, 4, 8);
        for (int32_t at = 0; at < 64 * 64; ++at) thing(at % 64, at / 64, 215);
        thing(1, 2, 244);
    }

    static Rgba colour(int32_t value) {
        return {static_cast<uint8_t>(value), static_cast<uint8_t>(value * 7), static_cast<uint8_t>(255 - value), 255};
    }
    void set(int32_t x, int32_t y, int32_t value) { bitmap.at(x, y) = colour(value); }
    void square(int32_t column, int32_t row, int32_t value) { set(70 + column, 5 + row, value); }
    void thing(int32_t column, int32_t row, int32_t value) { set(70 + column, 70 + row, value); }
    void tile(int32_t index, int32_t floor, int32_t clearance, int32_t slot = 0) {
        for (int32_t step = 0; step < 31; ++step) {
            set(5 + index, 67 - step, step < floor ? 60 : 7);
            set(5 + index, 35 - step, step < clearance ? 60 : 7);
        }
        set(5 + index, 68, slot);
    }

    [[nodiscard]] std::string png() const { return std::string{as_text(encode_png(bitmap))}; }
    [[nodiscard]] LoadedLevel load() const { return parse_level(png(), "a.png"); }

    RgbaBitmap bitmap{139, 139, colour(0)};
};

/// As an editor would index it: the colours in the order in which they turn up.
struct Indexed {
    explicit Indexed(const RgbaBitmap& bitmap) : pixels{bitmap.width, bitmap.height} {
        std::ranges::transform(bitmap.pixels, pixels.pixels.begin(), [this](Rgba pixel) {
            const auto index = std::ranges::find(colours, pixel) - colours.begin();
            if (index == std::ssize(colours)) colours.push_back(pixel);
            return static_cast<uint8_t>(index);
        });
        colours.resize(256);
    }
    Bitmap<uint8_t> pixels;
    std::vector<Rgba> colours;
};

std::string as_gif(const RgbaBitmap& bitmap, bool interlaced) {
    Indexed indexed{bitmap};
    std::string bytes;
    const auto write = [](GifFileType* gif, const GifByteType* data, int size) {
        static_cast<std::string*>(gif->UserData)->append(data, data + size);
        return size;
    };
    std::vector<GifColorType> colours;
    colours.reserve(indexed.colours.size());
    for (const Rgba colour : indexed.colours) colours.push_back({colour.red, colour.green, colour.blue});
    const ColorMapObject table{256, 8, false, colours.data()};
    GifFileType* gif = EGifOpen(&bytes, write, nullptr);
    EGifPutScreenDesc(gif, bitmap.width, bitmap.height, 8, 0, &table);
    EGifPutImageDesc(gif, 0, 0, bitmap.width, bitmap.height, interlaced, nullptr);
    using Passes = std::vector<std::pair<int32_t, int32_t>>;
    for (const auto& [first, stride] : interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int32_t y = first; y < bitmap.height; y += stride)
            EGifPutLine(gif, &indexed.pixels.at(0, y), bitmap.width);
    }
    EGifCloseFile(gif, nullptr);
    return bytes;
}

std::string as_png(const RgbaBitmap& bitmap, bool is_indexed) {
    const Indexed indexed{bitmap};
    std::vector<uint8_t> rgb;
    for (const Rgba pixel : bitmap.pixels) rgb.insert(rgb.end(), {pixel.red, pixel.green, pixel.blue});
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = 139,
                    .height = 139,
                    .format = static_cast<png_uint_32>(is_indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGB),
                    .colormap_entries = 256};
    std::string bytes(100'000, '\0');
    size_t size = bytes.size();
    png_image_write_to_memory(&image, bytes.data(), &size, 0, is_indexed ? indexed.pixels.pixels.data() : rgb.data(), 0,
                              indexed.colours.data());
    return bytes.substr(0, size);
}

void expect_same_however_saved(const RgbaBitmap& bitmap, const LoadedLevel& original) {
    const std::string stem = std::filesystem::path{original.file}.stem().string();
    EXPECT_EQ(parse_level(as_gif(bitmap, false), stem + ".GIF").bytes, original.bytes);
    EXPECT_EQ(parse_level(as_gif(bitmap, true), stem + ".png").bytes, original.bytes);
    EXPECT_EQ(parse_level(as_png(bitmap, false), stem + ".PNG").bytes, original.bytes);
    EXPECT_EQ(parse_level(as_png(bitmap, true), stem).bytes, original.bytes);
}

TEST(Anarch, ThePictureIsTheViewFromAbove) {
    const LoadedLevel loaded = Picture{}.load();
    const Thing& start = loaded.level().header().start;
    EXPECT_EQ(start.cell, square_cell(1, 61));
    EXPECT_EQ(start.angle(), degrees(90));
}

TEST(Anarch, CeilingsAreClearancesAnd31IsTheSky) {
    Picture picture;
    picture.tile(1, 10, 31, 7);
    picture.square(0, 63, 1);
    const LoadedLevel loaded = picture.load();
    EXPECT_EQ(type_at(loaded, 5, 5).ceiling, squares(3));
    EXPECT_EQ(type_at(loaded, 0, 0).floor, squares(2.5));
    EXPECT_EQ(type_at(loaded, 0, 0).ceiling, squares(15.5));
    EXPECT_EQ(type_at(loaded, 0, 0).ceiling_texture, sky_texture);
    EXPECT_EQ(type_at(loaded, 0, 0).lower_texture, sky_texture);
}

TEST(Anarch, EachDoorSinksASquareByItselfForSomeoneInTheBlockRoundIt) {
    Picture picture;
    picture.tile(1, 8, 0);
    picture.square(10, 53, 192 + 1);
    picture.square(11, 53, 192 + 1);
    picture.thing(11, 53, 17);
    const LoadedLevel loaded = picture.load();
    const Mover& door = loaded.level().movers()[type_at(loaded, 10, 10).mover];
    EXPECT_EQ(type_at(loaded, 10, 10).motion, Motion::floor_down);
    EXPECT_EQ(door.travel, squares(1));
    EXPECT_EQ(door.lock, 0);
    EXPECT_EQ(door.near_low.position(), (Vec2{Fixed::whole(9), Fixed::whole(9)}));
    EXPECT_EQ(door.near_high.position(), (Vec2{Fixed::whole(12), Fixed::whole(12)}));
    EXPECT_EQ(loaded.level().movers()[type_at(loaded, 11, 10).mover].lock, 2);
    EXPECT_EQ(loaded.level().texture_name(type_at(loaded, 11, 10).cap_texture), "door_yellow");
}

TEST(Anarch, ElevatorsAndSqueezersOfEqualTravelShareAWave) {
    Picture picture;
    picture.square(0, 63, 64);
    picture.square(1, 63, 128);
    const LoadedLevel loaded = picture.load();
    ASSERT_EQ(loaded.level().movers().size(), 1U);
    EXPECT_EQ(loaded.level().movers()[0].ticks, 120);
    EXPECT_EQ(type_at(loaded, 0, 0).motion, Motion::floor_up);
    EXPECT_EQ(type_at(loaded, 0, 0).ceiling_texture, sky_texture);
    EXPECT_EQ(type_at(loaded, 1, 0).motion, Motion::ceiling_up);
    EXPECT_EQ(type_at(loaded, 1, 0).ceiling, squares(1));
}

TEST(Anarch, AmmunitionBringsItsWeaponAndTheLastEnderItsCard) {
    Picture picture;
    picture.thing(5, 5, 4);
    picture.thing(6, 5, 36);
    const LoadedLevel loaded = picture.load();
    EXPECT_EQ(things_of(loaded, ThingKind::rockets).at(0).flags, shooter::thing_flags::with_weapon);
    const Thing card = things_of(loaded, ThingKind::blue_card).at(0);
    EXPECT_TRUE(is_carried(card));
    EXPECT_NE(card.waits_for, 0);
    EXPECT_EQ(card.waits_for, things_of(loaded, ThingKind::loader).at(0).sends);
}

TEST(Anarch, TheBusiestPossibleLevelFitsTheTinyProfileAndConverts) {
    Picture picture;
    for (int32_t tile = 0; tile < 64; ++tile) {
        picture.tile(tile, tile / 2, 1 + tile % 31, tile % 8);
        for (int32_t row = 0; row < 8; ++row) picture.square(tile, row, row % 4 * 64 + tile);
        picture.thing(tile, 10, 32 + tile % 7);
        picture.thing(tile, 11, 1 + tile % 15);
    }
    for (int32_t slot = 0; slot < 7; ++slot) picture.set(41 + 4 * slot, 114, slot);
    const LoadedLevel loaded = picture.load();
    EXPECT_THAT(check_level(loaded).profiles, Contains("tiny"));
    EXPECT_EQ(check_level(loaded).doors, 32);
    EXPECT_THAT(loaded.warnings, ElementsAre(StartsWith("a.png:pixel 101,8: only 32 doors work")));
    EXPECT_TRUE(is_same_world(parse_level(native_text(loaded.level())), loaded));
    expect_same_however_saved(picture.bitmap, loaded);
}

TEST(Anarch, MistakesGetTheirPixelAndCause) {
    const auto complaint_with = [](int32_t x, int32_t y, int32_t value) {
        Picture picture;
        picture.set(x, y, value);
        return complaint(picture.png(), "a.png");
    };
    EXPECT_THAT(complaint_with(71, 72, 215), StartsWith("a.png:pixel 70,70: no player start"));
    EXPECT_EQ(complaint_with(80, 90, 250), "a.png:pixel 80,90: a second player start; the first is at pixel 71,72");
    EXPECT_EQ(complaint_with(80, 90, 25), "a.png:pixel 80,90: value 25 stands for no thing");
    EXPECT_EQ(complaint_with(9, 36, 8), "a.png:pixel 9,36: a ceiling's texture slot must be from 0 to 7, not 8");
    EXPECT_EQ(complaint_with(41, 126, 3), "a.png:pixel 41,126: the backdrop must be from 0 to 2, not 3");
    EXPECT_THAT(complaint(as_gif({140, 139}, false), "a.gif"), HasSubstr("is 140x139, but an Anarch level is 139x139"));
    EXPECT_THAT(complaint(as_gif({139, 139}, false), "a.gif"),
                StartsWith("a.gif:pixel 5,70: the strip of 256 colours"));
    Picture crowded;
    for (int32_t index = 0; index < 129; ++index) crowded.thing(index % 64, 10 + index / 64, 2);
    EXPECT_THAT(complaint(crowded.png(), "a.png"), StartsWith("a.png:pixel 70,82: more than 128 things"));
}

TEST(Anarch, AColourOutsideTheStripIsZeroWithAWarning) {
    Picture picture;
    picture.bitmap.at(100, 20) = {1, 1, 1, 255};
    EXPECT_EQ(picture.load().bytes, Picture{}.load().bytes);
    EXPECT_THAT(picture.load().warnings,
                ElementsAre(StartsWith("a.png:pixel 100,20: a colour that is not in the strip")));
}

TEST(Anarch, AGifCutOffAnywhereSaysSo) {
    const std::string whole = as_gif(Picture{}.bitmap, false);
    for (size_t size = 0; size < whole.size(); size += size + 8 < whole.size() ? 7 : 1) {
        EXPECT_EQ(complaint(whole.substr(0, size), "a.gif"),
                  "a.gif:byte " + std::to_string(size) + ": damaged GIF: the file is cut off");
    }
}

struct CampaignLevel {
    int32_t number, game_x, game_y, angle_byte, monsters, items, doors, locks, blockers, teleporters, elevators,
        squeezers;
};

class AnarchCampaign : public testing::TestWithParam<CampaignLevel> {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(file)) GTEST_SKIP() << "no " << file;
        loaded = load_level(file);
    }

    [[nodiscard]] int32_t count_squares(Machine machine, bool locked_only = false) const {
        int32_t count = 0;
        for (int32_t at = 0; at < 64 * 64; ++at) {
            const CellType type = type_at(loaded, at % 64, at / 64);
            if (machine_of(loaded.level(), type) == machine &&
                (!locked_only || loaded.level().movers()[type.mover].lock != 0))
                ++count;
        }
        return count;
    }

    std::filesystem::path file = outside("anarch") / ("level" + std::to_string(GetParam().number) + ".gif");
    LoadedLevel loaded;
};

TEST_P(AnarchCampaign, HasWhatAnarchsOwnBuildHas) {
    const CampaignLevel& expected = GetParam();
    const Thing& start = loaded.level().header().start;
    EXPECT_EQ(start.cell, square_cell(63 - expected.game_x, 63 - expected.game_y));
    EXPECT_EQ(start.facing, static_cast<uint8_t>(128 - expected.angle_byte));
    const auto placed =
        std::ranges::count_if(loaded.level().things(), [](const Thing& thing) { return !is_carried(thing); });
    EXPECT_EQ(check_level(loaded).monsters, expected.monsters);
    EXPECT_EQ(placed - expected.monsters - expected.blockers, expected.items);
    EXPECT_EQ(std::ssize(things_of(loaded, ThingKind::blocker)), expected.blockers);
    EXPECT_EQ(std::ssize(things_of(loaded, ThingKind::teleporter)), expected.teleporters);
    EXPECT_EQ(count_squares(Machine::door), expected.doors);
    EXPECT_EQ(count_squares(Machine::door, true), expected.locks);
    EXPECT_EQ(count_squares(Machine::lift), expected.elevators);
    EXPECT_EQ(count_squares(Machine::crusher), expected.squeezers);
}

TEST_P(AnarchCampaign, CanBeFinishedWithEveryCardOnEveryMachine) {
    const LevelReport report = check_level(loaded);
    EXPECT_TRUE(report.finishable);
    EXPECT_THAT(report.warnings, testing::Not(Contains(HasSubstr("cannot be reached"))));
    EXPECT_THAT(report.profiles, ElementsAre("tiny", "dos", "desktop"));
}

TEST(AnarchTraps, AreThoseThatTheManualLists) {
    if (!std::filesystem::exists(outside("anarch"))) GTEST_SKIP() << "no " << outside("anarch");
    EXPECT_THAT(check_level(load_level(outside("anarch/level0.gif"))).warnings,
                ElementsAre(HasSubstr("(9, 3) has no way out")));
    EXPECT_THAT(check_level(load_level(outside("anarch/level5.gif"))).warnings,
                ElementsAre(HasSubstr("(0, 19) has no way out"), HasSubstr("(0, 47) has no way out")));
}

TEST_P(AnarchCampaign, IsTheSameSavedAgainOrConverted) {
    expect_same_however_saved(decode_gif(read_file(file), "", 139), loaded);
    EXPECT_TRUE(is_same_world(parse_level(native_text(loaded.level())), loaded));
}

INSTANTIATE_TEST_SUITE_P(All, AnarchCampaign,
                         testing::Values(CampaignLevel{0, 52, 55, 80, 12, 61, 3, 1, 1, 2, 6, 0},
                                         CampaignLevel{1, 62, 2, 144, 23, 57, 19, 4, 0, 2, 17, 3},
                                         CampaignLevel{2, 44, 61, 64, 36, 70, 10, 2, 7, 2, 17, 9},
                                         CampaignLevel{3, 56, 50, 64, 26, 52, 10, 5, 0, 2, 31, 97},
                                         CampaignLevel{4, 53, 61, 64, 20, 65, 17, 5, 3, 2, 0, 0},
                                         CampaignLevel{5, 50, 24, 64, 31, 82, 11, 6, 6, 0, 13, 0},
                                         CampaignLevel{6, 34, 59, 64, 25, 97, 29, 4, 1, 2, 12, 0},
                                         CampaignLevel{7, 34, 11, 0, 30, 65, 20, 4, 16, 9, 23, 12},
                                         CampaignLevel{8, 59, 59, 64, 44, 77, 26, 5, 0, 2, 18, 0},
                                         CampaignLevel{9, 12, 3, 160, 21, 102, 3, 3, 0, 2, 10, 0}),
                         [](const auto& test) { return "level" + std::to_string(test.param.number); });

}  // namespace
}  // namespace fixie
