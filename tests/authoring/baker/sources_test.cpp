#include "authoring/sources/sources.hpp"

#include <gmock/gmock.h>

#include "authoring/baker/fitting.hpp"
#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/png.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/gfx/font.hpp"
#include "engine/ui/texts.hpp"
#include "tests/authoring/common/support.hpp"

namespace fixie {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

constexpr Colour rust = colour(Ramp::orange, 9);
constexpr Colour moss = colour(Ramp::green, 9);

class Baking : public testing::Test {
protected:
    void add(const std::string& name, std::string_view text) const { write_file(folder_ / name, text); }
    void add(const std::string& name, const IndexedBitmap& bitmap) const { write_png(folder_ / name, to_rgba(bitmap)); }

    Pack bake(const Profile& target = desktop_profile) {
        bytes_ = write_pack(bake_folder(folder_.path(), target));
        return Pack{bytes_};
    }

    /// What baking says against one more file.
    template <class Content>
    std::string complaint_about(const std::string& name, const Content& content) {
        add(name, content);
        std::string complaint = complaint_of([&] { return bake(); });
        std::filesystem::remove(folder_ / name);
        return complaint;
    }

private:
    ScratchFolder folder_;
    Blob bytes_;
};

Colour flat_colour(Pack pack, std::string_view texture) { return pack.find(AssetKind::texture, texture).front(); }

TEST_F(Baking, NamesAssetsByTheirPathsAndPassesOverNotesAndHiddenFiles) {
    add("textures/old/wall.PNG", {32, 32, rust});
    add("textures/.wall.png.swp", "x");
    add("README.md", "x");
    const Pack pack = bake();
    ASSERT_EQ(pack.entries().size(), 1);
    EXPECT_EQ(flat_colour(pack, "old/wall"), rust);
}

TEST_F(Baking, PrefersTheFileThatIsMeantForTheProfile) {
    add("textures/wall.png", {32, 32, rust});
    add("textures/wall.tiny.png", {32, 32, moss});
    EXPECT_EQ(flat_colour(bake(desktop_profile), "wall"), rust);
    EXPECT_EQ(flat_colour(bake(tiny_profile), "wall"), moss);
}

TEST_F(Baking, DropsNoFileSilently) {
    const IndexedBitmap wall{32, 32, rust};
    EXPECT_THAT(complaint_about("texture/a.png", wall),
                EndsWith("'texture' is not a folder of assets; did you mean 'textures'?"));
    EXPECT_THAT(complaint_about("textures/a.jpg", wall), EndsWith("a.jpg: files in textures/ must end in .png"));
    EXPECT_THAT(complaint_about("textures/a.tny.png", wall), EndsWith("unknown profile 'tny'; did you mean 'tiny'?"));
    EXPECT_THAT(complaint_about("sprites/a.toml", "poses = 2"), EndsWith("there is no a.png for this to describe"));
    add("pictures/a.png", wall);
    EXPECT_THAT(complaint_about("sprites/a.png", wall), HasSubstr("sprites/a.png: 'a' also comes from "));
}

TEST_F(Baking, SaysWhatIsWrongWithAPicture) {
    IndexedBitmap holed{32, 32, rust};
    holed.at(3, 7) = {};
    EXPECT_THAT(complaint_about("textures/a.png", holed),
                EndsWith("a.png:pixel 3,7: textures and skies cannot be transparent"));
    EXPECT_THAT(complaint_about("textures/a.png", IndexedBitmap{64, 32, rust}),
                EndsWith("is 64x32, but a texture must be 32x32"));
    EXPECT_THAT(complaint_about("skies/a.png", IndexedBitmap{96, 32, rust}),
                HasSubstr("is 96x32, but a sky's sides must be"));
    add("sprites/a.png", holed);
    EXPECT_THAT(complaint_about("sprites/a.toml", "poses = 3"),
                EndsWith("must divide into 1 views across and 3 poses down"));
}

TEST_F(Baking, CutsASpriteIntoViewsAcrossAndPosesDown) {
    IndexedBitmap frames{8, 9, rust};
    frames.at(4, 6) = moss;
    add("sprites/cat.png", frames);
    add("sprites/cat.toml", "poses = 3\nviews = 2\ntexels_per_square = 12");
    const Sheet& sheet = *record_at<Sheet>(bake().find(AssetKind::sprite, "cat").data(), 0);
    Drawing expected{{4, 3, rust}, 2, 3};
    EXPECT_EQ(unpack_frame(sheet.frame(2, 0)), expected);
    expected.bitmap.at(0, 0) = moss;
    EXPECT_EQ(unpack_frame(sheet.frame(2, 1)), expected);
    EXPECT_EQ(sheet.texels_per_square, 12);
}

TEST_F(Baking, FindsTextsByFileAndKey) {
    add("text/menu.toml", "quit = 'Konec směny'\nblank = ''\n[story]\nend = '''\r\nOne. \r\n\r\nTwo.\r\n'''");
    const Pack pack = bake();
    EXPECT_EQ(find_text(pack, "menu.quit"), "Konec směny");
    EXPECT_EQ(find_text(pack, "menu", "blank"), "");
    EXPECT_EQ(find_text(pack, "menu.story.end"), "One.\n\nTwo.");
    for (const std::string_view missing : {"menu.qui", "menu.", "menu", "other.quit", ""}) {
        EXPECT_EQ(find_text(pack, missing), missing);
    }
    EXPECT_THAT(complaint_about("text/a.toml", "\nlives = 3"),
                EndsWith("a.toml:2: 'lives' must be text in quotes, not a whole number"));
    EXPECT_THAT(complaint_about("text/a.toml", "a = '" + std::string(65536, 'a') + "'"), HasSubstr("more than 64 KB"));
}

std::string font_of(const std::string& letters, const std::string& rows) {
    return "height = 2\nline_height = 3\n[[glyphs]]\nletters = '" + letters + "'\nrows = '''\n" + rows + "'''";
}

TEST_F(Baking, ReadsAFontFromRowsOfDots) {
    add("fonts/a.toml", font_of("?.", "#.# .\n##. #\n"));
    const Font& font = *find_font(bake(), "a");
    const Glyph& question = *font.find('?');
    EXPECT_THAT(std::vector(font.columns(question), font.columns(question) + question.width()),
                testing::ElementsAre(3, 2, 1));
    EXPECT_EQ(font.find('.')->top(), 1);
}

TEST_F(Baking, SaysWhichLineOfAFontIsWrong) {
    EXPECT_THAT(complaint_about("fonts/a.toml", font_of("?.", "# #\n#\n")), EndsWith(":7: 1 shapes for 2 letters"));
    EXPECT_THAT(complaint_about("fonts/a.toml", font_of("?", "##\n#o\n")),
                EndsWith(":7: '#o' must be 2 of '#' and '.'"));
    EXPECT_THAT(complaint_about("fonts/a.toml", font_of("??", "# #\n")), EndsWith(":4: '?' is drawn twice"));
    EXPECT_THAT(complaint_about("fonts/a.toml", font_of("?", "#\n.\n.\n.\n.\n.\n.\n.\n#\n")),
                EndsWith("more than 8 rows high"));
    EXPECT_THAT(complaint_about("fonts/a.toml", font_of("a", "#\n")), HasSubstr("a font needs a '?'"));
}

TEST(OurAssets, BakeToTheVeryPackThatIsBuiltIn) {
    EXPECT_TRUE(std::ranges::equal(write_pack(bake_folder("assets", profile)), default_pack().bytes()));
}

TEST(OurAssets, HaveTexturesThatLoseNothingInBaking) {
    const std::vector<std::filesystem::path> files = files_in("assets/textures");
    EXPECT_GE(files.size(), 24);
    for (const std::filesystem::path& file : files) {
        const Bytes baked = default_pack().find(AssetKind::texture, file.stem().string());
        EXPECT_TRUE(to_rgba(unpack_texture(*record_at<Image>(baked.data(), 0))) == read_png(file)) << file;
    }
}

TEST(OurAssets, HaveSkiesWhoseFirstAndLastRowsCanBeRepeated) {
    const std::vector<std::filesystem::path> files = files_in("assets/skies");
    EXPECT_GE(files.size(), 4);
    for (const std::filesystem::path& file : files) {
        const RgbaBitmap sky = read_png(file);
        for (const int32_t y : {0, sky.height - 1}) {
            EXPECT_EQ(std::count(&sky.at(0, y), &sky.at(0, y) + sky.width, sky.at(0, y)), sky.width) << file;
        }
    }
}

}  // namespace
}  // namespace fixie
