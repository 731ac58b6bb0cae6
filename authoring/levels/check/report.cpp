#include "authoring/levels/check/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/common/words.hpp"
#include "authoring/levels/check/near_misses.hpp"
#include "authoring/levels/check/progress.hpp"
#include "authoring/levels/check/survey.hpp"
#include "authoring/levels/meaning.hpp"
#include "authoring/levels/patches.hpp"
#include "authoring/levels/profiles.hpp"
#include "engine/data/utf8.hpp"
#include "engine/gfx/font.hpp"
#include "engine/world/polygon.hpp"
#include "games/shooter/level_limits.hpp"
#include "games/shooter/rules/abilities.hpp"
#include "games/shooter/rules/enemies.hpp"

namespace fixie {
namespace {

/// Ammunition has a plural for its name.
std::string verb_for(const Thing& thing) {
    return kind_of(thing) >= ThingKind::rivets && kind_of(thing) <= ThingKind::cells ? "are" : "is";
}

/// Each letter that would be drawn as a question mark without being one, once.
std::string letters_lacking(const Font& font, std::string_view text) {
    std::set<char32_t> seen{U'\n', U'?', U'¿'};
    std::string lacking;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t letter = take_letter(text);
        const bool is_accent = letter >= 0x300 && letter < 0x340;
        if (is_accent || font.spell(letter).glyph != font.find('?') || !seen.insert(letter).second) continue;
        lacking += before.substr(0, before.size() - text.size());
    }
    return lacking;
}

class Checker {
public:
    explicit Checker(const LoadedLevel& loaded) : loaded_{&loaded}, level_{loaded.level()}, world_{level_, nullptr} {
        report_.warnings = loaded.warnings;
    }

    LevelReport run(const AssetNames& known, const Font* font) {
        count();
        check_assets(known);
        if (font) check_letters(*font);
        check_room_for_things();
        const check::Survey survey = survey_each_difficulty();
        if (!survey.is_complete)
            warn("there are too many orders of play to try them all, so some findings may be wrong");
        measure_area(survey);
        if (loaded_->is_native && !level_.is_grid()) check_near_misses(survey);
        check_things(survey);
        check_secrets(survey);
        if (report_.errors.empty()) check_dead_ends(survey);
        return report_;
    }

private:
    [[nodiscard]] CellSource source_of(Cell cell) const {
        return loaded_->sources.empty() ? CellSource{} : loaded_->sources[world_.ordinal(cell)];
    }
    [[nodiscard]] MapPoint middle(Cell cell) const {
        return level_.is_grid() ? MapPoint{} : middle_of(outline_of(level_, cell));
    }
    [[nodiscard]] std::string where(Cell cell, MapPoint point) const {
        if (level_.is_grid()) return fmt::format("on square ({}, {})", square_x(cell), square_y(cell));
        const std::string room = source_of(cell).room;
        return fmt::format("at {} in {}", point_text(point),
                           room.empty() ? fmt::format("sector {}", cell) : in_quotes(room));
    }

    /// `what` is followed by its place, and then by `problem`.
    [[nodiscard]] std::string about(const std::string& what, Cell cell, MapPoint point,
                                    const std::string& problem) const {
        return located(loaded_->file, source_of(cell).place,
                       fmt::format("{} {} {}", what, where(cell, point), problem));
    }
    [[nodiscard]] std::string about(const Thing& thing, const std::string& problem) const {
        const std::string_view name = &thing == &level_.header().start ? "start" : name_of(kind_of(thing));
        return about(fmt::format("the {}", name), thing.cell, thing.point, problem);
    }
    [[nodiscard]] std::string about(const std::string& what, Cell cell, const std::string& problem) const {
        return about(what, cell, middle(cell), problem);
    }
    void warn(const std::string& cause) { report_.warnings.push_back(located(loaded_->file, {}, cause)); }

    void count() {
        report_.is_grid = level_.is_grid();
        report_.monsters = shooter::monster_count(level_);
        report_.items = static_cast<int32_t>(std::ranges::count_if(
            level_.things(), [](const Thing& thing) { return is_pickup(kind_of(thing)) && !is_carried(thing); }));
        report_.secrets = level_.header().secrets;
        report_.sectors = static_cast<int32_t>(level_.sectors().size());
        for (int32_t ordinal = 0; ordinal < world_.cell_count(); ++ordinal) {
            if (machine_of(level_, world_.type(world_.cell_at_ordinal(ordinal))) == Machine::door) ++report_.doors;
        }
        for (const Profile* candidate : all_profiles) {
            const std::string excess = excess_over(*candidate, level_);
            if (excess.empty()) report_.profiles.push_back(candidate->name);
            if (!excess.empty()) report_.excesses.push_back(fmt::format("{}: {}", candidate->name, excess));
        }
    }

