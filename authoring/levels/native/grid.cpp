#include "authoring/levels/native/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "authoring/common/words.hpp"
#include "authoring/levels/native/cells.hpp"
#include "authoring/levels/native/things.hpp"
#include "engine/data/utf8.hpp"
#include "engine/profile.hpp"

namespace fixie::native {
namespace {

constexpr auto longest_side = static_cast<size_t>(desktop_profile.grid_side);

/// Rows of characters. Short rows end in blanks.
class Layer {
public:
    /// Blank all over if there is no `value`.
    explicit Layer(const TomlValue* value) : value_{value} {
        if (!value) return;
        for (const TomlValue::Line& line : value->lines()) {
            rows_.push_back({characters_of(line.text), line.number});
            width_ = std::max(width_, rows_.back().characters.size());
            if (width_ > longest_side || rows_.size() > longest_side) {
                fail_on(rows_.back(), fmt::format("a map is at most {0} by {0} squares", longest_side));
            }
        }
        std::ranges::reverse(rows_);
    }

    [[nodiscard]] int32_t width() const { return static_cast<int32_t>(width_); }
    [[nodiscard]] int32_t height() const { return static_cast<int32_t>(rows_.size()); }
    [[nodiscard]] FilePlace place(int32_t y) const { return FilePlace::line(rows_[y].line); }

    [[nodiscard]] std::string_view at(int32_t x, int32_t y) const {
        return value_ && x < std::ssize(rows_[y].characters) ? rows_[y].characters[x] : " ";
    }

    [[noreturn]] void fail_at(int32_t x, int32_t y, std::string_view problem) const {
        const bool is_tab = at(x, y) == "\t";
        if (is_tab || at(x, y) == "\u00A0") {
            fail_on(rows_[y], fmt::format("{} in column {} {}; type a plain blank or another character for each square",
                                          is_tab ? "a tab" : "a no-break space", x + 1, problem));
        }
        fail_on(rows_[y], fmt::format("{} in column {} {}", in_quotes(at(x, y)), x + 1, problem));
    }

    void check_as_map() const {
        if (rows_.empty()) value_->fail("the map is empty");
        for (const Row& row : rows_) {
            if (row.characters.empty()) fail_on(row, "a blank line inside the map: remove it, or write '#' for a wall");
        }
    }

    void check_against(const Layer& map) const {
        if (!value_) return;
        if (height() != map.height()) {
            value_->fail(fmt::format("{} has {} rows but the map has {}; write '.' for a row with nothing in it",
                                     in_quotes(value_->key()), height(), map.height()));
        }
        for (const Row& row : rows_) {
            if (row.characters.size() > map.width_) fail_on(row, "this row is longer than any of the map's");
        }
    }

private:
    struct Row {
        std::vector<std::string_view> characters;
        int32_t line;
    };

    [[noreturn]] void fail_on(const Row& row, const std::string& cause) const {
        throw InputError{value_->file(), FilePlace::line(row.line), cause};
    }

    const TomlValue* value_;
    std::vector<Row> rows_;  // from the south
    size_t width_ = 0;
};

class GridReader {
public:
    GridReader(Reading& reading, const TomlValue& level, const StyleBook& styles)
        : reading_{&reading},
          styles_{&styles},
          marks_{level.find("marks")},
          map_{level.find("map")},
          things_{level.find("things")},
          heights_{level.find("heights")},
          lights_{level.find("lights")},
          zones_{level.find("zones")},
          height_step_{level.number_or("height_step", 0.25, -4, 4)} {
        map_.check_as_map();
        for (const Layer* layer : {&things_, &heights_, &lights_, &zones_}) layer->check_against(map_);
    }

    void read() {
        LevelDraft& draft = reading_->draft;
        draft.width = map_.width();
        draft.height = map_.height();
        std::vector<CellPlan> plans;
        for (int32_t y = 0; y < draft.height; ++y) {
            for (int32_t x = 0; x < draft.width; ++x) {
                draft.cells.push_back({.source = {map_.place(y)}});
                plans.push_back(read_square(x, y));
            }
        }
        settle_cells(*reading_, plans);
    }

private:
    struct Square {
        CellPlan plan;
        const TomlValue* thing;
    };

    /// A layer may repeat the map, so that the writer can see where things are.
    void require_guide(const Layer& layer, int32_t x, int32_t y, std::string_view problem) const {
        const std::string_view character = layer.at(x, y);
        if (character != " " && character != "." && character != map_.at(x, y)) layer.fail_at(x, y, problem);
    }

    /// -1 where the layer has none.
    [[nodiscard]] int32_t digit(const Layer& layer, int32_t x, int32_t y, std::string_view digits) const {
        const size_t value = digits.find(layer.at(x, y));
        if (value != std::string_view::npos) return static_cast<int32_t>(value);
        require_guide(layer, x, y, digits.size() == 16 ? "is not 0-9 or a-f" : "is not 0-9 or a-z");
        return -1;
    }

