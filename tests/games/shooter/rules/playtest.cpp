#include "tests/games/shooter/rules/playtest.hpp"

#include <algorithm>
#include <stdexcept>

#include "authoring/levels/draft.hpp"

namespace fixie::shooter {
namespace {

MapPoint map_point(Vec2 point) {
    return {static_cast<int16_t>(point.x.raw >> 10), static_cast<int16_t>(point.y.raw >> 10)};
}

std::string usual_legend(const std::string& rows, const std::string& more) {
    const std::map<char, std::string> monsters{{'c', "crawler"}, {'g', "guard"},  {'s', "skater"},  {'v', "surveyor"},
                                               {'t', "turret"},  {'o', "bomber"}, {'d', "drone"},   {'w', "bulwark"},
                                               {'m', "mender"},  {'l', "loader"}, {'f', "furnace"}, {'F', "foreman"}};
    std::map<char, std::string> entries{{'B', "'barrel'"}, {'D', "{ door = true }"}};
    for (const auto& [letter, name] : monsters)
        entries[letter] = "{ thing = { kind = '" + name + "', facing = 'west' } }";
    std::string legend;
    for (const auto& [letter, entry] : entries) {
        const std::string key = std::string{"legend."} + letter + " = ";
        if (rows.find(letter) != std::string::npos && more.find(key) == std::string::npos) legend += key + entry + "\n";
    }
    return legend;
}

}  // namespace

LoadedLevel as_sectors(const LoadedLevel& grid) {
    const Level level = grid.level();
    const World world{level, nullptr};
    std::map<Cell, uint16_t> sector_of;
    for (int32_t ordinal = 0; ordinal < world.cell_count(); ++ordinal) {
        const CellType& type = world.type(world.cell_at_ordinal(ordinal));
        if (type.motion == Motion::none && type.floor >= type.ceiling) continue;
        sector_of.emplace(world.cell_at_ordinal(ordinal), static_cast<uint16_t>(sector_of.size()));
    }
    LevelDraft draft{.file = grid.file, .secrets = level.header().secrets, .start = level.header().start};
    for (const auto& [cell, sector] : sector_of) {
        draft.cells.push_back({.type = world.type(cell)});
        for (int32_t index = 0; index < 4; ++index) {
            const Edge edge = world.edge(cell, index);
            const uint16_t beyond = sector_of.contains(edge.beyond) ? sector_of[edge.beyond] : Wall::solid;
            draft.cells.back().walls.push_back({.start = map_point(edge.start), .beyond = beyond});
        }
    }
    draft.movers.assign(level.movers().begin(), level.movers().end());
    draft.things.assign(level.things().begin(), level.things().end());
    for (Thing& thing : draft.things) thing.cell = sector_of.at(thing.cell);
    draft.start.cell = sector_of.at(draft.start.cell);
    for (auto index = static_cast<int32_t>(draft.texts.size()); !level.text(index).empty(); ++index) {
        draft.texts.emplace_back(level.text(index));
    }
    for (int32_t index = 0; !level.texture_name(index).empty(); ++index) draft.texture(level.texture_name(index));
    return draft.bake();
}

Playtest::Playtest(LoadedLevel level, const Options& options) : level_{std::move(level)} {
    start(*state_, level_.level(), options);
}

void Playtest::tick(const PlayerInput& input) {
    SoundEvents sounds;
    shooter::tick(*state_, level(), {{input}}, sounds);
    for (const SoundEvent& event : sounds) {
        ++heard_[event.name];
        latest_[event.name] = event;
    }
    if (!is_possible(*state_, level())) {
        throw std::logic_error{"play has led to an impossible state, in tick " + std::to_string(state_->tally.ticks)};
    }
}

void Playtest::hold(const PlayerInput& input, int ticks) {
    while (ticks-- > 0) tick(input);
}

void Playtest::tap(const PlayerInput& input) {
    tick(input);
    tick();
}

bool Playtest::hold_until(const PlayerInput& input, const std::function<bool()>& condition, int ticks) {
    while (ticks-- > 0 && !condition()) tick(input);
    return condition();
}

void Playtest::move_to(double x, double y) {
    const Vec2 point{fixed(x), fixed(y)};
    const Cell cell = find_cell(world(), point);
    player().position = {point, static_cast<uint16_t>(cell), static_cast<Height>(world().gap(cell).floor)};
    player().velocity = {};
}

void Playtest::arm(Weapon weapon) {
    player().kit.add(weapon);
    player().kit.ammo = most_ammo;
    player().kit.weapon = player().wanted_weapon = weapon;
    player().reload = 0;
}

Monster& Playtest::monster(ThingKind kind) const { return *std::ranges::find(state_->monsters, kind, &Monster::kind); }

int Playtest::count_present(ThingKind kind) const {
    int count = 0;
    for (int32_t index = 0; const Thing& thing : level().things()) {
        if (state_->present[index++] && thing.kind == static_cast<uint8_t>(kind)) ++count;
    }
    return count;
}

int Playtest::shots_flying() const { return static_cast<int>(std::ranges::count_if(state_->shots, &Shot::is_flying)); }

Gap Playtest::gap_at(double x, double y) const { return world().gap(find_cell(world(), {fixed(x), fixed(y)})); }

Playtest InBothWorlds::begin(std::string rows, const std::string& more, const Options& options) {
    std::ranges::replace(rows, ' ', '\n');
    const LoadedLevel grid = parse_level("map = '''\n" + rows + "'''\n" + usual_legend(rows, more) + more);
    return Playtest{GetParam() == WorldKind::grid ? grid : as_sectors(grid), options};
}

}  // namespace fixie::shooter
