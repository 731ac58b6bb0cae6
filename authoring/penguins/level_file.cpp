// Reads and writes levels, and reads lists of them.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"
#include "authoring/penguins/files.hpp"
#include "authoring/sound/script.hpp"

namespace fixie::penguins {
namespace {

namespace fs = std::filesystem;
using sound::Statement;
using sound::Word;

enum class Key : uint8_t { title, hint, size, tileset, gravity, start, penguin, ship, powerup };
constexpr auto keywords = std::to_array<std::string_view>(
    {"title", "hint", "size", "tileset", "gravity", "start", "penguin", "ship", "powerup"});

constexpr size_t most_levels = 255;

class LevelReader {
public:
    LevelReader(const fs::path& file, Pack pack) : level_{.file = file}, pack_{pack} {}

    /// The settings are read first, wherever they stand, because the other lines are checked against them.
    LevelFile read(std::string_view text) {
        const std::string name = level_.file.string();
        std::vector<Statement> lines = sound::read_lines(text, name, &level_.draft.comments);
        for (Statement& line : lines) {
            if (!line.keyword().starts_as_number() && key_of(line) < Key::start) read_setting(line);
        }
        for (const Key needed : {Key::size, Key::tileset}) {
            if (setting_lines_[static_cast<size_t>(needed)] != 0) continue;
            throw InputError{name, FilePlace::line(1),
                             fmt::format("there is no '{}' line", keywords[static_cast<size_t>(needed)])};
        }
        cell_lines_ = {level_.draft.cells.width, level_.draft.cells.height};
        for (Statement& line : lines) {
            if (line.keyword().starts_as_number()) {
                read_cell(line);
            } else if (key_of(line) >= Key::start) {
                read_thing(line);
            }
            line.expect_end();
        }
        return std::move(level_);
    }

private:
    static Key key_of(const Statement& line) { return static_cast<Key>(line.keyword().choice(keywords, "keyword")); }

    static std::string read_words(Statement& line, size_t most_bytes) {
        std::string text = line.take_rest("some words");
        if (printable(text) != text) line.keyword().fail("expected plain UTF-8 text, not " + in_quotes(text));
        if (text.size() > most_bytes) line.keyword().fail(fmt::format("the text is longer than {} bytes", most_bytes));
        return text;
    }

    void read_setting(Statement& line) {
        Draft& draft = level_.draft;
        const Key key = key_of(line);
        const int32_t before = std::exchange(setting_lines_[static_cast<size_t>(key)], line.keyword().line);
        if (before != 0)
            line.keyword().fail(fmt::format("'{}' was already given on line {}", line.keyword().text, before));
        if (key == Key::title) draft.title = read_words(line, 60);
        if (key == Key::hint) draft.hint = read_words(line, 200);
        if (key == Key::tileset) find_tile_set(line.take("a tile set's name"));
        if (key == Key::size) {
            draft.cells = {line.take("a width").integer(shortest_side, longest_side),
                           line.take("a height").integer(shortest_side, longest_side)};
        }
        if (key == Key::gravity) {
            draft.gravity_x = line.take("the pull to the right").integer(-strongest_gravity, strongest_gravity);
            draft.gravity_y = line.take("the pull downwards").integer(-strongest_gravity, strongest_gravity);
        }
    }

    void find_tile_set(const Word& name) {
        if (name.text.size() > 100 || name.text.find_first_of("/\\") != std::string_view::npos) {
            name.fail("expected the name of a tile set, without a folder, not " + in_quotes(name.text));
        }
        const fs::path beside = level_.file.parent_path() / (std::string{name.text} + ".tiles");
        if (fs::exists(beside)) {
            level_.own_tile_set = read_tile_set(beside);
            level_.draft.tile_set = draft_of(TileMap{level_.own_tile_set.back().bytes}).tile_set;
            return;
        }
        const std::vector<TileSet> sets = tile_sets_in(pack_);
        std::vector<std::string_view> names(sets.size());
        std::ranges::transform(sets, names.begin(), &TileSet::name);
        level_.draft.tile_set = sets[name.choice(names, "tile set")];
    }

    void read_cell(Statement& line) {
        Draft& draft = level_.draft;
        const int32_t x = line.keyword().integer(0, draft.cells.width - 1);
        const int32_t y = line.take("a row").integer(0, draft.cells.height - 1);
        const int32_t tile = line.take("a tile").integer(0, static_cast<int32_t>(draft.tile_set.tiles.size()) - 1);
        const int32_t before = std::exchange(cell_lines_.at(x, y), line.keyword().line);
        if (before != 0 && draft.cells.at(x, y) != tile) {
            line.keyword().fail(fmt::format("line {} gave cell {} {} another tile", before, x, y));
        }
        draft.cells.at(x, y) = static_cast<uint8_t>(tile);
    }