    void check_assets(const AssetNames& known) {
        const auto require = [this](const char* kind, std::string_view name, const std::vector<std::string>& names) {
            if (name.empty() || names.empty() || std::ranges::find(names, name) != names.end()) return;
            report_.errors.push_back(located(
                loaded_->file, {}, fmt::format("unknown {} {}{}", kind, in_quotes(name), did_you_mean(name, names))));
        };
        for (int32_t index = 0; !level_.texture_name(index).empty(); ++index) {
            require("texture", level_.texture_name(index), known.textures);
        }
        require("sky", level_.text(LevelText::sky), known.skies);
        require("music", level_.text(LevelText::music), known.music);
    }

    void check_letters(const Font& font) {
        std::set<int32_t> shown{static_cast<int32_t>(LevelText::title)};
        for (const Thing& thing : level_.things()) {
            if (kind_of(thing) == ThingKind::terminal || kind_of(thing) == ThingKind::lever) shown.insert(thing.detail);
        }
        for (const int32_t index : shown) {
            const std::string lacking = letters_lacking(font, level_.text(index));
            if (lacking.empty()) continue;
            warn(fmt::format("the {} {} has letters that the font lacks and shows as '?': {}",
                             index == 0 ? "title" : "text", in_quotes(level_.text(index)), in_quotes(lacking)));
        }
    }

    [[nodiscard]] int32_t headroom(const Thing& thing) const {
        const Gap gap = widest_gap(level_, world_.type(thing.cell));
        return gap.ceiling - gap.floor;
    }

    void check_room_for_things() {
        const auto lack_of_room = [this](const Thing& thing, int32_t height) {
            if (headroom(thing) == 0) return about(thing, verb_for(thing) + " inside a wall");
            return about(thing, fmt::format("needs {:.3g} of headroom but has {:.3g}", height_in_squares(height),
                                            height_in_squares(headroom(thing))));
        };
        const Thing& start = level_.header().start;
        if (headroom(start) < shooter::player_body.height) {
            report_.warnings.push_back(lack_of_room(start, shooter::player_body.height));
        }
        for (const Thing& thing : level_.things()) {
            const int32_t height = is_monster(kind_of(thing)) ? int32_t{shooter::enemies[thing.kind].height} : 1;
            const bool matters = !is_carried(thing) && kind_of(thing) != ThingKind::blocker;
            if (matters && headroom(thing) < height) report_.warnings.push_back(lack_of_room(thing, height));
        }
    }

    /// The cards that the level lacks and that would open a way to the exit, as `Progress` has them.
    [[nodiscard]] uint8_t missing_cards(int32_t difficulty) const {
        check::Progress present;
        for (const Thing& thing : level_.things()) {
            if (lowest_difficulty(thing) <= difficulty) present = present.after(thing);
        }
        auto cards = static_cast<uint8_t>(~present.cards & 7);
        if (cards == 0 || !check::survey(level_, difficulty, cards).is_finishable) return 0;
        for (const int32_t card : {1, 2, 4}) {
            const auto fewer = static_cast<uint8_t>(cards & ~card);
            if (fewer != cards && check::survey(level_, difficulty, fewer).is_finishable) cards = fewer;
        }
        return cards;
    }

    /// The end of the message about the exit: a door for each missing card.
    [[nodiscard]] std::string locks_to_blame(int32_t difficulty) const {
        check::Progress missing{missing_cards(difficulty), {}};
        std::string blame;
        for (int32_t ordinal = 0; ordinal < world_.cell_count(); ++ordinal) {
            const Cell cell = world_.cell_at_ordinal(ordinal);
            if (machine_of(level_, world_.type(cell)) != Machine::door) continue;
            const Mover& door = level_.movers()[world_.type(cell).mover];
            if (door.lock == 0 || !missing.frees(door)) continue;
            missing.cards ^= static_cast<uint8_t>(1 << (door.lock - 1));
            const auto card = static_cast<ThingKind>(static_cast<int32_t>(ThingKind::red_card) + door.lock - 1);
            blame += fmt::format("{} the door {} needs a {}, and there is none", blame.empty() ? ":" : ";",
                                 where(cell, middle(cell)), name_of(card));
        }
        return blame;
    }

