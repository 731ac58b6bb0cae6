#include <gmock/gmock.h>

#include <random>

#include "authoring/baker/fitting.hpp"
#include "authoring/baker/pack_file.hpp"
#include "authoring/baker/pack_writer.hpp"
#include "engine/data/default_pack.hpp"
#include "engine/gfx/font.hpp"
#include "engine/runtime/pack_validator.hpp"
#include "engine/ui/texts.hpp"
#include "tests/authoring/common/support.hpp"

namespace fixie {
namespace {

using testing::ElementsAre;

Asset texture(const std::string& name, Colour fill) { return {AssetKind::texture, name, fit_texture({32, 32, fill})}; }

std::string complaint_about(const Blob& pack) {
    return complaint_of([&] { check_pack(pack, "a.pack"); });
}

Blob changed(Blob bytes, size_t position, uint8_t value) {
    bytes[position] = value;
    return bytes;
}

TEST(Pack, FindsEachAssetByKindAndName) {
    const Blob bytes =
        write_pack({{AssetKind::sound, "é", {1}}, {AssetKind::sound, "z", {2, 3}}, {AssetKind::font, "z", {4}}});
    const Pack pack{bytes};
    EXPECT_THAT(pack.find(AssetKind::sound, "é"), ElementsAre(1));
    EXPECT_THAT(pack.find(AssetKind::sound, "z"), ElementsAre(2, 3));
    EXPECT_THAT(pack.find(AssetKind::font, "z"), ElementsAre(4));
    EXPECT_TRUE(pack.find(AssetKind::font, "é").empty());
}

TEST(Pack, IsTheSameWhateverTheOrderOfItsAssets) {
    std::vector<Asset> assets = assets_of(default_pack());
    std::ranges::reverse(assets);
    EXPECT_TRUE(std::ranges::equal(write_pack(assets), default_pack().bytes()));
}

TEST(Pack, CannotHoldANameTwiceOrOneThatIsTooLong) {
    EXPECT_THROW(write_pack({texture("a", 1), texture("a", 2)}), std::invalid_argument);
    EXPECT_THROW(write_pack({texture(std::string(256, 'a'), 1)}), std::invalid_argument);
}

TEST(Mod, ReplacesAssetsOfTheSameNameAndAddsTheRest) {
    const Blob base = write_pack({texture("a", 1), texture("b", 2)});
    const Blob mod = write_pack({texture("b", 3), texture("c", 4)});
    EXPECT_EQ(overlay(Pack{base}, Pack{mod}), write_pack({texture("a", 1), texture("b", 3), texture("c", 4)}));
}

TEST(Validator, PassesOurPackAndAnEmptyOne) {
    EXPECT_FALSE(find_pack_fault(default_pack().bytes()));
    EXPECT_FALSE(find_pack_fault(write_pack({})));
}

TEST(Validator, NamesTheFaultAndItsByte) {
    const Blob pack = write_pack({texture("a", 1), texture("b", 2)});
    EXPECT_EQ(complaint_about(changed(pack, 0, 'X')), "a.pack:byte 0: not a Fixie pack");
    EXPECT_EQ(complaint_about(changed(pack, 4, 9)),
              "a.pack:byte 4: the pack has version 9, but this program reads version 1");
    EXPECT_EQ(complaint_about(changed(pack, 12, 0)), "a.pack:byte 36: the texture 'a' is damaged");
    const std::string second_entry = "a.pack:byte 20: entry 2 in the list of assets is damaged";
    EXPECT_EQ(complaint_about(changed(pack, 32, 'c')), second_entry);  // out of order
    EXPECT_EQ(complaint_about(changed(pack, 21, 0)), second_entry);    // overlapping
    EXPECT_EQ(complaint_about(changed(pack, 28, 99)), second_entry);   // of no known kind
}

TEST(Validator, RefusesAPackWhereverItIsCutOff) {
    const Blob pack = write_pack({texture("a", 1), texture("b", 2)});
    for (size_t size = pack_magic.size(); size < pack.size(); ++size) {
        ASSERT_EQ(complaint_about({pack.data(), pack.data() + size}),
                  "a.pack:byte " + std::to_string(size) + ": the pack is cut off");
    }
}

TEST(Validator, RefusesAnAssetOfAnyKindThatHasLostMostOfItsBytes) {
    for (size_t kind = 0; kind < asset_kind_names.size(); ++kind) {
        const Blob pack = write_pack({{static_cast<AssetKind>(kind), "a", {1}}});
        EXPECT_THAT(complaint_about(pack), testing::HasSubstr(std::string{asset_kind_names[kind]} + " 'a' is damaged"));
    }
}

/// The end of the last byte that drawing with the asset, or looking in it, can touch.
const void* reach_of(AssetKind kind, Bytes bytes) {
    const void* reach = bytes.data();
    const auto touch = [&](const void* end) { reach = std::max(reach, end); };
    const auto touch_picture = [&](const Picture& picture) {
        const Slice last = picture.slice(picture.width - 1U, picture.bands() - 1);
        touch(last.texels + 1);
        touch(last.palette + 1);
    };
    if (kind == AssetKind::sky) touch_picture(*record_at<Picture>(bytes.data(), 0));
    if (kind == AssetKind::sprite) {
        const Sheet& sheet = *record_at<Sheet>(bytes.data(), 0);
        for (int32_t frame = 0; frame < sheet.poses * sheet.views; ++frame) {
            touch_picture(*sheet.frame(frame / sheet.views, frame % sheet.views).picture);
        }
    }
    if (kind == AssetKind::font) {
        const Font& font = *record_at<Font>(bytes.data(), 0);
        for (const Glyph& glyph : font.glyphs()) touch(font.columns(glyph) + glyph.width());
        touch(font.spell(U'漢').glyph->width() + bytes.data());
    }
    if (kind == AssetKind::text) {
        const TextTable& table = *record_at<TextTable>(bytes.data(), 0);
        for (uint32_t index = 0; index < table.count; ++index) {
            touch(table.entry(index).key.end());
            touch(table.entry(index).text.end());
        }
    }
    return reach;
}

TEST(Validator, PassesNoDamagedAssetThatReachesOutsideItself) {
    std::minstd_rand random{1};
    int32_t passed = 0;
    int32_t refused = 0;
    for (const Asset& whole : assets_of(default_pack())) {
        if (whole.kind == AssetKind::level || whole.kind >= AssetKind::sound) continue;  // tested with their readers
        for (int32_t trial = 0; trial < 100; ++trial) {
            // Headers and tables are at the start, so most of the damage goes there.
            const size_t position = random() % std::min<size_t>(whole.bytes.size(), size_t{4} << (trial % 10));
            const Blob pack =
                write_pack({{whole.kind, "a", changed(whole.bytes, position, static_cast<uint8_t>(random()))}});
            if (find_pack_fault(pack)) {
                ++refused;
                continue;
            }
            ++passed;
            ASSERT_LE(reach_of(whole.kind, Pack{pack}.find(whole.kind, "a")), pack.data() + pack.size()) << whole.name;
        }
    }
    EXPECT_GT(passed, 100);
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace fixie
