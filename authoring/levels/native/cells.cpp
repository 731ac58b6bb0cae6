#include "authoring/levels/native/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "engine/profile.hpp"
#include "engine/runtime/input.hpp"

namespace fixie::native {
namespace {

constexpr double highest = static_cast<double>(highest_height) / height_per_square;  // squares
constexpr double shortest_travel = 1.0 / 64;

/// A cell as it is written: with its door open, its crusher up and its lift at the start.
class Planner {
public:
    Planner(Reading& reading, const Style& style, const TomlValue& entry)
        : reading_{&reading}, style_{&style}, entry_{&entry} {}

    CellPlan plan(int32_t raised) {
        const Style& style = *style_;
        plan_.wall = texture(Key::wall, Key::wall);
        if (style[Key::top] || (style[Key::solid] && style[Key::solid]->boolean())) return solid(raised);

        floor_ = to_height(number(Key::floor, 0, -highest, highest)) + raised;
        const int32_t rise = style[Key::lift] ? to_height((*style[Key::lift])["rise"].number(-highest, highest)) : 0;
        ceiling_ = style[Key::ceiling] ? to_height(number(Key::ceiling, 0, -highest, highest))
                                       : floor_ + std::max(rise, 0) +
                                             to_height(number(Key::headroom, style[Key::door] ? 1 : 2, 0, 2 * highest));
        check_heights(floor_ + std::min(rise, 0), floor_ + std::max(rise, 0));
        set_surfaces();
        if (style[Key::door]) add_door(*style[Key::door]);
        if (style[Key::lift]) add_lift(*style[Key::lift], rise);
        if (style[Key::crusher]) add_crusher(*style[Key::crusher]);
        plan_.type.floor = static_cast<Height>(floor_);
        plan_.type.ceiling = static_cast<Height>(ceiling_);
        return plan_;
    }

private:
    [[nodiscard]] double number(Key key, double fallback, double lowest, double most) const {
        return (*style_)[key] ? (*style_)[key]->number(lowest, most) : fallback;
    }

    TextureId texture(Key key, Key fallback) {
        const TomlValue* name = (*style_)[key] ? (*style_)[key] : (*style_)[fallback];
        if (!name) entry_->fail("a texture must be a name in quotes");
        return reading_->texture(*name);
    }

    void check_heights(int32_t lowest_floor, int32_t highest_floor) const {
        if (ceiling_ < highest_floor) {
            entry_->fail(fmt::format("the ceiling ({}) is below the floor ({})", 1.0 * ceiling_ / height_per_square,
                                     1.0 * highest_floor / height_per_square));
        }
        if (lowest_floor < lowest_height || ceiling_ > highest_height) {
            entry_->fail(fmt::format("floors and ceilings must stay between -{0} and {0}", highest));
        }
    }

    CellPlan solid(int32_t raised) {
        plan_.is_solid = true;
        const bool has_top = (*style_)[Key::top] != nullptr;
        floor_ = ceiling_ = has_top ? to_height(number(Key::top, 0, -highest, highest)) + raised : 0;
        check_heights(floor_, floor_);
        const TextureId lower = texture(Key::lower, Key::wall);
        plan_.type = {.floor = static_cast<Height>(floor_),
                      .ceiling = static_cast<Height>(floor_),
                      .floor_texture = lower,
                      .ceiling_texture = has_top ? sky_texture : lower,
                      .lower_texture = lower,
                      .cap_texture = (*style_)[Key::cap] ? texture(Key::cap, Key::cap) : lower,
                      .upper_texture = has_top ? sky_texture : texture(Key::upper, Key::wall)};
        return plan_;
    }

    void set_surfaces() {
        const Style& style = *style_;
        CellType& type = plan_.type;
        type.floor_texture = texture(Key::ground, Key::ground);
        type.ceiling_texture = texture(Key::roof, Key::roof);
        type.lower_texture = texture(Key::lower, Key::wall);
        type.cap_texture = style[Key::cap] ? texture(Key::cap, Key::cap) : type.lower_texture;
        const bool is_open_air =
            type.ceiling_texture == sky_texture && style[Key::upper] == nullptr && style[Key::door] == nullptr;
        type.upper_texture = is_open_air ? sky_texture : texture(Key::upper, Key::wall);
        if (style[Key::light]) type.darkness = static_cast<uint8_t>(full_light - style[Key::light]->integer(0, 15));
        if (style[Key::damage]) type.damage = static_cast<uint8_t>(style[Key::damage]->integer(0, UINT8_MAX));
        type.sends = reading_->sent(style[Key::sends]);
        plan_.secret = style[Key::secret];
        if (plan_.secret && !is_text(*plan_.secret) && !plan_.secret->boolean()) plan_.secret = nullptr;
    }

