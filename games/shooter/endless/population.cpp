#include "games/shooter/endless/population.hpp"

#include <algorithm>

#include "engine/data/fixed_list.hpp"
#include "engine/world/world.hpp"

namespace fixie::shooter::endless {
namespace {

using enum ThingKind;

/// Level 1 draws on the first four, and each later one on one more.
constexpr auto roaming_monsters =
    std::to_array({guard, crawler, guard, skater, bomber, drone, bulwark, skater, mender, surveyor, bulwark, drone});
constexpr auto bosses = std::to_array({loader, furnace, foreman});
/// Level n hands over the first n, and has the next one lying about.
constexpr auto weapons = std::to_array({riveter, scattergun, nailer, lobber, launcher, welder, lance});
/// For each of those.
constexpr auto ammunition = std::to_array({rivets, shells, rivets, rockets, rockets, cells, cells});

constexpr Signal boss_signal = 8;  // below it, zone n's ambush has n + 1
constexpr int32_t most_monsters_in_a_room = 7;

class RoomStocker {
public:
    RoomStocker(LevelBuilder& builder, const Layout& layout, const Room& room, Random& random)
        : builder_{builder},
          layout_{layout},
          room_{room},
          random_{random},
          middle_{room.along[0].middle(), room.along[1].middle()},
          carried_{std::min<int32_t>(layout.number, weapons.size())} {}

    void stock(const Theme& theme) {
        switch (room_.role) {
            case Role::start: stock_start(); break;
            case Role::secret: stock_secret(); break;
            case Role::card: stock_card_room(); break;
            case Role::exit: stock_exit_room(); break;
            default: add_fight(0); break;
        }
        add_prop(room_.outdoors ? theme.outdoor_prop : lamp);
        add_prop(room_.outdoors ? theme.outdoor_prop : crate);
    }

private:
    void stock_start() {
        Thing& start = builder_.header().start = placed(middle_, {});
        const auto plot = static_cast<int32_t>(&room_ - layout_.rooms.data());
        for (int32_t side = 0; side < 4; ++side) {
            const int32_t next = layout_.neighbour(plot, side & 1, 1 - (side & 2));
            if (next < 0) continue;
            const Link& link = layout_.rooms[std::min(plot, next)].links[side & 1];
            if (link.way == Way::door && link.lock == 0) start.facing = static_cast<uint8_t>(side * 64);
        }
        for (int32_t index = 0; index < carried_; ++index) {
            put(weapons[index], middle_, {.flags = thing_flags::carried});
            put(ammunition[index], middle_, {.flags = thing_flags::carried});
        }
        scatter(rivets);
        scatter(medkit);
    }

    void stock_secret() {
        put(armour, middle_);
        scatter(big_medkit);
        scatter(weapons[std::min<int32_t>(carried_ + room_.secret, weapons.size() - 1)]);
        scatter(any_ammunition());
    }

    /// Taking the card calls in a second wave.
    void stock_card_room() {
        const auto ambush = static_cast<Signal>(room_.zone + 1);
        put(static_cast<ThingKind>(static_cast<int32_t>(red_card) + room_.zone), middle_, {.sends = ambush});
        scatter(room_.zone == 0 ? weapons[std::min<int32_t>(carried_, weapons.size() - 1)] : armour);
        add_fight(0);
        add_fight(ambush);
    }

    void stock_exit_room() {
        put(ThingKind::exit, middle_, {.waits_for = layout_.has_boss() ? boss_signal : Signal{0}});
        if (layout_.has_boss()) {
            put(bosses[(layout_.number / 4 - 1) % 3], {middle_[0] - 1, middle_[1] - 1}, {.sends = boss_signal});
            for (int32_t count = 0; count < 8; ++count) scatter(any_ammunition());
            scatter(big_medkit);
        }
        add_fight(0);
    }