    const Square& square_at(int32_t x, int32_t y) {
        const int32_t steps = std::max(0, digit(heights_, x, y, "0123456789abcdefghijklmnopqrstuvwxyz"));
        const std::string_view zone = zones_.at(x, y);
        const auto key = std::tuple{map_.at(x, y), zone, steps};
        if (const auto known = squares_.find(key); known != squares_.end()) return known->second;

        const TomlValue* entry = styles_->find(map_.at(x, y));
        if (!entry) map_.fail_at(x, y, "is not in the legend");
        Style style = styles_->whole(*entry);
        if (zone != " " && zone != "." && zone != "#" && zone != map_.at(x, y)) {
            const TomlValue* over = styles_->find(zone);
            if (!over) zones_.fail_at(x, y, "is not in the legend");
            style.overlay(styles_->own(*over));
        }
        try {
            const CellPlan plan = plan_cell(*reading_, style, *entry, to_height(steps * height_step_));
            return squares_[key] = {plan, style[Key::thing]};
        } catch (const InputError& error) {
            // Each entry has been tried by itself, so it is the layers that have made this square wrong.
            map_.fail_at(x, y, "cannot have this height or zone: " + error.cause());
        }
    }

    CellPlan read_square(int32_t x, int32_t y) {
        const Square& square = square_at(x, y);
        if (square.thing) put(read_thing(*reading_, *square.thing), x, y, map_);
        if (const TomlValue* mark = marks_ ? marks_->find(things_.at(x, y)) : nullptr) {
            put(read_thing(*reading_, *mark), x, y, things_);
        } else if (things_.at(x, y) == "@" && map_.at(x, y) != "@") {
            put({.kind = start_kind}, x, y, things_);
        } else {
            require_guide(things_, x, y, "is not in [marks]");
        }

        CellPlan plan = square.plan;
        const int32_t light = digit(lights_, x, y, "0123456789abcdef");
        if (light >= 0) plan.type.darkness = static_cast<uint8_t>(full_light - light);
        return plan;
    }

    void put(Thing thing, int32_t x, int32_t y, const Layer& layer) {
        place_on_square(thing, x, y);
        add_thing(*reading_, thing, layer.place(y));
    }

    Reading* reading_;
    const StyleBook* styles_;
    const TomlValue* marks_;
    Layer map_, things_, heights_, lights_, zones_;
    double height_step_;
    std::map<std::tuple<std::string_view, std::string_view, int32_t>, Square> squares_;
};

/// A whole number stands for the middle of that square.
void add_listed_thing(Reading& reading, const TomlValue& entry) {
    const auto pair = entry["at"].items(2, 2);
    const auto coordinate = [](const TomlValue& value, int32_t squares) {
        if (value.type() == TomlValue::Type::integer) return to_map_unit(value.integer(0, squares - 1) + 0.5);
        return to_map_unit(value.number(0, squares - 1.0 / MapPoint::per_square));
    };
    const MapPoint point{coordinate(pair[0], reading.draft.width), coordinate(pair[1], reading.draft.height)};
    Thing thing = read_thing(reading, entry, {"at"});
    place_on_square(thing, point.x / MapPoint::per_square, point.y / MapPoint::per_square);
    thing.point = point;
    add_thing(reading, thing, FilePlace::line(entry.line()));
}

void check_characters(const TomlValue* table) {
    if (!table) return;
    for (const TomlValue& entry : table->members()) {
        if (characters_of(entry.key()).size() == 1) continue;
        entry.fail(fmt::format("{} in [{}] is not one character; longer names belong in [styles]",
                               in_quotes(entry.key()), table->key()));
    }
}

}  // namespace

std::vector<std::string_view> characters_of(std::string_view row) {
    std::vector<std::string_view> characters;
    std::string_view rest = row;
    for (size_t start = 0; !rest.empty() && characters.size() <= longest_side;) {
        const size_t here = row.size() - rest.size();
        const char32_t letter = take_letter(rest);
        const bool is_accent = (letter >= 0x300 && letter < 0x370) || (letter >= 0xFE00 && letter < 0xFE10);
        if (!is_accent || characters.empty()) {
            start = here;
            characters.emplace_back();
        }
        characters.back() = row.substr(start, row.size() - rest.size() - start);
    }
    return characters;
}

void read_grid(Reading& reading, const TomlValue& level, const StyleBook& styles) {
    check_characters(level.find("legend"));
    check_characters(level.find("marks"));
    const TomlValue* border = level.find("border");
    reading.draft.border =
        border ? reading.texture(*border) : plan_cell(reading, styles.whole(*styles.find(" ")), level).wall;
    GridReader{reading, level, styles}.read();
    for (const TomlValue& entry : level.items_or_none("thing")) add_listed_thing(reading, entry);
}

}  // namespace fixie::native