    static Thing read_kind(Statement& line) {
        const Key key = key_of(line);
        if (key < Key::ship) return key == Key::start ? Thing::start : Thing::penguin;
        const bool is_a_ship = key == Key::ship;
        const auto first = static_cast<size_t>(is_a_ship ? Thing::hunter : Thing::medikit);
        const auto names = std::span{thing_names}.subspan(first, is_a_ship ? ship_rules.size() : power_up_rules.size());
        return static_cast<Thing>(first + line.take("a kind").choice(names, is_a_ship ? "ship" : "power-up"));
    }

    void read_thing(Statement& line) {
        Draft& draft = level_.draft;
        const Thing kind = read_kind(line);
        Placement thing{static_cast<uint8_t>(kind),
                        static_cast<uint8_t>(line.take("a column").integer(0, draft.cells.width - 1)),
                        static_cast<uint8_t>(line.take("a row").integer(0, draft.cells.height - 1))};
        if (is_ship(kind) && !line.is_done()) thing.parameter = static_cast<uint8_t>(line.take("").integer(0, 255));
        const Quota quota = quota_for(draft, kind);
        if (quota.used == quota.most)
            line.keyword().fail(fmt::format("a level has at most {} {}", quota.most, quota.sort));
        draft.things.push_back(thing);
        level_.thing_lines.push_back(line.keyword().line);
    }

    LevelFile level_;
    Pack pack_;
    std::array<int32_t, keywords.size()> setting_lines_{};
    Bitmap<int32_t> cell_lines_;
};

std::string thing_line(Placement thing) {
    const std::string line = fmt::format("{} {} {}", thing_names[thing.kind], thing.x, thing.y);
    if (is_ship(kind_of(thing))) return fmt::format("ship {} {}\n", line, thing.parameter);
    return (is_power_up(kind_of(thing)) ? "powerup " : "") + line + "\n";
}

}  // namespace

std::vector<std::string> LevelFile::check() const {
    std::vector<std::string> warnings;
    for (const Flaw& flaw : find_flaws(draft)) {
        const FilePlace place = FilePlace::line(flaw.thing < 0 ? 1 : thing_lines[flaw.thing]);
        if (!flaw.is_warning) throw InputError{file.string(), place, flaw.cause};
        warnings.push_back(located(file.string(), place, flaw.cause));
    }
    return warnings;
}

LevelFile parse_level(std::string_view text, const fs::path& file, Pack pack) {
    return LevelReader{file, pack}.read(text);
}

LevelFile read_level(const fs::path& file, Pack pack) {
    return parse_level(as_text(read_file(file, file_limit)), file, pack);
}

std::string level_text(const Draft& draft) {
    std::string text;
    for (const std::string& comment : draft.comments) text += comment + "\n";
    if (!draft.title.empty()) text += "title " + draft.title + "\n";
    if (!draft.hint.empty()) text += "hint " + draft.hint + "\n";
    text += fmt::format("size {} {}\ntileset {}\ngravity {} {}\n", draft.cells.width, draft.cells.height,
                        draft.tile_set.name, draft.gravity_x, draft.gravity_y);
    for (const Placement thing : draft.things) text += thing_line(thing);
    text += "\n";
    for (int32_t x = 0; x < draft.cells.width; ++x) {
        for (int32_t y = 0; y < draft.cells.height; ++y) {
            if (draft.cells.at(x, y) != 0) text += fmt::format("{} {} {}\n", x, y, draft.cells.at(x, y));
        }
    }
    return text;
}

bool is_level_list(const fs::path& file) { return lower_case(file.filename().string()) == "levels.dat"; }

std::vector<LevelFile> read_levels(const fs::path& file, Pack pack) {
    if (!is_level_list(file)) return {read_level(file, pack)};
    const std::string name = file.string();
    const Blob text = read_file(file, file_limit);
    std::vector<Statement> lines = sound::read_lines(as_text(text), name);
    if (lines.empty()) throw InputError{name, FilePlace::line(1), "the list names no level"};
    if (lines.size() > most_levels)
        lines[most_levels].keyword().fail(fmt::format("a list has at most {} levels", most_levels));
    std::vector<LevelFile> levels;
    for (const Statement& line : lines) {
        const fs::path level = file.parent_path() / line.whole_text();
        std::error_code ignored;
        if (!fs::is_regular_file(level, ignored))
            line.keyword().fail("there is no file " + in_quotes(line.whole_text()));
        levels.push_back(read_level(level, pack));
    }
    return levels;
}

std::vector<Asset> assets_of(const std::vector<LevelFile>& levels, const std::string& prefix) {
    std::vector<Asset> assets;
    for (int32_t number = 1; const LevelFile& level : levels) {
        static_cast<void>(level.check());
        assets.push_back({AssetKind::tile_map, fmt::format("{}{:03}", prefix, number++), bake(level.draft)});
        for (const Asset& part : level.own_tile_set) {
            if (std::ranges::count(assets, part) == 0) assets.push_back(part);
        }
    }
    return assets;
}

std::vector<Asset> bake_tile_maps(const Source& source) {
    if (!is_level_list(source.file)) return {};
    return assets_of(read_levels(source.file, {}), fs::path{source.name}.remove_filename().generic_string());
}

}  // namespace fixie::penguins