    /// Each of the two hardest difficulties adds a monster.
    void add_fight(Signal waits_for) {
        const int32_t usual =
            std::min<int32_t>(2 + (layout_.number + room_.zone + random_.below(4)) / 4, most_monsters_in_a_room - 2);
        const int32_t kinds = std::min<int32_t>(3 + layout_.number, roaming_monsters.size());
        for (int32_t count = 0; count < usual + 2; ++count) {
            const auto lowest_difficulty = static_cast<uint8_t>(count < usual ? 0 : 3 + count - usual);
            scatter(roaming_monsters[random_.below(kinds)], {.waits_for = waits_for, .flags = lowest_difficulty});
        }
        // Fights grow with the level's number, and supplies do not keep up.
        for (int32_t count = 0; count < usual; count += 3) scatter(any_ammunition());
        if (random_.below(8 + layout_.number) < 7) scatter(usual > 3 && random_.one_in(2) ? big_medkit : medkit);
        if (waits_for != 0) return;
        if (layout_.number > 1) scatter(random_.one_in(2) ? turret : surveyor, {}, Ground::ledge);
        if (random_.one_in(2)) add_prop(barrel);
    }

    ThingKind any_ammunition() { return ammunition[random_.below(std::min<int32_t>(carried_ + 1, ammunition.size()))]; }

    /// Gives up if it finds no room.
    void scatter(ThingKind kind, Thing details = {}, Ground ground = Ground::floor) {
        for (int32_t tries = 0; tries < 40; ++tries) {
            const Square square = any_square();
            const Spot spot = survey(layout_, room_, square);
            if (spot.ground != ground || (spot.inset == 0 && ground == Ground::floor) || !is_clear(square, 0)) continue;
            put(kind, square, details);
            return;
        }
    }

    /// With level floor all round it, so that it never shuts a way.
    void add_prop(ThingKind kind) {
        for (int32_t tries = 0; tries < 20; ++tries) {
            const Square square = any_square();
            bool fits = survey(layout_, room_, square).ground == Ground::floor && is_clear(square, 1);
            for (int32_t around = 0; around < 9 && fits; ++around) {
                const Ground ground =
                    survey(layout_, room_, {square[0] + around % 3 - 1, square[1] + around / 3 - 1}).ground;
                fits = ground == Ground::floor || ground == Ground::lane;
            }
            if (!fits) continue;
            put(kind, square);
            return;
        }
    }

    Square any_square() {
        Square square{};
        for (int32_t axis = 0; axis < 2; ++axis) {
            const Extent& extent = room_.along[axis];
            square[axis] = extent.room_middle + random_.between(-extent.room_half, extent.room_half - 1);
        }
        return square;
    }

    [[nodiscard]] bool is_clear(Square square, int32_t margin) const {
        return std::ranges::none_of(taken_, [&](Square other) {
            return std::max({square[0] - other[0], other[0] - square[0], square[1] - other[1], other[1] - square[1]}) <=
                   margin;
        });
    }

    static Thing placed(Square square, Thing thing) {
        const auto centre = [](int32_t index) {
            return static_cast<int16_t>((2 * index + 1) * MapPoint::per_square / 2);
        };
        thing.point = {centre(square[0]), centre(square[1])};
        thing.cell = static_cast<uint16_t>(square_cell(square[0], square[1]));
        return thing;
    }

    void put(ThingKind kind, Square square, Thing details = {}) {
        if (taken_.add(square) == nullptr) return;
        details.kind = static_cast<uint8_t>(kind);
        details.facing = static_cast<uint8_t>(random_.below(4) * 64);
        builder_.add_thing(placed(square, details));
    }

    LevelBuilder& builder_;
    const Layout& layout_;
    const Room& room_;
    Random& random_;
    Square middle_;
    int32_t carried_;  // weapons
    FixedList<Square, most_things_in_a_room> taken_;
};

}  // namespace

void populate(LevelBuilder& builder, const Layout& layout, const Theme& theme, Random& random) {
    for (int32_t plot = 0; plot < layout.count(); ++plot) {
        if (layout.rooms[plot].role != Role::none)
            RoomStocker{builder, layout, layout.rooms[plot], random}.stock(theme);
    }
}

}  // namespace fixie::shooter::endless
