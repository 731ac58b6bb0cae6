#include "authoring/penguins/files.hpp"

#include <gmock/gmock.h>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/penguins/editor/document.hpp"
#include "engine/data/default_pack.hpp"

namespace fixie::penguins {
namespace {

const char* const small = "size 8 6\ntileset snow\nstart 1 1\npenguin 2 4\nship hunter 6 1 9\n2 5 1\n";

Draft parsed(std::string_view text) { return parse_level(text, "a.dat", default_pack()).draft; }

std::string complaint_about(std::string_view text) {
    try {
        return testing::PrintToString(parse_level(text, "a.dat", default_pack()).check());
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(LevelFile, ToleratesAnyLineEndingBlankLinesAndExtraBlanks) {
    for (const std::string ending : {"\r\n", "\r", " \t\n\n  "}) {
        std::string text = "\xEF\xBB\xBF";
        for (const char letter : std::string_view{small}) {
            text += letter == '\n' ? ending : std::string(letter == ' ' ? 3 : 1, letter);
        }
        EXPECT_EQ(bake(parsed(text)), bake(parsed(small)));
    }
}

TEST(LevelFile, AnErrorNamesFileLineAndCause) {
    for (const auto& [line, cause] : {std::pair{"8 0 1", "expected a number from 0 to 7, not '8'"},
                                      {"0 0 99", "expected a number from 0 to 25, not '99'"},
                                      {"0 0", "expected a tile after '0'"},
                                      {"0 0 1 1", "unexpected '1' in '0'"},
                                      {"2 5 2", "line 6 gave cell 2 5 another tile"},
                                      {"pengiun 1 1", "unknown keyword 'pengiun'; did you mean 'penguin'?"},
                                      {"ship bommer 1 1", "unknown ship 'bommer'; did you mean 'bomber'?"},
                                      {"size 9 9", "'size' was already given on line 1"},
                                      {"start 3 3", "a level has at most 1 start"},
                                      {"ship bomber 2 5", "the bomber at 2 5 is inside the terrain"}}) {
        EXPECT_EQ(complaint_about(std::string{small} + line), std::string{"a.dat:7: "} + cause);
    }
    EXPECT_EQ(complaint_about(std::string{small} + "5 0 1\n5 1 1\n5 2 1\n6 2 1\n7 2 1"),
              "a.dat:5: the sphere cannot get to the hunter at 6 1");
}

TEST(LevelFile, OurOwnAreFlawlessAndAreWrittenBackWithoutLoss) {
    const std::vector<LevelFile> levels = read_levels("assets/tilemaps/penguins.desktop/levels.dat", {});
    EXPECT_EQ(levels.size(), 10U);
    for (const LevelFile& level : levels) {
        EXPECT_THAT(level.check(), testing::IsEmpty());
        EXPECT_EQ(bake(parsed(level_text(level.draft))), bake(level.draft));
    }
    EXPECT_THAT(level_text(parsed(std::string{small} + "# Mine.")), testing::StartsWith("# Mine.\n"));
}

TEST(TileSetFile, ReadsTheFormatsExampleAndRefusesAMissingPicture) {
    const std::filesystem::path file = testing::TempDir() + "fixie-penguins-own.tiles";
    const std::string bitmap =
        "bitmap " + std::filesystem::absolute("assets/tilemaps/penguins.desktop/snow.png").string();
    write_file(file, bitmap + "\r\n\r\n 3 4  6 -- 0 0 1 5 \r\n");
    const Tile tile = draft_of(TileMap{read_tile_set(file).back().bytes}).tile_set.tiles.at(1);
    EXPECT_EQ(std::tuple(tile.picture, tile.frames, tile.ticks_per_frame), std::tuple(2, 4, 6));
    using enum Quadrant;
    EXPECT_THAT(tile.quadrants, testing::ElementsAre(empty, empty, open_upper_left, solid));

    write_file(file, bitmap + "\n200 2 6 -- 0 0 1 5");
    EXPECT_THAT([&] { read_tile_set(file); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(".tiles:2: the tile needs picture 201")));
    std::filesystem::remove(file);
}

TEST(Document, UndoesAndRedoesAnyRunOfChanges) {
    Document document{parsed(small)};
    std::vector<Blob> history{bake(document.draft())};
    Random random{1};
    for (int step = 0; step < 200; ++step) {
        const Cell cell{random.between(-1, 9), random.between(-1, 9)};
        switch (random.below(5)) {
            case 0: document.paint(cell, {3, 3}, 6); break;
            case 1: document.fill(cell, static_cast<uint8_t>(random.below(3))); break;
            case 2: document.cycle(cell, -1); break;
            case 3: document.put(cell, static_cast<Thing>(random.below(thing_names.size()))); break;
            default: document.resize(cell.x, cell.y);
        }
        document.commit();
        ASSERT_EQ(bake(parsed(level_text(document.draft()))), bake(document.draft()));
        if (bake(document.draft()) != history.back()) history.push_back(bake(document.draft()));
    }
    for (size_t index = history.size() - 1; index > 0; --index) {
        ASSERT_TRUE(document.undo());
        ASSERT_EQ(bake(document.draft()), history[index - 1]);
    }
    EXPECT_FALSE(document.is_unsaved());
    for (size_t index = 1; index < history.size(); ++index) ASSERT_TRUE(document.redo());
    EXPECT_EQ(bake(document.draft()), history.back());
    EXPECT_TRUE(document.is_unsaved());
}

}  // namespace
}  // namespace fixie::penguins