    /// `door = true`, `door = "red"` and `crusher = true` have no options.
    static const TomlValue& options_of(const TomlValue& value) {
        static const TomlValue none;
        return is_table(value) ? value : none;
    }

    void set_mover(MoverKind kind, const TomlValue& options, int32_t travel, double usual_seconds) {
        const double seconds = options.number_or("seconds", usual_seconds, 0.05, 1000);
        plan_.mover = {.kind = kind,
                       .waits_for = reading_->awaited(options.find("waits_for")),
                       .phase = static_cast<uint8_t>(std::lround(options.number_or("phase", 0, 0, 1) * 256)),
                       .travel = static_cast<Height>(travel),
                       .ticks = static_cast<uint16_t>(std::lround(seconds * ticks_per_second))};
    }

    /// The whole gap, unless the options ask for less.
    [[nodiscard]] int32_t travel_of(const TomlValue& options) const {
        const double gap = 1.0 * (ceiling_ - floor_) / height_per_square;
        if (gap < shortest_travel) entry_->fail("a door or crusher needs room between its floor and ceiling");
        return to_height(options.number_or("travel", std::min(gap, highest), shortest_travel, std::min(gap, highest)));
    }

    void add_door(const TomlValue& door) {
        const TomlValue& options = options_of(door);
        options.allow_keys({"lock", "waits_for", "opens", "travel", "seconds", "reach", "alone", "texture", "below"});
        if (!is_table(door) && door.type() != TomlValue::Type::boolean && !is_text(door)) {
            door.fail("'door' must be true, a lock's colour or a table");
        }
        const int32_t travel = travel_of(options);
        set_mover(MoverKind::door, options, travel, 0.4);
        const TomlValue* lock = is_text(door) ? &door : options.find("lock");
        if (lock) plan_.mover.lock = static_cast<uint8_t>(lock->choice(lock_names) + 1);
        plan_.is_door = true;
        plan_.opens_alone = options.boolean_or("alone", false);
        plan_.reach = to_map_unit(options.number_or("reach", 1.5, 0.5, 16));

        const TomlValue* chosen = options.find("texture");
        const TextureId face = chosen ? reading_->texture(*chosen) : usual(lock ? "door_" + lock->text() : "door");
        constexpr std::array<std::string_view, 2> ways{"down", "up"};
        if (options.choice_or("opens", 0, ways) == 1) {
            if (const TomlValue* below = options.find("below")) below->fail("'below' is for a door that opens down");
            plan_.type.motion = Motion::ceiling_up;
            plan_.type.upper_texture = face;
            ceiling_ -= travel;
        } else {
            plan_.type.motion = Motion::floor_down;
            plan_.type.cap_texture = face;
            plan_.type.lower_texture = options.find("below") ? reading_->texture(options["below"]) : face;
            floor_ += travel;
        }
    }

    TextureId usual(const std::string& name) { return static_cast<TextureId>(reading_->draft.texture(name)); }

    void add_lift(const TomlValue& options, int32_t rise) {
        options.allow_keys({"rise", "moves", "seconds", "phase", "waits_for"});
        if (rise == 0) options.fail("a lift's 'rise' cannot be 0");
        constexpr std::array<std::string_view, 3> ways{"once", "wave", "shuttle"};  // in the order of `MoverKind`
        const auto kind = static_cast<MoverKind>(options.choice_or("moves", 2, ways));
        if (kind == MoverKind::door && (!options.find("waits_for") || options.find("phase"))) {
            options.fail("a lift that moves once needs 'waits_for', and has no 'phase'");
        }
        const double squares = 1.0 * std::abs(rise) / height_per_square;
        set_mover(kind, options, std::abs(rise), kind == MoverKind::door ? 0.5 + squares : 3 + 1.5 * squares);
        plan_.type.motion = rise > 0 ? Motion::floor_up : Motion::floor_down;
    }

