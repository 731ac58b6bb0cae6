// What people write or save on their first try either works or is told what to do instead.
#include "tests/authoring/levels/support.hpp"

namespace fixie {
namespace {

using namespace std::string_literals;

std::vector<uint8_t> with_legend(const std::string& legend) {
    return parse_level("map = '@gs'\n[legend]\n'.' = { floor = 1 }\ns = { sends = 'x' }\n" + legend).bytes;
}

TEST(Slips, ALegendEntryMayBeAThingsTable) {
    EXPECT_EQ(with_legend("g = { kind = 'guard', waits_for = 'x' }\n'@' = { facing = 'north' }"),
              with_legend("g = { like = '.', thing = { kind = 'guard', waits_for = 'x' } }\n"
                          "'@' = { like = '.', thing = { kind = 'start', facing = 90 } }"));
}

TEST(Slips, AnUntitledLevelTakesItsFilesName) {
    const LoadedLevel untitled = parse_level("map = '@'", "levels/old quay.toml");
    const LoadedLevel titled = parse_level("title = 'Quay'\nmap = '@'", "levels/old quay.toml");
    EXPECT_EQ(untitled.level().text(LevelText::title), "old quay");
    EXPECT_EQ(titled.level().text(LevelText::title), "Quay");
}

TEST(Slips, OfSyntaxAreToldWhatToWrite) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"map = '@'\nlegend.g = { kind = 'guard', floor = 1 }", "write thing = { kind = ... }"},
        {"map = '@'\nlegend.'@' = { facing = 90, floor = 1 }", "write thing = { kind = ..., facing = ... }"},
        {"map = '@'\nlegend.D = { door = true, waits_for = 'x' }", "or put it in the table of a door"},
        {"[room]\nbox = [0, 0, 4, 4]", "a.toml:1: write [[room]]"},
        {"map = '@'\n[thing]\nkind = 'guard'", "a.toml:2: write [[thing]]"},
        {"[room]\n[room]", "[[double brackets]]"},
        {"[legend]\n~ = { floor = 1 }",
         "a.toml:2: a key that is not a plain letter or digit needs quotes: write \"~\" ="},
        {"legend = { a = 'guard', é = 'exit' }", "write \"é\" ="},
        {"title = “Quay”", "a.toml:1: curly quotes"},
        {"\ntitle = \"Quay”\n", "a.toml:2: curly quotes"},
        {"title = \"It’s\" here", "a.toml:1: Error while parsing"},
        {"title = 'Caf\xE9'", "save the file as UTF-8"},
        {"map = '@\t.'", "a.toml:1: a tab in column 2"},
        {"map = '@\u00A0.'", "a.toml:1: a no-break space in column 2"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(complaint(text), HasSubstr(message));
}

TEST(Slips, OfFormatAreToldWhatToSaveAs) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"BM6\xE4\0\0\0\0\0\0"s, "BMP picture: save an Anarch level as PNG or GIF"},
        {"\xFF\xD8\xFF\xE0", "JPEG picture"},
        {"II*\0"s, "TIFF picture"},
        {"RIFF....WEBP", "WebP picture"},
        {"\xFF\xFEm\0a\0p\0"s, "UTF-16"},
        {"\xFE\xFF\0m\0a\0p"s, "UTF-16"},
        {"6\0 \0"s, "UTF-16"},
    };
    for (const auto& [content, message] : cases) {
        for (const char* name : {"a.toml", "a.jsd", "a.png"}) EXPECT_THAT(complaint(content, name), HasSubstr(message));
    }
    EXPECT_THAT(complaint("PK\3\4\0\0"s), StartsWith("a.toml:byte 4: this is not text"));
}

}  // namespace
}  // namespace fixie
