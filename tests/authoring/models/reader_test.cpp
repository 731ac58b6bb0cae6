#include <gmock/gmock.h>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/models/model_reader.hpp"

namespace fixie::models {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view paint = "material red red 9\n";

Model parse(std::string_view text) { return parse_model(std::string{paint}.append(text), "m.model"); }

/// The text starts on line 2.
std::string complaint(std::string_view text) {
    try {
        parse(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

MATCHER_P3(is_at, x, y, z, "") {
    const Point p = arg.body.placement.origin;
    *result_listener << "at " << p.x << ' ' << p.y << ' ' << p.z;
    return length(p - Point{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}) < 0.01F;
}

std::vector<Solid> solids_in_last_pose(std::string_view text) {
    const Model model = parse(text);
    return posed_solids(model, model.poses.back());
}

TEST(ModelReader, OptionsApplyFromLeftToRight) {
    EXPECT_THAT(solids_in_last_pose("ball red 5 0 0 2 repeat 2 3 1 0 mirror\npose p"),
                testing::ElementsAre(is_at(5, 0, 0), is_at(8, 1, 0), is_at(-5, 0, 0), is_at(-8, 1, 0)));
}

TEST(ModelReader, CopiesGoAroundThePartsJoint) {
    EXPECT_THAT(solids_in_last_pose("part wheel at 0 10 0\nball red 0 14 0 2 around 4 z\npose p"),
                testing::ElementsAre(is_at(0, 14, 0), is_at(-4, 10, 0), is_at(0, 6, 0), is_at(4, 10, 0)));
}

TEST(ModelReader, AGroupIsSeenOnlyWhereItIsUsed) {
    EXPECT_THAT(solids_in_last_pose("group bolt\nball red 1 0 0 2\npart body\nuse bolt 0 20 0 scale 3 flip\npose p"),
                testing::ElementsAre(is_at(-3, 20, 0)));
}

TEST(Posing, APartCarriesThoseThatAreOnIt) {
    EXPECT_THAT(solids_in_last_pose("part arm at 0 50 0\n"
                                    "part hand on arm at 0 30 0\n"
                                    "ball red 0 20 0 4\n"
                                    "pose point\nturn arm -90 0 0\nturn hand -90 0 0"),
                testing::ElementsAre(is_at(0, 60, 20)));
}

TEST(Posing, TwinsMoveAsMirrorImagesUnlessOneIsNamed) {
    const std::string arms = "part arm at 10 50 0 mirror\npart hand on arm\nball red 10 30 0 4\npose p\n";
    EXPECT_THAT(solids_in_last_pose(arms + "turn arm 0 0 90"),
                testing::ElementsAre(is_at(30, 50, 0), is_at(-30, 50, 0)));
    EXPECT_THAT(solids_in_last_pose(arms + "move arm.r 5 0 0"),
                testing::ElementsAre(is_at(10, 30, 0), is_at(-15, 30, 0)));
}

TEST(Posing, APoseAddsToTheOneThatItIsLike) {
    EXPECT_THAT(solids_in_last_pose("ball red 0 0 0 2\npose a\nmove all 1 0 0\npose b like a\nmove all 0 2 0"),
                testing::ElementsAre(is_at(1, 2, 0)));
}

TEST(Posing, HidingAPartHidesWhatIsOnIt) {
    const std::string gun = "part gun hidden\npart sight on gun\nball red 0 0 0 2\npose p\n";
    EXPECT_THAT(solids_in_last_pose(gun), testing::IsEmpty());
    EXPECT_THAT(solids_in_last_pose(gun + "show gun"), testing::SizeIs(1));
}

TEST(Posing, FallenPartsLieOnTheFloor) {
    for (const Solid& solid :
         solids_in_last_pose("part a\nball red 0 90 0 10\npart b\nball red 9 40 0 10\npose p\nfall 1")) {
        EXPECT_THAT(solid.body.placement.origin.y, AllOf(testing::Gt(2), testing::Lt(7)));
    }
}

TEST(ModelReader, TakesFilesAsEditorsSaveThem) {
    const Model model =
        parse_model("\xEF\xBB\xBFmaterial red red 9 \r\n\r\n\tball red 1 2 3\u00A04\t# é\rpose p", "m.model");
    EXPECT_THAT(posed_solids(model, model.poses.back()), testing::ElementsAre(is_at(1, 2, 3)));
    EXPECT_THAT(complaint("\r\n\r\nwrong"), StartsWith("m.model:4: "));
}

TEST(ModelReader, SuggestsTheWordThatWasMeant) {
    EXPECT_THAT(complaint("bal red 0 0 0 4"), AllOf(StartsWith("m.model:2: "), HasSubstr("did you mean 'ball'")));
    EXPECT_THAT(complaint("ball redd 0 0 0 4"), HasSubstr("did you mean 'red'"));
    EXPECT_THAT(complaint("box red 0 0 0 4 bevle 1"), HasSubstr("did you mean 'bevel'"));
    EXPECT_THAT(complaint("material sky bleu 4"), HasSubstr("did you mean 'blue'"));
    EXPECT_THAT(complaint("part head\npose p\nturn haed 0 0 0"), HasSubstr("did you mean 'head'"));
    EXPECT_THAT(complaint("pose walk\nsprite s\nfull 64 wallk:02"), HasSubstr("did you mean 'walk'"));
}

TEST(ModelReader, NamesTheLineAndCauseOfEachMistake) {
    const std::vector<std::pair<std::string_view, std::string_view>> mistakes{
        {"ball red 0 0", "2: expected the z of the centre after '0'"},
        {"ball red 0 0 1,5 4", "but found '1,5'"},
        {"ball red 0 0 nan 4", "but found 'nan'"},
        {"ball red 0 0 0 0", "a size, a number from 0.1 to 1000"},
        {"ball red 0 0 0 4 bevel 1", "'bevel' is only for"},
        {"box red 0 0 0 4 bevel 1 round 1", "either 'bevel' or 'round'"},
        {"rod red 1 1 1 1 1 1 4", "the same point"},
        {"ball red 0 0 0 4 repeat 2.5 1 0 0", "whole number"},
        {"ball red 0 0 0 4 around 64 x mirror", "more than 64 copies"},
        {"material red red 3", "'red' is taken"},
        {"material lamp glow_red 9 shine 2", "not an option of a glowing material"},
        {"part a\ncut ball red 0 0 0 4", "3: 'cut' and 'paint' must follow a solid"},
        {"turn all 0 0 0", "belongs under a pose"},
        {"pose p\nball red 0 0 0 4", "3: 'ball' must come before all poses"},
        {"pose p\nflash 1 2", "'2' is a word too many"},
        {"sprite s", "2: the sprite needs a line"},
        {"sprite s\nfull 64 rest:08", "digits from 0 to 7"},
        {"sprite s\nfull 64 rest rest\ntiny 32 rest", "as many poses"},
        {"include nowhere.parts", "2: there is no file nowhere.parts"},
    };
    for (const auto& [text, cause] : mistakes) EXPECT_THAT(complaint(text), HasSubstr(cause)) << text;
}

TEST(ModelReader, StopsGroupsThatMultiplyWithoutEnd) {
    EXPECT_THAT(complaint("group a\nball red 0 0 0 1 around 64 x\nuse a 0 0 0 around 64 y"),
                HasSubstr("4: more than 2000 solids"));
}

TEST(ModelReader, ReadsEachIncludedFileOnceAndNamesItInMessages) {
    const std::filesystem::path folder = std::filesystem::path{testing::TempDir()} / "fixie_model_includes";
    std::filesystem::create_directories(folder);
    write_file(folder / "a.model", "include b.parts\ninclude ./b.parts\n");
    write_file(folder / "b.parts", "include a.model\nmaterial red red 9\n");
    EXPECT_THAT(read_model(folder / "a.model").materials, testing::SizeIs(1));

    write_file(folder / "b.parts", "\nwrong\n");
    EXPECT_THAT([&] { read_model(folder / "a.model"); }, testing::ThrowsMessage<InputError>(HasSubstr("b.parts:2: ")));
    std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace fixie::models