    /// Returns the survey of the hardest, on which every thing is there.
    check::Survey survey_each_difficulty() {
        std::set<int32_t> difficulties{0};
        const Thing* exit = nullptr;
        for (const Thing& thing : level_.things()) {
            difficulties.insert(lowest_difficulty(thing));
            if (kind_of(thing) == ThingKind::exit) exit = &thing;
        }
        check::Survey survey;
        std::vector<int32_t> failed;
        for (const int32_t difficulty : difficulties) {
            survey = check::survey(level_, difficulty);
            if (!survey.is_finishable) failed.push_back(difficulty);
        }
        report_.has_exit = exit != nullptr;
        report_.finishable = failed.empty();
        if (exit && !failed.empty()) {
            const bool on_all = failed.size() == difficulties.size();
            const std::string when = on_all ? "" : fmt::format(" on difficulty {}", failed[0] + 1);
            report_.errors.push_back(about(
                *exit, "cannot be reached" + when + ", so the level cannot be finished" + locks_to_blame(failed[0])));
        }
        return survey;
    }

    void measure_area(const check::Survey& survey) {
        int64_t doubled = 0;  // in 16.16
        for (int32_t ordinal = 0; ordinal < world_.cell_count(); ++ordinal) {
            const Cell cell = world_.cell_at_ordinal(ordinal);
            for (int32_t index = 0; survey.reached_cells[ordinal] && index < world_.edge_count(cell); ++index) {
                const Edge edge = world_.edge(cell, index);
                doubled += cross(edge.start, edge.end) >> 16;
            }
        }
        report_.area = static_cast<int32_t>(std::min<int64_t>((doubled + Fixed::one) >> 17, INT32_MAX));
    }

    /// One warning for each pair of rooms.
    void check_near_misses(const check::Survey& survey) {
        std::set<std::pair<int64_t, int64_t>> pairs;
        for (const check::NearMiss& miss : check::near_misses(world_, survey.reached_cells)) {
            const int64_t other_line = source_of(miss.reached).place.position;
            if (!pairs.emplace(source_of(miss.unreached).place.position, other_line).second) continue;
            report_.warnings.push_back(
                about("the wall", miss.unreached, miss.point,
                      fmt::format("misses that of the room on line {} by {:.1g}, so there is no opening and this room "
                                  "cannot be reached",
                                  other_line, miss.apart)));
        }
    }

    void check_things(const check::Survey& survey) {
        for (size_t index = 0; index < level_.things().size(); ++index) {
            const Thing& thing = level_.things()[index];
            const ThingKind kind = kind_of(thing);
            const bool matters = is_pickup(kind) || kind == ThingKind::lever ||
                                 (kind == ThingKind::exit && survey.is_finishable) ||
                                 (kind == ThingKind::terminal && (thing.detail != 0 || thing.sends != 0));
            if (!matters || survey.reached_things[index] || headroom(thing) == 0) continue;
            report_.warnings.push_back(
                about(thing, is_carried(thing) ? verb_for(thing) + " never handed over" : "cannot be reached"));
        }
    }

    void check_secrets(const check::Survey& survey) {
        std::set<uint8_t> dealt_with{0};
        for (const bool reached : {true, false}) {
            for (int32_t ordinal = 0; ordinal < world_.cell_count(); ++ordinal) {
                const Cell cell = world_.cell_at_ordinal(ordinal);
                if (survey.reached_cells[ordinal] != reached || !dealt_with.insert(world_.type(cell).secret).second)
                    continue;
                if (!reached) report_.warnings.push_back(about("the secret", cell, "cannot be reached"));
            }
        }
    }

    /// One warning for each patch. A patch that hurts or crushes ends the attempt, which is a way out.
    void check_dead_ends(const check::Survey& survey) {
        const auto is_dead_end = [&](Cell cell) -> bool { return survey.dead_ends[world_.ordinal(cell)]; };
        for (const std::vector<Cell>& patch : patches_of(world_, is_dead_end)) {
            const auto kills = [this](Cell cell) {
                return world_.type(cell).damage > 0 || machine_of(level_, world_.type(cell)) == Machine::crusher;
            };
            if (std::ranges::any_of(patch, kills)) continue;
            const std::string size = fmt::format("{} {}{}", patch.size(), level_.is_grid() ? "square" : "sector",
                                                 patch.size() == 1 ? "" : "s");
            report_.warnings.push_back(about("a place", patch[0], fmt::format("has no way out ({})", size)));
        }
    }

    const LoadedLevel* loaded_;
    Level level_;
    World world_;
    LevelReport report_;
};

}  // namespace

LevelReport check_level(const LoadedLevel& loaded, const AssetNames& known, const Font* font) {
    return Checker{loaded}.run(known, font);
}

}  // namespace fixie