    /// A wave rests at offset 0, so one that waits for a signal is measured from the top.
    void add_crusher(const TomlValue& crusher) {
        if (!is_table(crusher) && !crusher.boolean()) return;
        const TomlValue& options = options_of(crusher);
        options.allow_keys({"travel", "seconds", "phase", "waits_for"});
        set_mover(MoverKind::wave, options, travel_of(options), 3);
        plan_.type.motion = plan_.mover.waits_for != 0 ? Motion::ceiling_down : Motion::ceiling_up;
        if (plan_.type.motion == Motion::ceiling_up) ceiling_ -= plan_.mover.travel;
    }

    Reading* reading_;
    const Style* style_;
    const TomlValue* entry_;
    CellPlan plan_;
    int32_t floor_ = 0, ceiling_ = 0;
};

/// The cells that can be reached from `first` through cells that `belong`. Marks them as `taken`.
std::vector<size_t> flood(const LevelDraft& draft, size_t first, std::vector<bool>& taken,
                          const std::function<bool(size_t)>& belongs) {
    std::vector<size_t> group{first};
    taken[first] = true;
    for (size_t next = 0; next < group.size(); ++next) {
        for (const size_t neighbour : draft.neighbours(group[next])) {
            if (taken[neighbour] || !belongs(neighbour)) continue;
            taken[neighbour] = true;
            group.push_back(neighbour);
        }
    }
    return group;
}

void add_door(LevelDraft& draft, std::span<const CellPlan> plans, size_t first, std::vector<bool>& taken) {
    const CellPlan& plan = plans[first];
    const std::vector<size_t> group = flood(draft, first, taken, [&](size_t cell) {
        const CellPlan& other = plans[cell];
        const bool is_same_room = draft.width == 0 && draft.cells[cell].source.place == draft.cells[first].source.place;
        return other.is_door && other.mover == plan.mover && (is_same_room || !(plan.opens_alone || other.opens_alone));
    });
    Bounds bounds;
    for (const size_t cell : group) {
        bounds.include(draft.bounds(cell));
        draft.cells[cell].type.mover = static_cast<uint16_t>(draft.movers.size());
    }
    Mover& door = draft.movers.emplace_back(plan.mover);
    set_door_reach(door, bounds, plan.reach);
    if (draft.width > 0) return;
    // Rooms may lie over one another, and someone on another storey is not near.
    const int32_t sill = widest_gap(plan.type, door.travel).floor;
    door.near_bottom = static_cast<Height>(std::max<int32_t>(sill - height_per_square, lowest_height));
    door.near_top = static_cast<Height>(std::min<int32_t>(sill + height_per_square, highest_height));
}

void settle_movers(LevelDraft& draft, std::span<const CellPlan> plans) {
    std::vector<bool> taken(plans.size());
    for (size_t cell = 0; cell < plans.size(); ++cell) {
        if (plans[cell].type.motion == Motion::none || taken[cell]) continue;
        if (plans[cell].is_door) {
            add_door(draft, plans, cell, taken);
        } else {
            draft.cells[cell].type.mover = draft.shared_mover(plans[cell].mover);
        }
        if (std::ssize(draft.movers) <= desktop_profile.movers) continue;
        throw InputError{draft.file, draft.cells[cell].source.place,
                         fmt::format("a level has at most {} doors, lifts and crushers", desktop_profile.movers)};
    }
}

/// Cells with `secret = true` make one secret where they touch; those with a name make one wherever they are.
void settle_secrets(Reading& reading, std::span<const CellPlan> plans) {
    const auto is_unnamed = [&](size_t cell) { return plans[cell].secret != nullptr && !is_text(*plans[cell].secret); };
    std::vector<bool> taken(plans.size());
    for (size_t first = 0; first < plans.size(); ++first) {
        const TomlValue* secret = plans[first].secret;
        if (secret == nullptr || taken[first]) continue;
        if (is_text(*secret)) {
            reading.draft.cells[first].type.secret = reading.secret(*secret, "named " + secret->text());
            continue;
        }
        const uint8_t number = reading.secret(*secret, std::to_string(first));
        for (const size_t cell : flood(reading.draft, first, taken, is_unnamed)) {
            reading.draft.cells[cell].type.secret = number;
        }
    }
}

}  // namespace

CellPlan plan_cell(Reading& reading, const Style& style, const TomlValue& entry, int32_t raised) {
    return Planner{reading, style, entry}.plan(raised);
}

void settle_cells(Reading& reading, std::span<const CellPlan> plans) {
    for (size_t cell = 0; cell < plans.size(); ++cell) reading.draft.cells[cell].type = plans[cell].type;
    settle_movers(reading.draft, plans);
    settle_secrets(reading, plans);
}

}  // namespace fixie::native
